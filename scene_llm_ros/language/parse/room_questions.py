"""The words that ask for a room or a storey, from `places.yaml`: "which room is the mug in?"."""

from dataclasses import replace
from functools import cache
from typing import cast

from scene_llm_ros.language.parse.chunks import HEADS, MODIFIERS
from scene_llm_ros.language.query import VIEWER, Description, Intent, Query, RoomUnit
from scene_llm_ros.language.text.lexer import Token, at, words_in
from scene_llm_ros.language.text.phrases import PhraseTable, cut, phrase_table

PLURAL_UNITS = ("rooms", "floors", "storeys", "levels")


def room_phrases(words: list[str]) -> PhraseTable | None:
    """What the lexer needs to read them as a question about rooms. None if they are not one."""
    asks = cut(words, phrase_table("places", "asking"))[1]
    return _lexer_phrases() if asks and "where" not in words[:-4] else None  # "where am I to sit?"


@cache
def _lexer_phrases() -> PhraseTable:
    units = {phrase: f"unit {unit}" for phrase, unit in phrase_table("places", "asking").items()}
    return dict.fromkeys(phrase_table("places", "building"), "auxiliary") | units


def read_rooms(tokens: list[Token]) -> tuple[RoomUnit, list[Token]] | None:
    """What is asked for, and the tokens that say of which thing. None if that is a need."""
    unit = next((token.value for token in tokens if token.role == "unit"), "")
    rest = [t for t in tokens if t.role not in ("unit", "auxiliary", "comma", "stop")]
    if at(rest, len(rest) - 1).text in ("in", "on"):
        rest.pop()
    roles = [token.role for token in rest]
    start = next((n for n, role in enumerate(roles) if role in (*HEADS, *MODIFIERS)), 0)
    is_need = {"wish", "word"} & {*roles[: start or None]} and not {"noun", "id"} & {*roles}
    if is_need or not unit:
        return None
    start = start if {*HEADS} & {*roles} else len(rest)
    return cast(RoomUnit, unit), [t for n, t in enumerate(rest) if n >= start or t.place]


def room_query(unit: RoomUnit, target: Description, tokens: list[Token]) -> Query:
    """It may be of the asker, of the building, or of the rooms that hold the target."""
    words = words_in(tokens)
    intent: Intent = "count" if "many" in words else "find"
    of_asker = bool({"where", "this", "i", "we"} & {*words}) or words[-3:-1] == ["are", "you"]
    several = any(word in words for word in PLURAL_UNITS)
    if target.is_anything and not target.constraints and of_asker and not several:
        return Query(intent, (VIEWER,), of_rooms=unit)
    if "most" in words:
        return Query("size", (replace(target, several=True),), of_rooms=unit)
    return Query(intent, (replace(target, several=target.several or several),), of_rooms=unit)
