"""Putting objects and lists of them into English."""

from collections.abc import Sequence

from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.vocabulary.words import singular

MAX_LISTED = 8
DETERMINERS = ("the", "my", "our", "your")
ALWAYS_PLURAL = ("clothes", "scissors", "pliers", "stairs")


def mention(entry: SceneObject) -> str:
    return (
        f"{with_article(entry.name) if entry.name else f'the {entry.label}'} {id_token(entry.id)}"
    )


def with_article(name: str) -> str:
    """Of what a user has named: "the spare key", but "Anna's mug", "my chair" and "bin 2"."""
    first = name.partition(" ")[0].casefold()
    is_proper = name[:1].isupper() or name[-1:].isdecimal() or "'" in name
    return name if is_proper or first in DETERMINERS else f"the {name}"


def subject(entry: SceneObject) -> str:
    """With its verb: "the scissors <OBJ013> are"."""
    return f"{mention(entry)} {'are' if is_plural(entry) else 'is'}"


def indefinite(words: str, entry: SceneObject) -> str:
    """As in "an oak table", and "red scissors"."""
    return words if is_plural(entry) else f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def is_plural(entry: SceneObject) -> bool:
    last = (entry.name or entry.label).lower().rpartition(" ")[2]
    return singular(last) != last or last in ALWAYS_PLURAL


def listing(entries: Sequence[SceneObject]) -> str:
    parts = [mention(entry) for entry in entries[:MAX_LISTED]]
    if len(entries) > MAX_LISTED:
        parts.append(f"{len(entries) - MAX_LISTED} more")
    return in_series(parts)


def in_series(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
