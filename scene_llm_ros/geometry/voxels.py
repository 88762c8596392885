"""Sparse coloured voxels: an object's 3D mask."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import cKDTree

FINEST_M = 0.01
MAX_VOXELS = 12_000  # a set with more doubles its voxel size, so big things cost as small ones do
MAX_SUPPORT = 6  # a voxel is dropped after this many sightings against it, however old it is


def cell_keys(cells: np.ndarray) -> np.ndarray:
    """One integer for each cell, (N, 3). Cells collide only when 2**21 apart along an axis."""
    x, y, z = (cells.astype(np.int64) & (1 << 21) - 1).T
    return x << 42 | y << 21 | z


@dataclass(frozen=True, eq=False)
class Voxels:
    size_m: float
    cells: np.ndarray
    """(N, 3) int32 indices into a grid whose corner is the map's origin."""
    colors: np.ndarray
    """(N, 3) uint8 RGB."""
    support: np.ndarray
    """(N,) uint8: sightings for each voxel, less those against it."""

    @classmethod
    def from_points(
        cls, points: np.ndarray, colors: np.ndarray, size_m: float = FINEST_M
    ) -> Voxels:
        cells = np.floor(points / size_m).astype(np.int32)
        return _pooled(size_m, cells, colors, np.ones(len(points), np.uint8))

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def points(self) -> np.ndarray:
        """Voxel centres in the map frame, (N, 3)."""
        return (self.cells + 0.5) * self.size_m

    @cached_property
    def _tree(self) -> cKDTree:
        return cKDTree(self.points, balanced_tree=False)

    def distances(self, points: np.ndarray, limit_m: float = np.inf) -> np.ndarray:
        """From each point to the nearest voxel centre; infinite past `limit_m`."""
        return self._tree.query(points, distance_upper_bound=limit_m)[0]

    def sample(self, count: int) -> np.ndarray:
        """At most `count` centres, spread over the whole set."""
        return self.points[:: -(-len(self) // count)]

    def union(self, other: Voxels) -> Voxels:
        size_m = max(self.size_m, other.size_m)
        return _pooled(
            size_m,
            np.concatenate([part.cells // round(size_m / part.size_m) for part in (self, other)]),
            np.concatenate([self.colors, other.colors]),
            np.concatenate([self.support, other.support]),
        )

    def voted(self, votes: np.ndarray) -> Voxels:
        """Add a vote to each voxel's support, and drop those left with none."""
        support = np.clip(self.support + votes.astype(np.int16), 0, MAX_SUPPORT).astype(np.uint8)
        return replace(self, support=support).selected(support > 0)

    def selected(self, kept: np.ndarray) -> Voxels:
        return Voxels(self.size_m, self.cells[kept], self.colors[kept], self.support[kept])


def _pooled(size_m: float, cells: np.ndarray, colors: np.ndarray, support: np.ndarray) -> Voxels:
    _, first, index = np.unique(cell_keys(cells), return_index=True, return_inverse=True)
    if len(first) > MAX_VOXELS:
        return _pooled(2 * size_m, cells // 2, colors, support)
    weights = support.astype(float)
    sums = np.stack([np.bincount(index, channel * weights) for channel in colors.T], axis=1)
    means = np.rint(sums / np.bincount(index, weights)[:, None]).astype(np.uint8)
    strongest = np.zeros(len(first), np.uint8)
    np.maximum.at(strongest, index, support)
    return Voxels(size_m, cells[first], means, strongest)
