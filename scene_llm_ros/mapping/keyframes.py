"""Deciding which frames are worth the networks' time."""

from itertools import islice, product
from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.voxels import Voxels, cell_keys
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

CELL_M = 0.06
STEP_PX = 3  # between the pixels that are tested
MUCH_CLOSER = 0.55  # of the nearest range so far; a place seen from there counts as new again
BLURRED = 0.9  # of recent frames' sharpness
BLUR_PATIENCE = 1.7  # times the novelty, or the wait, that a blurred frame needs
MIN_VALID_SHARE = 0.02
SECOND_LOOK_NS = 2_000_000_000  # how long a small change or a doubt waits for a keyframe
PATCH = np.ones((2, 2), np.uint8)  # of tested pixels: a mug at three metres
COMPACT_SHARE = 0.02  # of the image
SAMPLES = 200
OCCUPIED_SHARE = 0.8  # of an object's cells
SUPPORT_SHARE = 0.04  # of the cells around its foot: a part of the surface that it stands on
MAX_CELLS = 1_500_000  # about 2,000 square metres of surface. The longest unseen go first

_LEVELS = np.array(list(product(range(4), repeat=3)))
_NEIGHBOURS = np.abs(_LEVELS[:, None] - _LEVELS).max(axis=2) <= 1
_LIKE = (_NEIGHBOURS * (np.uint64(1) << np.arange(64, dtype=np.uint64))).sum(axis=1, dtype="u8")
"""For each shade, a bit for each that light and noise can turn it into."""


class _Cell(NamedTuple):
    nearest_m: float
    shades: int
    """A bit for each that it has had."""
    first_ns: int
    looks: int
    """Keyframes, since the last that was much nearer than those before, or showed a new shade."""


UNSEEN = _Cell(np.inf, 0, 0, 0)


