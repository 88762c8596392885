"""Questions that offer their answers: "is it round or square?", "left or right of the tv?"."""

from collections.abc import Callable

from scene_llm_ros.language.parse.chunks import Chunk
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import (
    EXTREMES,
    IDENTITY,
    QUALITIES,
    SIDES,
    VIEWER,
    Constraint,
    Description,
    Option,
)
from scene_llm_ros.language.text.lexer import Token

ReadThing = Callable[[list[Chunk]], Description | None]


def take_options(phrases: list[Chunk], read: ReadThing) -> tuple[Option, ...]:
    """Cut them from the phrases. "A mug or a bottle" is left, since that names a target."""
    middle = next((n for n, phrase in enumerate(phrases) if _is(phrase, "or")), None)
    if not middle or middle + 1 == len(phrases):
        return ()
    last = phrases[middle + 1]
    if isinstance(last, Link) and last.open and (landmark := read(phrases[middle + 2 :])):
        return _take_relations(phrases, middle, last, landmark, read)
    return _take_words(phrases, middle)


def with_identity(phrases: list[Chunk]) -> list[Chunk]:
    """In "is the red thing a mug?" the second phrase says what the first is."""
    said = [phrase for phrase in phrases if not _is(phrase, "stop")]
    is_of_id = bool(said) and isinstance(said[0], Node) and said[0].object_id is not None
    if len(said) < 2 or (len(said) > 2 and not is_of_id):
        return phrases
    if not isinstance(said[0], Node) or not isinstance(said[1], Node):
        return phrases
    thing, name = said[0], said[1]
    is_name = name.article == "a" or (name.article in ("my", "the") and name.listed)
    if not is_name or name.kind != "thing" or thing.kind == "pronoun":
        return phrases
    if not name.listed:  # "is the laptop a Dell?"
        return [thing, *(Token("word", word, word) for word in (*name.words, name.noun)), *said[2:]]
    return [thing, Link(IDENTITY, open=True), name, *said[2:]]


def sides_of(landmark: Description) -> tuple[Option, ...]:
    return tuple(Option(side, Constraint(side, (landmark,))) for side in SIDES)


def _take_relations(
    phrases: list[Chunk], middle: int, last: Link, landmark: Description, read: ReadThing
) -> tuple[Option, ...]:
    """As in "on or under the table" and "on the desk or on the shelf"."""
    start = next((n for n in range(middle)[::-1] if isinstance(phrases[n], Link)), 0)
    first = phrases[start]
    if not isinstance(first, Link) or not (first.open or first.is_place) or last.name in EXTREMES:
        return ()
    own = read(phrases[start + 1 : middle]) or landmark
    del phrases[start:]
    return tuple(
        Option(link.name if own == landmark else mark.noun, Constraint(link.name, (mark,)))
        for link, mark in ((first, own), (last, landmark))
    )


def _take_words(phrases: list[Chunk], middle: int) -> tuple[Option, ...]:
    end = middle + 2 + any(map(_is_viewer, phrases[middle + 2 : middle + 3]))
    last = _option(phrases[middle + 1 : end])
    found: list[Option] = []
    start = middle
    while last and start > 0:
        stop = start - _is(phrases[start - 1], "comma")
        begin = stop - 1 - (stop > 1 and _is_viewer(phrases[stop - 1]))
        option = _option(phrases[max(begin, 0) : stop])
        if option is None or (found and _is_side(option) != _is_side(last)):
            break
        found, start = [option, *found], begin
        if _is_side(option) or not (option.constraint or _is(phrases[start - 1], "comma")):
            break
    if last is None or not found:
        return ()
    del phrases[start:end]
    return (*found, last)


def _is(phrase: Chunk, role: str) -> bool:
    return isinstance(phrase, Token) and phrase.role == role


def _is_viewer(phrase: Chunk) -> bool:
    return isinstance(phrase, Node) and phrase.kind == "viewer"


def _is_side(option: Option) -> bool:
    return option.text in SIDES


def _option(phrases: list[Chunk]) -> Option | None:
    phrase = next(iter(phrases), None)
    if isinstance(phrase, Token):
        return Option(phrase.text) if phrase.role == "word" else None
    if not isinstance(phrase, Link) or phrase.name == "clock":
        return None
    if phrase.name in SIDES and (len(phrases) > 1 or not phrase.open or phrase.name == "behind"):
        return Option(phrase.name, Constraint(phrase.name, (VIEWER,)))
    if phrase.open:
        return Option("on") if phrase.name == "on" else None  # "on or off"
    return Option(phrase.text if phrase.name in QUALITIES else phrase.name, Constraint(phrase.name))
