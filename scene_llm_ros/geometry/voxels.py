"""Sparse coloured voxels: an object's 3D mask."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import cKDTree

FINEST_M = 0.01
# A larger set doubles its voxel size, so that big objects cost no more than small ones.
MAX_VOXELS = 12_000
MAX_SUPPORT = 6  # a voxel is dropped after this many sightings against it, however old it is


def cell_keys(cells: np.ndarray) -> np.ndarray:
    """One integer for each cell, (N, 3). Cells collide only when 2**21 apart along an axis."""
    x, y, z = (cells.astype(np.int64) & (1 << 21) - 1).T
    return x << 42 | y << 21 | z


@dataclass(frozen=True, eq=False)
class Voxels:
    size_m: float
    points: np.ndarray
    """(N, 3), in the map frame: the mean of the readings in each cell. They are not snapped to the
    grid, so that many small corrections add up."""
    colors: np.ndarray
    """(N, 3) uint8 RGB."""
    support: np.ndarray
    """(N,) uint8: the sightings that confirmed each voxel, minus those that contradicted it."""
    keyframes: np.ndarray
    """(N,) uint32: the keyframe of this run that first saw each voxel, or 0. A loop closure moves
    the voxel with that keyframe."""

    @classmethod
    def from_points(
        cls, points: np.ndarray, colors: np.ndarray, size_m: float = FINEST_M
    ) -> Voxels:
        count = len(points)
        loose = cls(size_m, points, colors, np.ones(count, np.uint8), np.zeros(count, np.uint32))
        return loose.pooled()

    def __len__(self) -> int:
        return len(self.points)

    @cached_property
    def tree(self) -> cKDTree:
        return cKDTree(self.points, balanced_tree=False)

    def distances(self, points: np.ndarray, limit_m: float = np.inf) -> np.ndarray:
        """From each point to the nearest voxel; infinite past `limit_m`."""
        return self.tree.query(points, distance_upper_bound=limit_m)[0]

    def spread(self, count: int) -> slice:
        """Picks at most `count` voxels, from all over the set."""
        return slice(None, None, -(-len(self) // count))

    def sample(self, count: int) -> np.ndarray:
        return self.points[self.spread(count)]

    def seen_in(self, keyframe: int) -> Voxels:
        return replace(self, keyframes=np.full(len(self), keyframe, np.uint32))

    def union(self, other: Voxels) -> Voxels:
        arrays = (np.concatenate(pair) for pair in zip(self._arrays, other._arrays, strict=True))
        return Voxels(max(self.size_m, other.size_m), *arrays).pooled()

    def voted(self, votes: np.ndarray) -> Voxels:
        """Add a vote to each voxel's support, and drop those left with none."""
        support = np.clip(self.support + votes.astype(np.int16), 0, MAX_SUPPORT).astype(np.uint8)
        return replace(self, support=support).selected(support > 0)

    def selected(self, kept: np.ndarray) -> Voxels:
        return Voxels(self.size_m, *(array[kept] for array in self._arrays))

    def pooled(self) -> Voxels:
        """Merges the voxels that share a cell."""
        keys, index = np.unique(cell_keys(np.floor(self.points / self.size_m)), return_inverse=True)
        if len(keys) > MAX_VOXELS:
            return replace(self, size_m=2 * self.size_m).pooled()
        weights = self.support.astype(float)
        columns = np.hstack([self.points, self.colors]).T
        sums = np.stack([np.bincount(index, column * weights) for column in columns], axis=1)
        means = sums / np.bincount(index, weights)[:, None]
        strongest, first = np.zeros(len(keys), np.uint8), np.full(len(keys), 2**32 - 1, np.uint32)
        np.maximum.at(strongest, index, self.support)
        np.minimum.at(first, index, self.keyframes)
        colors = np.rint(means[:, 3:]).astype(np.uint8)
        return Voxels(self.size_m, means[:, :3].copy(), colors, strongest, first)

    @property
    def _arrays(self) -> tuple[np.ndarray, ...]:
        return self.points, self.colors, self.support, self.keyframes
