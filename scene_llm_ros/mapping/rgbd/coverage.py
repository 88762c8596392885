"""Which surfaces keyframes have shown: from how near, in which colours and how often."""

from itertools import islice, product
from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

CELL_M = 0.06
STEP_PX = 3  # between the pixels that are tested
GRID = np.s_[::STEP_PX, ::STEP_PX]
MUCH_CLOSER = 0.55  # of the nearest range so far; a place seen from there counts as new again
# About 2,000 square metres of surface. The least recently seen are dropped first.
MAX_CELLS = 1_500_000

_LEVELS = np.array(list(product(range(4), repeat=3)))
_NEIGHBOURS = np.abs(_LEVELS[:, None] - _LEVELS).max(axis=2) <= 1
_LIKE = (_NEIGHBOURS * (np.uint64(1) << np.arange(64, dtype=np.uint64))).sum(axis=1, dtype="u8")
"""For each colour bin, a bit mask of the bins that lighting and noise can turn it into."""


class _Cell(NamedTuple):
    nearest_m: float
    shades: int
    """A bit mask of the colour bins that it has been seen in."""
    looks: int
    """How many keyframes were processed since it was last seen from much nearer or in a new
    colour."""


UNSEEN = _Cell(np.inf, 0, 0)


class Coverage:
    """A keyframe's cells are claimed when it is queued, and counted when the networks get it."""

    def __init__(self) -> None:
        self._cells: dict[int, _Cell] = {}

    def new_content(self, frame: Frame) -> tuple[np.ndarray, np.ndarray]:
        """On the grid: the pixels of places that are new, and of those with a new colour."""
        valid = frame.valid[GRID]
        keys, index = np.unique(grid_cells(frame), return_inverse=True)
        cells = self._at(keys)
        nearest_m = np.array([cell.nearest_m for cell in cells])[index]
        shades = np.array([cell.shades for cell in cells], np.uint64)[index]
        unseen, unlike = np.zeros_like(valid), np.zeros_like(valid)
        unseen[valid] = frame.depth_m[GRID][valid] < MUCH_CLOSER * nearest_m
        unlike[valid] = (shades & _LIKE[_shades(frame.rgb[GRID][valid])]) == 0
        return unseen, unlike

    def claim(self, frame: Frame) -> np.ndarray:
        """Marks and returns the frame's cells, with those within depth noise of them."""
        points, depth_m = frame.points[frame.valid], frame.depth_m[frame.valid]
        rays = (points - frame.map_from_camera[:3, 3]) / depth_m[:, None]
        noise = rays * depth_tolerance_m(depth_m)[:, None] / 2
        spread = _keys(np.concatenate([points, points - noise, points + noise]))
        keys, first, index = np.unique(spread, return_index=True, return_inverse=True)
        own, shades = np.tile(_shades(frame.rgb[frame.valid]), 3), np.zeros(len(keys), np.uint64)
        np.bitwise_or.at(shades, index, np.uint64(1) << own)
        columns = keys, depth_m[first % len(points)], shades, _LIKE[own[first]]
        for key, range_m, shown, like in zip(*(each.tolist() for each in columns), strict=True):
            old = self._cells.pop(key, UNSEEN)
            alike = range_m >= MUCH_CLOSER * old.nearest_m and bool(old.shades & like)
            nearest_m = min(range_m, old.nearest_m)
            self._cells[key] = _Cell(nearest_m, shown | old.shades, old.looks * alike)
        for key in list(islice(self._cells, max(len(self._cells) - MAX_CELLS, 0))):
            del self._cells[key]
        return keys

    def count(self, keys: np.ndarray, looks: int = 1) -> None:
        for key in keys.tolist():
            if cell := self._cells.get(key):
                self._cells[key] = _Cell(cell.nearest_m, cell.shades, max(cell.looks + looks, 0))

    def release(self, keys: np.ndarray) -> None:
        """Undo the claim of a dropped keyframe. Cells that no other keyframe showed are new
        again."""
        for key in keys[self.looks(keys) == 0].tolist():
            self._cells.pop(key, None)

    def forget(self, points: np.ndarray) -> None:
        """Mark these places as unseen, because they have changed."""
        for key in np.unique(_keys(points)).tolist():
            self._cells.pop(key, None)

    def looks(self, keys: np.ndarray) -> np.ndarray:
        return np.array([cell.looks for cell in self._at(keys)], int)

    def novel(self, frame: Frame) -> np.ndarray:
        """The pixels of places that no processed keyframe has shown."""
        novel = np.zeros_like(frame.valid[GRID])
        novel[frame.valid[GRID]] = self.looks(grid_cells(frame)) == 0
        return from_grid(novel, frame)

    def _at(self, keys: np.ndarray) -> list[_Cell]:
        return [self._cells.get(key, UNSEEN) for key in keys.tolist()]


def grid_cells(frame: Frame) -> np.ndarray:
    """The cell key of each grid pixel that has depth."""
    return _keys(frame.sparse_points(STEP_PX)[frame.valid[GRID]])


def from_grid(coarse: np.ndarray, frame: Frame) -> np.ndarray:
    height, width = frame.valid.shape
    return coarse.repeat(STEP_PX, axis=0).repeat(STEP_PX, axis=1)[:height, :width]


def _shades(rgb: np.ndarray) -> np.ndarray:
    """Quantises each colour to one of 64 bins: four levels of each channel."""
    return ((rgb >> 6) @ (16, 4, 1)).astype(np.uint64)


def _keys(points: np.ndarray) -> np.ndarray:
    return cell_keys(np.floor(points / CELL_M))
