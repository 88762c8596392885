"""DEVA's loop on a 3D memory: propagate, associate, reach consensus, merge."""

from collections.abc import Iterable

import numpy as np

from scene_llm_ros.memory.objects import PRESENT, Observation, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory, seniority
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.association import COVERED_SHARE, associate
from scene_llm_ros.tracking.consensus import Consensus
from scene_llm_ros.tracking.fusion import checked_against, fused, sighting
from scene_llm_ros.tracking.merging import Evidence, covering_rows, touching
from scene_llm_ros.tracking.presence import Witness
from scene_llm_ros.tracking.propagation import GeometricPropagator, Propagator
from scene_llm_ros.vocabulary.things import Vocabulary

AWAY_NS = 20_000_000_000  # unseen for this long, a thing may have been swapped for another


class Tracker:
    def __init__(self, memory: SceneMemory, view_count: int, vocabulary: Vocabulary) -> None:
        self._memory = memory
        self._view_count = view_count
        self._propagator: Propagator[Frame] = GeometricPropagator()
        self._evidence = Evidence(vocabulary)
        self.consensus = Consensus(memory)
        self.matched: set[int] = set()
        """The objects that the last keyframe had a mask of their own for."""

    def propagate(self, frame: Frame) -> dict[int, np.ndarray]:
        """The masks of the objects in view, tentative ones included."""
        segmented = (e for e in self._memory.near(frame.bounds) if e.views and e.state == PRESENT)
        return self._propagator.propagate(segmented, frame)

    def integrate(
        self, observations: list[Observation], frame: Frame, keyframe: int = 0
    ) -> list[int]:
        """Fuse a keyframe's observations. Returns the IDs of the objects that it saw."""
        masks = [observation.mask & frame.valid for observation in observations]
        tracked = self.propagate(frame)
        association = associate(masks, tracked, self._unlike(tracked, frame))
        rows = covering_rows(association)
        claimed = np.zeros_like(frame.valid)
        for row in association.matches:
            claimed |= masks[row]
        for row, observation in enumerate(observations):
            seen = sighting(observation, frame, keyframe)
            if (column := association.matches.get(row)) is None:
                object_id = self._memory.add_tentative(seen)
                self.consensus.propose(object_id, observation.is_new)
                rows[object_id] = row
                continue
            entry = self._memory[association.ids[column]]
            # The mask of a part says nothing of the rest, unless that was matched to other objects.
            whole = association.of_object[row, column] >= COVERED_SHARE
            entry = checked_against(
                entry, observation.mask, frame.valid if whole else claimed, frame
            )
            self._memory.put(fused(entry, seen, self._view_count))
        self._evidence.note(rows, self._memory)
        self.matched = {association.ids[column] for column in association.matches.values()}
        for object_id in self.consensus.note_keyframe(association):
            self.drop(object_id)
        return list(rows)

    def _unlike(self, ids: Iterable[int], frame: Frame) -> set[int]:
        """The objects, not seen for a while, whose places now look like something else."""
        witness, entries = Witness(frame), (self._memory[key] for key in ids)
        away = (e for e in entries if abs(frame.stamp_ns - e.last_seen_ns) > AWAY_NS)
        return {entry.id for entry in away if witness.look(entry).is_unlike}

    def publish(self, entry: SceneObject) -> int:
        """Give a confirmed, named object its public ID."""
        object_id = self._memory.publish(entry)
        self._evidence.rename(entry.id, object_id)
        return object_id

    def drop(self, object_id: int, successor: int | None = None) -> None:
        self._memory.remove(object_id, successor)
        self._evidence.rename(object_id, successor)
        self.consensus.forget(object_id)

    def merge(self, changed_ids: Iterable[int]) -> list[int]:
        """Join each object to a neighbour that it is one with, if any. Returns the joined IDs."""
        joined = []
        for object_id in changed_ids:
            if (entry := self._memory.get(object_id)) is None:
                continue
            for other in touching(entry, self._memory):
                if self._evidence.are_one(entry, other):
                    joined.append(self._join(entry, other))
                    break
        return joined

    def _join(self, first: SceneObject, second: SceneObject) -> int:
        """The oldest public ID carries on."""
        kept, gone = sorted((first, second), key=lambda entry: seniority(entry.id))
        self._memory.put(fused(kept, gone, self._view_count))
        self.drop(gone.id, successor=kept.id)
        self.consensus.forget(kept.id)
        return kept.id
