"""Arrays of upright boxes, and the pairwise geometry between two such arrays."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scene_llm_ros.geometry.boxes import OrientedBox

THINNEST_M = 0.01  # so that a point or a sheet has a volume to divide by


@dataclass(frozen=True)
class Boxes:
    center: np.ndarray
    """(N, 3)."""
    half: np.ndarray
    """Half the size along the box's own axes, (N, 3)."""
    yaw: np.ndarray

    @classmethod
    def of(cls, boxes: Iterable[OrientedBox]) -> Boxes:
        rows = np.array([(*box.center, *box.size, box.yaw) for box in boxes], float).reshape(-1, 7)
        return cls(rows[:, :3], np.maximum(rows[:, 3:6], THINNEST_M) / 2, rows[:, 6])

    @classmethod
    def at(cls, points: np.ndarray) -> Boxes:
        return cls(points, np.full(points.shape, THINNEST_M / 2), np.zeros(len(points)))

    def __len__(self) -> int:
        return len(self.yaw)

    def __getitem__(self, rows: np.ndarray) -> Boxes:
        return Boxes(self.center[rows], self.half[rows], self.yaw[rows])

    @property
    def bottom(self) -> np.ndarray:
        return self.center[:, 2] - self.half[:, 2]

    @property
    def top(self) -> np.ndarray:
        return self.center[:, 2] + self.half[:, 2]

    @cached_property
    def radius(self) -> np.ndarray:
        return np.linalg.norm(self.half, axis=1)

    @cached_property
    def axes(self) -> np.ndarray:
        """Each box's own x and y as unit vectors on the ground, (N, 2, 2)."""
        cos, sin = np.cos(self.yaw), np.sin(self.yaw)
        return np.stack([cos, sin, -sin, cos], axis=1).reshape(-1, 2, 2)


class Pairs:
    """Every result is (len(first), len(second)), unless it says otherwise."""

    def __init__(self, first: Boxes, second: Boxes) -> None:
        self.first, self.second = first, second
        self.offset = first.center[:, None] - second.center
        """From the second's centre to the first's, with a last axis of 3."""

    @cached_property
    def swapped(self) -> Pairs:
        return Pairs(self.second, self.first)

    @cached_property
    def _footprints(self) -> tuple[np.ndarray, np.ndarray]:
        """The first's centre and half size along the second's level axes; the last axis is 2."""
        turn = self.first.yaw[:, None] - self.second.yaw
        cos, sin = np.abs(np.cos(turn))[..., None], np.abs(np.sin(turn))[..., None]
        half, axes = self.first.half[:, None, :2], self.second.axes
        along = self.offset[..., :1] * axes[:, :, 0] + self.offset[..., 1:2] * axes[:, :, 1]
        return np.abs(along), cos * half + sin * half[..., ::-1]

    def share(self, margin_m: float) -> np.ndarray:
        """How much of the first, seen from above, lies within `margin_m` of the second."""
        along, half = self._footprints
        reach = self.second.half[:, :2] + margin_m
        shared = np.minimum(along + half, reach) - np.maximum(along - half, -reach)
        return np.maximum(shared / (2 * half), 0).prod(axis=-1)

    @cached_property
    def outside_m(self) -> np.ndarray:
        """How far the first's centre is from the second, seen from above."""
        return _length(self._footprints[0] - self.second.half[:, :2])

    @cached_property
    def level_gap_m(self) -> np.ndarray:
        if self.first.yaw.any() or self.second.yaw.any():
            return np.maximum(self._level_gap_m(), self.swapped._level_gap_m().T)
        return self._level_gap_m()

    def _level_gap_m(self) -> np.ndarray:
        along, half = self._footprints
        return _length(along - half - self.second.half[:, :2])

    @cached_property
    def rise_m(self) -> np.ndarray:
        """From the second's top up to the first's bottom."""
        return self.first.bottom[:, None] - self.second.top

    @cached_property
    def gap_m(self) -> np.ndarray:
        upright = np.abs(self.offset[..., 2]) - self.first.half[:, 2:] - self.second.half[:, 2]
        return np.hypot(self.level_gap_m, np.maximum(upright, 0))

    @cached_property
    def level_distance_m(self) -> np.ndarray:
        return np.hypot(self.offset[..., 0], self.offset[..., 1])

    @cached_property
    def distance_m(self) -> np.ndarray:
        return np.hypot(self.level_distance_m, self.offset[..., 2])


def _length(excess: np.ndarray) -> np.ndarray:
    excess = np.maximum(excess, 0)
    return np.hypot(excess[..., 0], excess[..., 1])


def unit(vectors: np.ndarray) -> np.ndarray:
    """Normalises along the last axis. A zero vector stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def ramp(value: np.ndarray | float, full: float, none: float) -> np.ndarray:
    """1 at `full`, 0 at `none`, and linear between."""
    return np.clip((np.asarray(value) - none) / (full - none), 0, 1)
