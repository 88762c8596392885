"""The occupancy grid: the floor that has been seen, and the heights of obstacles on it."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

import numpy as np
import safetensors.numpy

CELL_M = 0.05
TILE = 32  # cells across
# A cell is 32 bits: these two, and then one for each slice of height that holds something.
FLOOR, DRIVEN = np.uint32(1), np.uint32(2)
SLICES = np.uint32(4) << np.arange(30, dtype=np.uint32)
LOWEST_M, SLICE_M = 0.08, 0.075  # anything lower cannot be told from the floor
HEIGHTS_M = LOWEST_M + SLICE_M * (np.arange(len(SLICES)) + 0.5)

Key = tuple[int, int, int]
"""A floor's height in centimetres, and a tile's place along x and y."""
Tiles = Mapping[Key, np.ndarray]


@dataclass(frozen=True)
class Window:
    """A rectangle of cells on one floor. Its arrays are indexed by x and then y."""

    level_cm: int
    first: tuple[int, int]
    shape: tuple[int, int]

    @classmethod
    def around(cls, level_cm: int, low_m: np.ndarray, high_m: np.ndarray) -> "Window":
        """The smallest window of whole tiles that covers the range."""
        (x, y), (far_x, far_y) = (
            (TILE * np.floor(np.divide(corner[:2], CELL_M * TILE))).astype(int).tolist()
            for corner in (low_m, high_m)
        )
        return cls(level_cm, (x, y), (far_x - x + TILE, far_y - y + TILE))

    def cells_at(self, points: np.ndarray) -> np.ndarray:
        """Indices, (..., 2), which may lie outside it."""
        return np.floor(points[..., :2] / CELL_M).astype(int) - self.first

    def centres(self, cells: np.ndarray) -> np.ndarray:
        return (cells + self.first + 0.5) * CELL_M

    def holds(self, cells: np.ndarray) -> np.ndarray:
        x, y = cells[..., 0], cells[..., 1]
        return (x >= 0) & (x < self.shape[0]) & (y >= 0) & (y < self.shape[1])

    def parts(self) -> Iterator[tuple[Key, tuple[slice, slice]]]:
        for x, y in product(*(range(0, side, TILE) for side in self.shape)):
            key = self.level_cm, (self.first[0] + x) // TILE, (self.first[1] + y) // TILE
            yield key, np.s_[x : x + TILE, y : y + TILE]

    def read(self, tiles: Tiles) -> np.ndarray:
        cells = np.zeros(self.shape, np.uint32)
        for key, part in self.parts():
            if key in tiles:
                cells[part] = tiles[key]
        return cells


def slices_between(low_m: float, high_m: float) -> np.uint32:
    """The bits of every slice that overlaps that range of heights above the floor."""
    inside = (low_m < HEIGHTS_M + SLICE_M / 2) & (high_m > HEIGHTS_M - SLICE_M / 2)
    return SLICES[inside].sum(dtype=np.uint32)


@dataclass(frozen=True, eq=False)
class Ground:
    tiles: Tiles = field(default_factory=dict)
    eye_m: float = 0.0
    """The camera's last height above the floor."""

    @property
    def levels_cm(self) -> list[int]:
        return sorted({level_cm for level_cm, _, _ in self.tiles})

    def cells_at(self, level_cm: int, points: np.ndarray) -> np.ndarray:
        """The cell under each point, (N, 2 or 3), on that floor. 0 where nothing is known."""
        places, within = np.divmod(np.floor(points[:, :2] / CELL_M).astype(int), TILE)
        packed, cells = places @ (1 << 32, 1), np.zeros(len(points), np.uint32)
        for first in np.unique(packed, return_index=True)[1]:
            x, y = places[first].tolist()
            if (tile := self.tiles.get((level_cm, x, y))) is not None:
                inside = packed == packed[first]
                cells[inside] = tile[tuple(within[inside].T)]
        return cells

    def to_bytes(self) -> bytes:
        arrays: dict[str, np.ndarray] = {
            "keys": np.array(list(self.tiles), np.int64).reshape(-1, 3),
            "cells": np.array(list(self.tiles.values()), np.uint32).reshape(-1, TILE, TILE),
            "eye_m": np.array([self.eye_m]),
        }
        return zlib.compress(safetensors.numpy.save(arrays), 1)

    @classmethod
    def from_bytes(cls, blob: bytes) -> "Ground":
        arrays = safetensors.numpy.load(zlib.decompress(blob))
        keys = ((level_cm, x, y) for level_cm, x, y in arrays["keys"].tolist())
        return cls(dict(zip(keys, arrays["cells"], strict=True)), float(arrays["eye_m"][0]))
