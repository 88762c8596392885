"""Objects and answers as plain text."""

import json
import sys
from collections.abc import Sequence

from scene_llm_ros.errors import printable
from scene_llm_ros.language.answer import Answer, ObjectSummary
from scene_llm_ros.memory.objects import PRESENT


def print_answer(answer: Answer, as_json: bool) -> None:
    if as_json:
        print(json.dumps(answer.to_dict()), flush=True)
        return
    for warning in answer.warnings:
        print(printable(warning), file=sys.stderr)
    lines = [printable(answer.answer), *([object_table(answer.objects)] if answer.objects else [])]
    for x, y, _, yaw in answer.objects[0].approach[:1] if answer.objects else ():
        lines.append(f"Approach {answer.objects[0].id} at x {x:.2f}, y {y:.2f}, yaw {yaw:.2f}")
    print("\n".join(lines), flush=True)


def object_table(objects: Sequence[ObjectSummary]) -> str:
    in_space = all(entry.has_geometry for entry in objects)
    where = ("center (m)", "size (m)", "room", "") if in_space else ("seen (s)",)
    rows = [("id", "label", "score", "colour", *where)] + [
        (
            str(e.id),
            _called(e),
            f"{e.score:.2f}",
            e.color,
            *(_place(e) if in_space else [_times(e)]),
        )
        for e in objects
    ]
    rows = [tuple(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _called(entry: ObjectSummary) -> str:
    return f"{entry.label} ({entry.name})" if entry.name else entry.label


def _place(entry: ObjectSummary) -> tuple[str, ...]:
    return (
        " ".join(f"{value:6.2f}" for value in entry.center),
        " x ".join(f"{value:.2f}" for value in entry.size),
        entry.room,
        "" if entry.state == PRESENT else entry.state,
    )


def _times(entry: ObjectSummary) -> str:
    return ", ".join(f"{first / 1e9:.1f}-{last / 1e9:.1f}" for first, last in entry.spans)
