"""A furnished flat, as plain numbers. The floor is at z = 0."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scene_llm_ros.geometry.boxes import Box, Vector
from scene_llm_ros.sim.catalogue import Piece

WALL_HEIGHT_M = 2.6
WALL_THICKNESS_M = 0.1
DOOR_WIDTH_M, DOOR_HEIGHT_M = 1.0, 2.05


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, rects: Iterable[Rect]) -> Rect:
        lefts, bottoms, rights, tops = zip(*rects, strict=True)
        return cls(min(lefts), min(bottoms), max(rights), max(tops))

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, x_m: float, y_m: float | None = None) -> Rect:
        y_m = x_m if y_m is None else y_m
        return Rect(self.left - x_m, self.bottom - y_m, self.right + x_m, self.top + y_m)

    def placed(self, x: float, y: float, quarter_turns: int) -> Rect:
        """Turned anticlockwise about the origin, and then shifted."""
        left, bottom, right, top = self
        for _ in range(quarter_turns):
            left, bottom, right, top = -top, left, -bottom, right
        return Rect(left + x, bottom + y, right + x, top + y)

    def overlaps(self, other: Rect) -> bool:
        width = min(self.right, other.right) - max(self.left, other.left)
        return width > 1e-6 and min(self.top, other.top) - max(self.bottom, other.bottom) > 1e-6

    def holds(self, other: Rect) -> bool:
        across = self.left <= other.left + 1e-6 and other.right <= self.right + 1e-6
        return across and self.bottom <= other.bottom + 1e-6 and other.top <= self.top + 1e-6


@dataclass(frozen=True)
class Room:
    kind: str
    inside: Rect


@dataclass(frozen=True)
class Item:
    label: str
    piece: Piece | None
    """None for a picture, which is painted and not loaded."""
    size: Vector
    position: Vector
    """The middle of its underside."""
    yaw: float = 0.0
    """At 0 its front faces -y."""
    id: int = 0
    room: str = ""
    support: int | None = None
    """The ID of what it stands on, if that is not the floor."""

    @property
    def footprint(self) -> Rect:
        (x, y, _), (width, depth, _) = self.position, self.size
        cos, sin = abs(math.cos(self.yaw)), abs(math.sin(self.yaw))
        return Rect(x, y, x, y).grown(
            (width * cos + depth * sin) / 2, (width * sin + depth * cos) / 2
        )

    @property
    def box(self) -> Box:
        (x, y, z), rect, height = self.position, self.footprint, self.size[2]
        return Box((x, y, z + height / 2), (rect.right - rect.left, rect.top - rect.bottom, height))


@dataclass(frozen=True)
class Flat:
    seed: int
    rooms: tuple[Room, ...]
    doorways: tuple[Rect, ...]
    """Each is an opening through a wall, seen from above."""
    items: tuple[Item, ...]
    """In the order of their IDs, which start at 1."""
