"""Scoring a map's 3D masks against a simulated flat's exact ones."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree

from scene_llm_ros.api import Frame, SceneObject
from scene_llm_ros.geometry.voxels import cell_keys

CELL_M = 0.01
# A true point is in a mask if one of its voxels, and half a voxel more, is this near.
REACH_M = 0.02


class TrueCloud:
    """The surfaces that the camera saw, without noise, each point with its item's ID."""

    def __init__(self) -> None:
        self._points, self._ids = np.empty((0, 3)), np.empty(0, int)

    def add(self, exact: Frame, ids: np.ndarray) -> None:
        things = (ids > 0) & exact.valid
        points = np.concatenate([self._points, exact.points[things]])
        first = np.unique(cell_keys(np.floor(points / CELL_M)), return_index=True)[1]
        self._points, self._ids = points[first], np.concatenate([self._ids, ids[things]])[first]

    def precision(self, entry: SceneObject, item_id: int) -> float:
        """The share of its voxels that are near that item, and nearer to it than to any other."""
        assert entry.voxels is not None
        near = (np.abs(self._points - entry.box.center) < entry.box.radius + 0.1).all(axis=1)
        apart_m, nearest = cKDTree(self._points[near]).query(entry.voxels.points)
        return float(((self._ids[near][nearest] == item_id) & (apart_m < REACH_M)).mean())

    def ranked_ious(self, entries: Sequence[SceneObject]) -> tuple[np.ndarray, np.ndarray]:
        """For each object, the item that its mask overlaps most, and their IoU over true points."""
        sizes = np.bincount(self._ids)
        items, ious = np.zeros(len(entries), int), np.zeros(len(entries))
        for row, entry in enumerate(entries):
            assert entry.voxels is not None
            reach_m = REACH_M + entry.voxels.size_m / 2
            held = np.isfinite(entry.voxels.distances(self._points, reach_m))
            shared = np.bincount(self._ids[held], minlength=len(sizes))
            each = shared / np.maximum(sizes + held.sum() - shared, 1)
            items[row], ious[row] = each.argmax(), each.max()
        return items, ious


def hits(items: np.ndarray, ious: np.ndarray, least_iou: float) -> list[bool]:
    """For objects in order of falling score: whether each is the first good mask of an item."""
    taken: set[int] = set()
    marks = []
    for item, iou in zip(items.tolist(), ious.tolist(), strict=True):
        marks.append(iou >= least_iou and item not in taken)
        taken |= {item} if marks[-1] else set()
    return marks


def average_precision(scores: Sequence[float], marks: Sequence[bool], true_count: int) -> float:
    """The area under the precision's upper envelope."""
    ordered = np.array(marks, bool)[np.argsort(np.negative(scores), kind="stable")]
    precision = ordered.cumsum() / np.arange(1, len(ordered) + 1)
    return float(np.maximum.accumulate(precision[::-1])[::-1][ordered].sum() / true_count)
