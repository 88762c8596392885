"""Saying what was found."""

from collections.abc import Sequence

from scene_llm_ros.language import relations
from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.memory.snapshot import Snapshot

MAX_LISTED = 8


def mention(entry: SceneObject) -> str:
    return f"the {entry.name or entry.label} {id_token(entry.id)}"


def listing(entries: Sequence[SceneObject]) -> str:
    parts = [mention(entry) for entry in entries[:MAX_LISTED]]
    if len(entries) > MAX_LISTED:
        parts.append(f"{len(entries) - MAX_LISTED} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def whereabouts(entry: SceneObject, snapshot: Snapshot) -> str:
    """Where an object is: on something, or else near something larger, or else its position."""
    others = [
        other
        for other in snapshot.objects
        if other.box.radius > entry.box.radius and other.box.gap(entry.box) < relations.NEAR_M
    ]
    for word in ("on", "near"):
        fits = [(relations.RELATIONS[word](entry, other), other.box.radius) for other in others]
        if fits and max(fits)[0] >= 0.5:
            return f"{mention(entry)} is {word} {mention(others[fits.index(max(fits))])}"
    return "{} is at ({:.2f}, {:.2f}, {:.2f})".format(mention(entry), *entry.box.center)
