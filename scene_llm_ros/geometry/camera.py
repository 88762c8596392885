"""The pinhole camera. Its frame is optical: x right, y down, z forward."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scene_llm_ros.errors import InputError

SAME_PX = 1.0


@dataclass(frozen=True)
class Camera:
    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float

    def __post_init__(self) -> None:
        numbers = (self.width, self.height, self.fx, self.fy, self.cx, self.cy)
        if not np.isfinite(numbers).all() or min(numbers[:4]) <= 0:
            raise InputError(
                f"The camera is not calibrated: its size is {self.width}x{self.height} and its "
                f"focal lengths are {self.fx} and {self.fy}."
            )

    @classmethod
    def from_matrix(cls, width: int, height: int, k: Sequence[float]) -> Camera:
        """From the nine numbers of a `CameraInfo`'s K."""
        return cls(int(width), int(height), *(float(k[index]) for index in (0, 4, 2, 5)))

    @property
    def matrix(self) -> list[float]:
        return [self.fx, 0.0, self.cx, 0.0, self.fy, self.cy, 0.0, 0.0, 1.0]

    def strided(self, step: int) -> Camera:
        """The camera of `image[::step, ::step]`."""
        lengths = (value / step for value in (self.fx, self.fy, self.cx, self.cy))
        return Camera(-(-self.width // step), -(-self.height // step), *lengths)

    def resized(self, width: int, height: int) -> Camera:
        """The camera of the same picture at another size."""
        if (width, height) == (self.width, self.height):
            return self
        x, y = width / self.width, height / self.height
        centre = (self.cx + 0.5) * x - 0.5, (self.cy + 0.5) * y - 0.5
        return Camera(width, height, self.fx * x, self.fy * y, *centre)

    def has_view_of(self, other: Camera) -> bool:
        """Whether the two cameras are the same, up to image scale."""
        scaled = other.resized(self.width, self.height)
        return bool(np.abs(np.subtract(self.matrix, scaled.matrix)).max() < SAME_PX)

    def unproject(self, depth_m: np.ndarray) -> np.ndarray:
        """A point for each pixel, (H, W, 3)."""
        x = (np.arange(self.width) - self.cx) / self.fx
        y = (np.arange(self.height)[:, None] - self.cy) / self.fy
        return np.moveaxis(np.stack([x * depth_m, y * depth_m, depth_m]), 0, -1)

    def project(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Which of `points` fall in the image, and the rows and columns of those that do."""
        depth = np.maximum(points[:, 2], 1e-6)
        columns = np.rint(points[:, 0] / depth * self.fx + self.cx)
        rows = np.rint(points[:, 1] / depth * self.fy + self.cy)
        inside = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        inside &= points[:, 2] > 0
        return inside, rows[inside].astype(np.intp), columns[inside].astype(np.intp)

    def might_see(self, centres: np.ndarray, radii_m: np.ndarray) -> np.ndarray:
        """For each sphere, false only if it lies wholly outside the view."""
        x, y, z = centres.T
        seen = np.ones(len(centres), bool)
        for offset, focal, principal, side in (
            (x, self.fx, self.cx, self.width),
            (y, self.fy, self.cy, self.height),
        ):
            slope = max(principal, side - principal) / focal
            seen &= np.abs(offset) - slope * z <= radii_m * (1 + slope**2) ** 0.5
        return seen
