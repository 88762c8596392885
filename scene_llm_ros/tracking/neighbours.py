"""Objects that touch, and how keyframes have segmented them."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.boxes import gaps_m
from scene_llm_ros.memory.objects import PRESENT, Observation, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.association import COVERED_SHARE, Association
from scene_llm_ros.tracking.measures import same_furniture
from scene_llm_ros.vocabulary.things import Vocabulary

TOUCHING_M = 0.08
REACH_M = 0.5  # the largest gap between two pieces of furniture: a chair hides this much of a table
MIN_SAME_FURNITURE = 0.2
BOXED_SHARE = 0.85


class Counts(NamedTuple):
    """How many keyframes showed two objects in one mask, or in two."""

    one_mask: int = 0
    two_masks: int = 0
    one_box: int = 0
    """Of the keyframes with two masks, those where one's detection box held the other too."""


class PairCounts:
    def __init__(self) -> None:
        self._counts = defaultdict[int, dict[int, Counts]](dict)

    def note(
        self,
        rows: Mapping[int, int],
        observations: list[Observation],
        memory: Mapping[int, SceneObject],
    ) -> None:
        """`rows` gives, for each object, the observation that covers it."""
        keys = list(rows)
        boxes = [memory[key].box for key in keys]
        near = gaps_m(boxes, boxes) <= REACH_M
        for one, other in combinations(range(len(keys)), 2):
            if near[one, other]:
                first, second = (observations[rows[keys[n]]] for n in (one, other))
                is_boxed = _holds(first, second) or _holds(second, first)
                counts = Counts(1) if first is second else Counts(0, 1, int(is_boxed))
                self._add(keys[one], keys[other], counts)

    def rename(self, old_id: int, new_id: int | None) -> None:
        for other, counts in self._counts.pop(old_id, {}).items():
            del self._counts[other][old_id]
            if new_id is not None and new_id != other:
                self._add(other, new_id, counts)

    def of(self, first_id: int, second_id: int) -> Counts:
        return self._counts.get(first_id, {}).get(second_id, Counts())

    def _add(self, first: int, second: int, more: Counts) -> None:
        counts = Counts(*(a + b for a, b in zip(self.of(first, second), more, strict=True)))
        self._counts[first][second] = self._counts[second][first] = counts


def covering_rows(association: Association) -> dict[int, int]:
    """For each object in view, the observation that is matched to it or else covers it."""
    rows, columns = np.nonzero(association.of_object >= COVERED_SHARE)
    pairs = [*zip(rows.tolist(), columns.tolist(), strict=True), *association.matches.items()]
    return {association.ids[column]: row for row, column in pairs}


def neighbours(entry: SceneObject, memory: SceneMemory, words: Vocabulary) -> list[SceneObject]:
    """The objects that it touches, and furniture of its kind that is within reach."""
    near = memory.near(entry.box.grown(REACH_M))
    near = [e for e in near if e.id != entry.id and e.views and e.state == PRESENT]
    return [
        other
        for other, gap_m in zip(near, gaps_m([entry.box], [e.box for e in near])[0], strict=True)
        if gap_m <= TOUCHING_M
        or (
            gap_m <= REACH_M
            and max(same_furniture(entry, other, words).values(), default=0) >= MIN_SAME_FURNITURE
        )
    ]


def _holds(outer: Observation, inner: Observation) -> bool:
    if outer.box is None:
        return False
    left, top, right, bottom = np.rint(outer.box * np.tile(inner.mask.shape[::-1], 2)).astype(int)
    held = np.count_nonzero(inner.mask[top:bottom, left:right])
    return bool(held >= BOXED_SHARE * np.count_nonzero(inner.mask))
