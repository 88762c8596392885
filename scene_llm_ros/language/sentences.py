"""Saying what was found."""

from collections.abc import Sequence

from scene_llm_ros.memory.objects import SceneObject, id_token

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
