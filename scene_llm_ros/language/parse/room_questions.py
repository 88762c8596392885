"""Reading questions whose answer is a room or a storey, and not an object in one."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scene_llm_ros.language.parse.place_words import at, room_mentions, take_storey
from scene_llm_ros.language.parse.question_type import question_type
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.query import VIEWER, Description, Intent, Place, Query
from scene_llm_ros.language.text.lexer import Token
from scene_llm_ros.language.text.phrases import book, cut

ReadWords = Callable[[list[str]], Description | None]
SMALL = (
    "filler",
    "stop",
    "comma",
    "copula",
    "article",
    "command",
    "link",
    "viewer",
    "all",
    "enter",
    "that",
)


def which_room(words: list[str], read: ReadWords) -> Query | None:
    """ "Which room is the mug in?", "what rooms are there?", "what floor am I on?"."""
    rest, found = cut(words, book("places", "asking"))
    if not found or "where" in words[:-4]:  # "where am I going to sit?"
        return None
    unit: Any = found[0]
    intent: Intent = "count" if "many" in words else "find"
    of_asker = bool({"where", "this", "i", "we"} & {*words}) or words[-3:-1] == ["are", "you"]
    several = any(word in words for word in ("rooms", "floors", "storeys", "levels"))
    rest = [word for word in cut(rest, book("places", "building"))[0] if word.isalnum()]
    target = read(rest[:-1] if rest[-1:] in (["in"], ["on"]) else rest)
    if target is None:
        return None
    if target.is_anything and not target.constraints and of_asker and not several:
        return Query(intent, (VIEWER,), of_rooms=unit)
    if "most" in rest:
        return Query("size", (replace(target, several=True),), of_rooms=unit)
    return Query(intent, (replace(target, several=target.several or several),), of_rooms=unit)


def room_itself(tokens: list[Token], scene: SceneWords) -> Query | None:
    """ "Where is the kitchen?", "how many bedrooms are there?", "am I in the hall?"."""
    tokens, storey = take_storey(tokens)
    mentions = [
        mention for mention in room_mentions(tokens, scene.room_phrases) if mention.place.room
    ]
    if not mentions:
        return None
    first = mentions[0]
    others = [t for n, t in enumerate(tokens) if not any(m.start <= n < m.end for m in mentions)]
    kind = question_type([*tokens[: first.start], Token("noun", "", ""), *others[first.start :]])
    rest = [t for t in kind.rest if t.text and t.role not in (*SMALL, "or") and t.value != "in"]
    place = Place(first.place.room, storey)
    inside = first.lead == "within" and at(tokens, first.start - 1).value != "from"
    if rest or kind.wants_thing:
        return None
    if inside:
        asker = kind.intent == "exists" and any(token.role == "viewer" for token in others)
        target = VIEWER if len(mentions) > 1 else replace(VIEWER, place=place)
        return (
            Query("find" if len(mentions) > 1 else "exists", (target,), of_rooms="room")
            if asker
            else None
        )
    known = len(scene.rooms) > 1 or bool(scene.called(place.room))
    if kind.intent not in ("count", "exists") and not known:
        return None  # in a room of another kind, "I need the bathroom" is a need
    return Query(kind.intent, (Description(several=True, place=place),), of_rooms="room")
