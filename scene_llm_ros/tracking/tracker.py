"""DEVA's loop on a 3D memory: propagate, associate, weigh the evidence, merge."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from scene_llm_ros.memory.objects import PRESENT, Observation, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory, seniority
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking import evidence
from scene_llm_ros.tracking.association import COVERED_SHARE, associate
from scene_llm_ros.tracking.fusion import checked_against, fused, sighting, without
from scene_llm_ros.tracking.neighbours import PairCounts, covering_rows, neighbours
from scene_llm_ros.tracking.presence import PresenceCheck
from scene_llm_ros.tracking.propagation import propagate
from scene_llm_ros.vocabulary.things import Vocabulary, load_vocabulary

AWAY_NS = 20_000_000_000  # unseen for this long, a thing may have been swapped for another
WELL_KNOWN_SIGHTINGS = 4  # an object seen this often gets no more point prompts, and so no misses
WELL_SHOWN = 0.5  # a miss counts only if this share of the usual mask area is in view
MAX_TENTATIVE = 500
AROUND_M = 1.0


class Tracker:
    def __init__(
        self, memory: SceneMemory, view_count: int, words: Vocabulary | None = None
    ) -> None:
        self._memory, self._view_count = memory, view_count
        self._words = words or load_vocabulary()
        self._pairs = PairCounts()
        self._existence: dict[SceneObject, float] = {}
        self._sameness: dict[object, float] = {}
        """Both caches last until the next keyframe, since every frame needs the same values."""
        self.matched: set[int] = set()
        """The objects that were matched to a mask in the last keyframe."""

    def propagate(self, frame: Frame) -> dict[int, np.ndarray]:
        """The masks of the objects in view, tentative ones included."""
        segmented = (e for e in self._memory.near(frame.bounds) if e.views and e.state == PRESENT)
        return propagate(segmented, frame)

    def integrate(
        self,
        observations: list[Observation],
        frame: Frame,
        keyframe: int = 0,
        novel: np.ndarray | None = None,
    ) -> list[int]:
        """Fuse a keyframe's observations. Returns the IDs of the objects that it affects.

        `novel` is the pixels of surfaces that no keyframe has shown.
        """
        self._existence, self._sameness = {}, {}
        masks = [observation.mask & frame.valid for observation in observations]
        tracked = self.propagate(frame)
        association = associate(masks, tracked, self._unlike(tracked, frame), novel)
        rows = covering_rows(association)
        claimed = np.zeros_like(frame.valid)
        for row in association.matches:
            claimed |= masks[row]
        self.matched = {association.ids[column] for column in association.matches.values()}
        for row, whole_mask in enumerate(observations):
            # A mask over a known neighbour counts toward a merge, but does not take its voxels.
            covered = [key for key in tracked if rows.get(key) == row and key not in self.matched]
            known = [tracked[key] for key in covered if self._is_known(key)]
            if (observation := without(whole_mask, known, frame)) is None:
                continue
            seen = sighting(observation, frame, keyframe)
            if (column := association.matches.get(row)) is None:
                rows[self._memory.add_tentative(seen)] = row
                continue
            entry = self._memory[association.ids[column]]
            # The mask of a part says nothing of the rest, unless that was matched to other objects.
            whole = association.of_object[row, column] >= COVERED_SHARE
            entry = checked_against(
                entry, observation.mask, frame.valid if whole else claimed, frame
            )
            self._memory.put(fused(entry, seen, self._view_count))
        self._pairs.note(rows, observations, self._memory)
        missed = [
            key for key in tracked if key not in self.matched and self._miss(key, tracked[key])
        ]
        for entry in self._memory.tentative[MAX_TENTATIVE:]:
            self.drop(entry.id)
        return [key for key in dict.fromkeys([*rows, *missed]) if key in self._memory]

    def existence(self, entry: SceneObject) -> float:
        if entry not in self._existence:
            self._existence[entry] = evidence.existence(entry, self._neighbours(entry), self._words)
        return self._existence[entry]

    def _is_known(self, object_id: int) -> bool:
        return object_id >= 0 or self.existence(self._memory[object_id]) >= evidence.LIKELY

    def _neighbours(self, entry: SceneObject) -> dict[SceneObject, float]:
        chances, around = {}, self._memory.near(entry.box.grown(AROUND_M))
        for other in neighbours(entry, self._memory, self._words):
            counts = self._pairs.of(entry.id, other.id)
            key = frozenset((e.voxels, e.guess) for e in (entry, other)), counts
            if key not in self._sameness:
                self._sameness[key] = evidence.sameness(entry, other, counts, around, self._words)
            chances[other] = self._sameness[key] * (not (entry.name and other.name))
        return chances

    def _miss(self, object_id: int, shown: np.ndarray) -> bool:
        """Count a miss for an unmatched object, if enough of it was in view."""
        entry = self._memory[object_id]
        usual_px = entry.feature_weight / max(entry.sightings, 1)
        if entry.sightings >= WELL_KNOWN_SIGHTINGS or shown.sum() < WELL_SHOWN * usual_px:
            return False
        self._memory.put(entry := replace(entry, misses=entry.misses + 1))
        if object_id < 0 and self.existence(entry) < evidence.REFUTED:
            self.drop(object_id)
        return True

    def _unlike(self, ids: Iterable[int], frame: Frame) -> set[int]:
        """The objects, not seen for a while, whose places now look like something else."""
        checker, entries = PresenceCheck(frame), (self._memory[key] for key in ids)
        away = (e for e in entries if abs(frame.stamp_ns - e.last_seen_ns) > AWAY_NS)
        return {entry.id for entry in away if checker.look(entry).is_unlike}

    def publish(self, entry: SceneObject) -> int:
        """Give a confirmed, named object its public ID."""
        object_id = self._memory.publish(entry)
        self._pairs.rename(entry.id, object_id)
        return object_id

    def drop(self, object_id: int, successor: int | None = None) -> None:
        self._memory.remove(object_id, successor)
        self._pairs.rename(object_id, successor)

    def merge(self, changed_ids: Iterable[int]) -> list[int]:
        """Merge each object with a neighbour that is the same object, if any. Returns the merged
        IDs."""
        joined = []
        for object_id in changed_ids:
            if (entry := self._memory.get(object_id)) is None:
                continue
            chances = self._neighbours(entry)
            if max(chances.values(), default=0) >= evidence.SURE:
                joined.append(self._join(entry, max(chances, key=chances.__getitem__)))
        return joined

    def _join(self, first: SceneObject, second: SceneObject) -> int:
        """Merge two objects. The oldest public ID is kept."""
        kept, gone = sorted((first, second), key=lambda entry: seniority(entry.id))
        both = fused(kept, gone, self._view_count)
        self._memory.put(replace(both, misses=min(kept.misses, gone.misses)))
        self.drop(gone.id, successor=kept.id)
        return kept.id
