"""Objects as plain text."""

from collections.abc import Sequence

from scene_llm_ros.language.answer import ObjectSummary
from scene_llm_ros.memory.objects import PRESENT


def object_table(objects: Sequence[ObjectSummary]) -> str:
    rows = [("id", "label", "score", "colour", "center (m)", "size (m)", "room", "")] + [
        (
            str(entry.id),
            entry.label,
            f"{entry.score:.2f}",
            entry.color,
            " ".join(f"{value:6.2f}" for value in entry.center),
            " x ".join(f"{value:.2f}" for value in entry.size),
            entry.room,
            "" if entry.state == PRESENT else entry.state,
        )
        for entry in objects
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
