"""The names that users give to objects, to rooms and to kinds of thing."""

import re
import unicodedata
from functools import cache

from scene_llm_ros.errors import InputError
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import load_words, split_words

MAX_CHARACTERS = 60
ID = re.compile(r"obj[0-9]+")


def key_of(name: str) -> tuple[str, ...]:
    """The same for "Anna's mug", "annas mug" and "the Anna mug"."""
    words = [word.removesuffix("'s").replace("'", "") for word in split_words(name)]
    return tuple(word.removesuffix("s") or word for word in words[words[:1] == ["the"] :])


def checked_name(text: str, what: str) -> str:
    """With its spaces and its apostrophes made plain. It may be empty."""
    if len(text) > 4 * MAX_CHARACTERS or len(name := " ".join(text.split())) > MAX_CHARACTERS:
        raise InputError(f"The {what} is over {MAX_CHARACTERS} characters long. Shorten it.")
    name = unicodedata.normalize("NFC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    name = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    name = name.removeprefix("the ")
    if not name.isprintable():
        raise InputError(f"The {what} {name!r} holds a character that cannot be shown.")
    words = split_words(name)
    if any(map(ID.fullmatch, words)):
        raise InputError(f"The {what} {name!r} would be taken for an ID. Choose another.")
    if name and all(word in _small_words() or word.isdecimal() for word in words):
        raise InputError(
            f"The {what} {name!r} could not be told from the rest of a question. Add a word to it."
        )
    return name


@cache
def _small_words() -> frozenset[str]:
    """Those that a question needs for something else: "left", "the red one"."""
    patterns = (
        pattern
        for role, entries in load_words("grammar").items()
        if role not in ("room", "filler")
        for group in (entries.values() if isinstance(entries, dict) else [entries])
        for pattern in group
    )
    alone = (word for pattern in patterns if " " not in pattern for word in pattern.split("|"))
    return frozenset({*alone, *color_words()})
