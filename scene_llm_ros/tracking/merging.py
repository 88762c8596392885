"""Finding pairs of objects that are one: doubles, and parts of a whole."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations

import numpy as np

from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.association import COVERED_SHARE, Association
from scene_llm_ros.vocabulary.things import Vocabulary

TOUCHING_M = 0.05
SAMPLES = 400
DOUBLE_SHARE = 0.55  # of each object's voxels lie on the other's
PART_SHARE = 0.4  # of the smaller one's voxels lie on a larger one of the same name
SCRAP_SHARE = 0.7  # of the voxels of an object that no name fits lie on a larger one
SCRAP_SCORE = 0.3
WELL_NAMED = 0.5
LOAD_SHARE = 0.4  # of a table's size: anything larger on it may be a piece of its top
PARTS_SPREAD, PARTS_SIZE = 1.2, 2.0  # times the wider part, and times the usual size
TALL_M = 0.75  # smaller things, such as books and boxes, do come in stacks
NESTED_SHARE = 0.7  # of the smaller one's box lies in a larger one of the same name


class Evidence:
    """How often keyframes put two touching objects in one mask, and how often in two."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._nouns_for = vocabulary, vocabulary.nouns_for
        self._together = Counter[frozenset[int]]()
        self._apart = Counter[frozenset[int]]()
        self._neighbours = defaultdict[int, set[int]](set)

    def note(self, rows: Mapping[int, int], memory: Mapping[int, SceneObject]) -> None:
        """`rows` gives, for each object, the observation that covers it."""
        for first, second in combinations(rows, 2):
            if memory[first].box.gap(memory[second].box) <= TOUCHING_M:
                tally = self._together if rows[first] == rows[second] else self._apart
                self._add(tally, first, second, 1)

    def _add(self, tally: Counter[frozenset[int]], first: int, second: int, count: int) -> None:
        tally[frozenset((first, second))] += count
        self._neighbours[first].add(second)
        self._neighbours[second].add(first)

    def rename(self, old_id: int, new_id: int | None) -> None:
        for other in self._neighbours.pop(old_id, ()):
            self._neighbours[other].discard(old_id)
            for tally in (self._together, self._apart):
                count = tally.pop(frozenset((old_id, other)), 0)
                if count and new_id is not None and new_id != other:
                    self._add(tally, other, new_id, count)

    def are_one(self, first: SceneObject, second: SceneObject) -> bool:
        if first.name and second.name:
            return False
        pair = frozenset((first.id, second.id))
        together, apart = self._together[pair], self._apart[pair]
        small, large = sorted((first, second), key=lambda entry: entry.box.radius)
        same_name = bool(small.label and large.label) and (
            large.label in self._nouns_for(small.label)
            or small.label in self._nouns_for(large.label)
        )
        if apart and not same_name and self._stands_on(small, large):
            return False
        if together >= 2 * apart + (1 if same_name else 2) or self._are_parts(small, large):
            return True
        inside = _share_on(small, large)
        if inside >= DOUBLE_SHARE and _share_on(large, small) >= DOUBLE_SHARE:
            return apart <= together + 1
        if (
            inside >= SCRAP_SHARE
            and small.label
            and small.score < SCRAP_SCORE
            and apart <= together
        ):
            return True
        box = small.box.at_least(TOUCHING_M)
        nested = box.intersection(large.box.at_least(2 * TOUCHING_M)) >= NESTED_SHARE * box.volume
        return same_name and (inside >= PART_SHARE or nested) and apart <= together + 1

    def _stands_on(self, small: SceneObject, large: SceneObject) -> bool:
        """From afar, a table's mask takes in the things on it, however often they are seen."""
        on_top = small.box.low[2] >= large.box.high[2] - TOUCHING_M
        load = small.score >= WELL_NAMED and small.box.radius < LOAD_SHARE * large.box.radius
        return bool(on_top) and load and "table" in self._nouns_for(large.label)

    def _are_parts(self, small: SceneObject, large: SceneObject) -> bool:
        """Tall things are cut into storeys: a pot and its leaves, or a bookshelf's rows."""
        words = self._vocabulary
        things = [thing for entry in (small, large) for thing in words.things_called(entry.label)]
        usual_m = max((thing.size_m or 0 for thing in things), default=0)
        kin = words.nouns_alike(large.label) | {large.label}
        if usual_m < TALL_M or small.label not in kin or any(thing.flat for thing in things):
            return False
        if small.label != large.label and (small.detector_votes or large.detector_votes):
            return False
        low, high = (
            np.minimum(small.box.low, large.box.low),
            np.maximum(small.box.high, large.box.high),
        )
        widest = np.maximum(small.box.size, large.box.size)[:2] + TOUCHING_M
        stacked = bool(((high - low)[:2] <= PARTS_SPREAD * widest).all())
        tucked = "table" in words.nouns_for(large.label)
        return stacked and not tucked and (high - low).max() <= PARTS_SIZE * usual_m


def covering_rows(association: Association) -> dict[int, int]:
    """For each object in view, the observation that is matched to it or else covers it."""
    rows, columns = np.nonzero(association.of_object >= COVERED_SHARE)
    pairs = [*zip(rows.tolist(), columns.tolist(), strict=True), *association.matches.items()]
    return {association.ids[column]: row for row, column in pairs}


def touching(entry: SceneObject, memory: SceneMemory) -> list[SceneObject]:
    return [
        other
        for other in memory.near(entry.box.grown(TOUCHING_M))
        if other.id != entry.id
        and other.views
        and other.state == PRESENT
        and entry.box.gap(other.box) <= TOUCHING_M
    ]


def _share_on(entry: SceneObject, other: SceneObject) -> float:
    assert entry.voxels is not None and other.voxels is not None
    reach_m = 0.02 + other.voxels.size_m
    return float(np.isfinite(other.voxels.distances(entry.voxels.sample(SAMPLES), reach_m)).mean())
