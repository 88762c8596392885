"""One question of a benchmark, and choosing among them."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from scene_llm_ros.api import InputError, Request
from scene_llm_ros.files import read_text

SEED = 0

Item = TypeVar("Item")


@dataclass(frozen=True)
class Row:
    scene: str
    text: str
    targets: tuple[int, ...] = ()
    """IDs among the scene's true objects."""
    answers: tuple[str, ...] = ()
    """The accepted answers, or the reference captions."""
    groups: tuple[str, ...] = ()
    """The breakdowns that it counts in, such as "hard"."""
    situation: str = ""
    viewpoint: tuple[float, float, float, float] | None = None

    def request(self, reasoner: str = "auto") -> Request:
        """All that a reasoner may know of the row."""
        return Request(self.text, self.situation, self.viewpoint, reasoner)


def in_scenes(rows: Sequence[Row], scenes: str) -> list[Row]:
    """`scenes` is all, even, odd, or the path of a file of scene names."""
    if scenes == "all":
        return list(rows)
    if scenes in ("even", "odd"):
        return [row for row in rows if _number(row.scene) % 2 == (scenes == "odd")]
    if not Path(scenes).is_file():
        raise InputError(f"--scenes takes all, even, odd or a file of scene names, not {scenes!r}.")
    names = set(read_text(Path(scenes)).split())
    return [row for row in rows if row.scene in names]


def sample(rows: Sequence[Item], limit: int | None) -> list[Item]:
    """The same rows every time, in their order. A larger sample holds every smaller one."""
    order = list(range(len(rows)))
    random.Random(SEED).shuffle(order)
    return [rows[index] for index in sorted(order[:limit])]


def _number(scene: str) -> int:
    """That of the room, so that scene0011_00 and scene0011_01 stay together."""
    if not (digits := re.search(r"\d+", scene)):
        raise InputError(f"The scene {scene!r} has no number, so it is neither even nor odd.")
    return int(digits[0])
