"""Questions that offer their answers: "is it round, square or rectangular?"."""

from scene_llm_ros.language.chunks import Chunk
from scene_llm_ros.language.lexer import Token
from scene_llm_ros.language.query import SIDES, VIEWER, Constraint, Option
from scene_llm_ros.language.tree import Link, Node


def take_options(phrases: list[Chunk]) -> tuple[Option, ...]:
    """Cut them from the phrases. "A mug or a bottle" is left, since that names a target."""
    middle = next((n for n, phrase in enumerate(phrases) if _is(phrase, "or")), None)
    if middle is None:
        return ()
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
    if not isinstance(phrase, Link):
        return None
    if phrase.name in SIDES and (len(phrases) > 1 or not phrase.open or phrase.name == "behind"):
        return Option(phrase.name, Constraint(phrase.name, (VIEWER,)))
    if phrase.open:
        return Option("on") if phrase.name == "on" else None  # "on or off"
    return Option(phrase.name, Constraint(phrase.name))
