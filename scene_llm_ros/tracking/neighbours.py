"""Objects that touch, and how keyframes have cut them up."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from scene_llm_ros.memory.objects import PRESENT, Observation, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.association import COVERED_SHARE, Association

TOUCHING_M = 0.08
BOXED_SHARE = 0.85


class Counts(NamedTuple):
    """Of keyframes, for two objects."""

    one_mask: int = 0
    two_masks: int = 0
    one_box: int = 0
    """Of those with two masks: a detector's box for one held the other too."""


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
        near = _gaps_m([memory[key] for key in keys], [memory[key] for key in keys]) <= TOUCHING_M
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


def touching(entry: SceneObject, memory: SceneMemory) -> list[SceneObject]:
    near = memory.near(entry.box.grown(TOUCHING_M))
    near = [
        other for other in near if other.id != entry.id and other.views and other.state == PRESENT
    ]
    return [near[row] for row in np.flatnonzero(_gaps_m([entry], near) <= TOUCHING_M)]


def _gaps_m(ones: list[SceneObject], others: list[SceneObject]) -> np.ndarray:
    one, other = (
        np.reshape([(e.box.low, e.box.high) for e in own], (-1, 2, 3)) for own in (ones, others)
    )
    apart_m = np.maximum(one[:, None, 0] - other[:, 1], other[:, 0] - one[:, None, 1])
    return np.linalg.norm(np.maximum(apart_m, 0), axis=2)


def _holds(outer: Observation, inner: Observation) -> bool:
    if outer.box is None:
        return False
    left, top, right, bottom = np.rint(outer.box * np.tile(inner.mask.shape[::-1], 2)).astype(int)
    held = np.count_nonzero(inner.mask[top:bottom, left:right])
    return bool(held >= BOXED_SHARE * np.count_nonzero(inner.mask))