class KeyframePolicy:
    """Remembers when, and from how near, each place has been perceived."""

    def __init__(self, novelty: float) -> None:
        self._novelty = novelty
        self._cells: dict[int, _Cell] = {}
        self._last_ns: int | None = None
        self._usual_sharpness = 0.0
        self._set_ns = 0
        """How far the clock is from that of the cells."""

    def set_clock(self, by_ns: int) -> None:
        self._set_ns += by_ns
        self._last_ns = None if self._last_ns is None else self._last_ns + by_ns

    def note_frame(self, frame: Frame) -> None:
        self._usual_sharpness += 0.2 * (frame.sharpness - self._usual_sharpness)

    def is_due(self, frame: Frame, in_doubt: bool, last_chance: bool = False) -> bool:
        """`in_doubt`: a tentative object is in view. `last_chance`: no more frames may come."""
        if frame.valid.mean() < MIN_VALID_SHARE:
            return False
        if self._last_ns is None:
            return True
        unseen, unlike = self._news(frame)
        patience = 1.0 if frame.sharpness >= BLURRED * self._usual_sharpness else BLUR_PATIENCE
        valid = frame.valid[::STEP_PX, ::STEP_PX]
        if unseen.sum() > min(patience * self._novelty, 0.9) * valid.sum():
            return True
        waited = abs(frame.stamp_ns - self._last_ns) > (
            0 if last_chance else patience * SECOND_LOOK_NS
        )
        return waited and (in_doubt or bool(_patches(unseen, unlike).any()))

    def changed(self, frame: Frame) -> np.ndarray:
        """The pixels of compact patches that no keyframe has seen so, such as a new mug."""
        count, labels, stats, _ = cv2.connectedComponentsWithStats(
            grown(_patches(*self._news(frame)), 1).view(np.uint8)
        )
        compact = stats[:, cv2.CC_STAT_AREA] < COMPACT_SHARE * labels.size
        return _full((compact & (np.arange(count) > 0))[labels], frame)

    def novel(self, frame: Frame) -> np.ndarray:
        """The pixels of places that no keyframe has shown from about as near."""
        return _full(self._news(frame)[0], frame)

    def looks_at(self, voxels: Voxels) -> int:
        """How many keyframes have shown that surface as it is now."""
        return int(np.quantile([cell.looks for cell in self._at(voxels.sample(SAMPLES))], 0.25))

    def _at(self, points: np.ndarray) -> list[_Cell]:
        return [self._cells.get(key, UNSEEN) for key in _keys(points).tolist()]

    def has_appeared(self, entry: SceneObject, stamp_ns: int) -> bool | None:
        """Whether the object's place was empty at that time. None if that is not known."""
        assert entry.voxels is not None
        points, stamp_ns = entry.voxels.sample(SAMPLES), stamp_ns - self._set_ns
        around = entry.box.center + np.mgrid[-4:5, -4:5, -4:5].reshape(3, -1).T * CELL_M
        own, near = (
            np.mean([cell.looks > 0 and cell.first_ns <= stamp_ns for cell in self._at(places)])
            for places in (points, around - (0, 0, entry.box.size[2] / 2))
        )
        if own > OCCUPIED_SHARE:
            return False if min(entry.box.size) > 2 * CELL_M else None
        return True if near > SUPPORT_SHARE else None

    def _news(self, frame: Frame) -> tuple[np.ndarray, np.ndarray]:
        """On a coarse grid: the pixels of places that are new, and of those with a new colour."""
        grid = np.s_[::STEP_PX, ::STEP_PX]
        valid = frame.valid[grid]
        keys, index = np.unique(_keys(frame.sparse_points(STEP_PX)[valid]), return_inverse=True)
        cells = [self._cells.get(key, UNSEEN) for key in keys.tolist()]
        nearest_m = np.array([cell.nearest_m for cell in cells])[index]
        shades = np.array([cell.shades for cell in cells], np.uint64)[index]
        unseen, unlike = np.zeros_like(valid), np.zeros_like(valid)
        unseen[valid] = frame.depth_m[grid][valid] < MUCH_CLOSER * nearest_m
        unlike[valid] = (shades & _LIKE[_shades(frame.rgb[grid][valid])]) == 0
        return unseen, unlike

    def note_keyframe(self, frame: Frame) -> None:
        self._last_ns, now_ns = frame.stamp_ns, frame.stamp_ns - self._set_ns
        points, depth_m = frame.points[frame.valid], frame.depth_m[frame.valid]
        rays = (points - frame.map_from_camera[:3, 3]) / depth_m[:, None]
        noise = rays * depth_tolerance_m(depth_m)[:, None] / 2
        spread = _keys(np.concatenate([points, points - noise, points + noise]))
        keys, first, index = np.unique(spread, return_index=True, return_inverse=True)
        own, shades = np.tile(_shades(frame.rgb[frame.valid]), 3), np.zeros(len(keys), np.uint64)
        np.bitwise_or.at(shades, index, np.uint64(1) << own)
        columns = keys, depth_m[first % len(points)], shades, _LIKE[own[first]]
        for key, range_m, shown, like in zip(*(each.tolist() for each in columns), strict=True):
            old = self._cells.pop(key, None) or _Cell(range_m, 0, now_ns, 0)
            alike = range_m >= MUCH_CLOSER * old.nearest_m and bool(old.shades & like)
            nearest_m, looks = min(range_m, old.nearest_m), 1 + old.looks * alike
            self._cells[key] = _Cell(nearest_m, shown | old.shades, old.first_ns, looks)
        for key in list(islice(self._cells, max(len(self._cells) - MAX_CELLS, 0))):
            del self._cells[key]

    def take_back(self, frame: Frame) -> None:
        """The networks made nothing of that keyframe, so what only it had seen is new again."""
        for key in np.unique(_keys(frame.points[frame.valid])).tolist():
            if (cell := self._cells.get(key)) and cell.looks > 1:
                self._cells[key] = cell._replace(looks=cell.looks - 1)
            elif cell:
                del self._cells[key]


def _full(coarse: np.ndarray, frame: Frame) -> np.ndarray:
    height, width = frame.valid.shape
    return coarse.repeat(STEP_PX, axis=0).repeat(STEP_PX, axis=1)[:height, :width]


def _patches(unseen: np.ndarray, unlike: np.ndarray) -> np.ndarray:
    return cv2.erode((unseen | unlike).view(np.uint8), PATCH, borderValue=0).view(bool)


def _shades(rgb: np.ndarray) -> np.ndarray:
    """One of 64 for each colour: four levels of each channel."""
    return ((rgb >> 6) @ (16, 4, 1)).astype(np.uint64)


def _keys(points: np.ndarray) -> np.ndarray:
    return cell_keys(np.floor(points / CELL_M))
