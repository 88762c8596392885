"""Objects as plain text."""

from collections.abc import Sequence

from scene_llm_ros.language.answer import ObjectSummary
from scene_llm_ros.memory.objects import PRESENT


def object_table(objects: Sequence[ObjectSummary]) -> str:
    in_space = all(entry.has_geometry for entry in objects)
    where = ("center (m)", "size (m)", "room", "") if in_space else ("seen (s)",)
    rows = [("id", "label", "score", "colour", *where)] + [
        (str(e.id), e.label, f"{e.score:.2f}", e.color, *(_place(e) if in_space else [_times(e)]))
        for e in objects
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _place(entry: ObjectSummary) -> tuple[str, ...]:
    return (
        " ".join(f"{value:6.2f}" for value in entry.center),
        " x ".join(f"{value:.2f}" for value in entry.size),
        entry.room,
        "" if entry.state == PRESENT else entry.state,
    )


def _times(entry: ObjectSummary) -> str:
    return ", ".join(f"{first / 1e9:.1f}-{last / 1e9:.1f}" for first, last in entry.spans)
