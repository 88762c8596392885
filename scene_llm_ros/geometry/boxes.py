"""Boxes around objects, in metres."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

Vector = tuple[float, float, float]

STRAY_SHARE = 0.005  # this share of the points at each end of an axis is ignored as noise
MATCH_SIDE_M = 0.15  # every side is grown to this, so that flat and small things can match
MATCH_IOU = 0.25


def vector(values: np.ndarray) -> Vector:
    x, y, z = (float(value) for value in values)
    return x, y, z


@dataclass(frozen=True)
class Box:
    """Aligned with the map's axes."""

    center: Vector
    size: Vector

    @classmethod
    def around(cls, points: np.ndarray, thickness_m: float = 0.0) -> Box:
        low, high = np.quantile(points, [STRAY_SHARE, 1 - STRAY_SHARE], axis=0)
        return cls(vector((low + high) / 2), vector(np.maximum(high - low, thickness_m)))

    @cached_property
    def low(self) -> np.ndarray:
        return np.subtract(self.center, np.divide(self.size, 2))

    @cached_property
    def high(self) -> np.ndarray:
        return np.add(self.center, np.divide(self.size, 2))

    @property
    def volume(self) -> float:
        return math.prod(self.size)

    @property
    def radius(self) -> float:
        return math.hypot(*self.size) / 2

    def at_least(self, side_m: float) -> Box:
        return Box(self.center, vector(np.maximum(self.size, side_m)))

    def grown(self, margin_m: float) -> Box:
        return Box(self.center, vector(np.add(self.size, 2 * margin_m)))

    def overlap(self, other: Box) -> np.ndarray:
        """The length shared along each axis; negative where there is a gap."""
        return np.minimum(self.high, other.high) - np.maximum(self.low, other.low)

    def intersection(self, other: Box) -> float:
        return float(np.maximum(self.overlap(other), 0).prod())

    def iou(self, other: Box) -> float:
        shared = self.intersection(other)
        return shared / (self.volume + other.volume - shared) if shared else 0.0

    def gap(self, other: Box) -> float:
        return float(np.linalg.norm(np.minimum(self.overlap(other), 0)))


def match_ious(found: Sequence[Box], listed: Sequence[Box]) -> np.ndarray:
    """The IoU of each pair that overlaps enough to match, and 0 for the others."""
    ones, others = ([box.at_least(MATCH_SIDE_M) for box in own] for own in (found, listed))
    ious = np.reshape([a.iou(b) for a in ones for b in others], (len(ones), len(others)))
    return np.where(ious >= MATCH_IOU, ious, 0)


def gaps_m(ones: Sequence[Box], others: Sequence[Box]) -> np.ndarray:
    """`Box.gap` for every pair, (ones, others)."""
    one, other = (np.reshape([(b.low, b.high) for b in own], (-1, 2, 3)) for own in (ones, others))
    apart_m = np.maximum(one[:, None, 0] - other[:, 1], other[:, 0] - one[:, None, 1])
    return np.linalg.norm(np.maximum(apart_m, 0), axis=2)


@dataclass(frozen=True)
class OrientedBox:
    """An upright box, rotated by `yaw` about z so that its longer horizontal side is its x."""

    center: Vector
    size: Vector
    yaw: float

    @classmethod
    def around(cls, points: np.ndarray, box: Box, thickness_m: float) -> OrientedBox:
        """The tightest footprint around those of `points` that `box` holds."""
        inside = (np.abs(points - box.center) <= np.divide(box.size, 2) + 1e-6).all(axis=1)
        offsets = (points[inside] if inside.any() else points)[:, :2] - box.center[:2]
        (x, y), (length, width), degrees = cv2.minAreaRect(offsets.astype(np.float32))
        if width > length:
            length, width, degrees = width, length, degrees + 90
        return cls(
            (box.center[0] + x, box.center[1] + y, box.center[2]),
            (max(length, thickness_m), max(width, thickness_m), box.size[2]),
            math.radians((degrees + 90) % 180 - 90),
        )
