"""Scores of masks over time, against a label image of the true items for each frame."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

MATCH_IOU = 0.5  # in one frame, as in CLEAR MOT. No two masks can both reach it


class Stack:
    """Masks and truth, stacked over the frames of a video."""

    def __init__(self, frames: Iterable[tuple[dict[int, np.ndarray], np.ndarray]]) -> None:
        """For each frame: the masks by ID, and each pixel's item, which is 0 for none."""
        self.true_areas, self._areas = Counter[int](), Counter[int]()
        self._shared = Counter[tuple[int, int]]()
        self.id_switches = 0
        """How often an item was matched to another ID than the last time that it was matched."""
        last: dict[int, int] = {}
        for masks, items in frames:
            true_areas = _counts(items)
            self.true_areas.update(true_areas)
            for key, mask in masks.items():
                area = int(np.count_nonzero(mask))
                self._areas[key] += area
                for item, shared in _counts(items[mask]).items():
                    self._shared[key, item] += shared
                    if shared > MATCH_IOU * (area + true_areas[item] - shared):
                        self.id_switches += last.get(item, key) != key
                        last[item] = key

    def st_iou(self, key: int, item: int) -> float:
        shared = self._shared[key, item]
        return shared / max(self._areas[key] + self.true_areas[item] - shared, 1)

    def best_st_iou(self, item: int) -> float:
        return max((self.st_iou(key, item) for key in self._areas), default=0.0)


def _counts(items: np.ndarray) -> dict[int, int]:
    return {item: int(n) for item, n in enumerate(np.bincount(items.ravel())) if item and n}
