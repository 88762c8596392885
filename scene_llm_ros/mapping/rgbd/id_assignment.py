"""Giving objects their names and their IDs: a new ID, or that of a missing object."""

import numpy as np

from scene_llm_ros.mapping.naming import (
    AROUND_M,
    VIEWS_PER_JOB,
    Namer,
    view_to_encode,
    with_embeddings,
)
from scene_llm_ros.mapping.rgbd.landmarks import Landmarks
from scene_llm_ros.mapping.rgbd.reidentification import Reidentifier
from scene_llm_ros.mapping.rgbd.search_target import SearchTarget
from scene_llm_ros.memory.examples import as_taught
from scene_llm_ros.memory.objects import PERSON, PRESENT, SceneObject, View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.effort import Effort
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.evidence import DOUBTFUL, LIKELY
from scene_llm_ros.tracking.tracker import Tracker

TARGETS_PER_JOB = 2
FOLLOWED_NS = 15_000_000_000  # how long an uncertain object keeps requesting another keyframe


class IdAssigner:
    def __init__(
        self,
        memory: SceneMemory,
        tracker: Tracker,
        namer: Namer,
        landmarks: Landmarks,
        reidentifier: Reidentifier,
        effort: Effort,
    ) -> None:
        self._effort = effort
        self._memory, self._tracker, self._namer = memory, tracker, namer
        self._landmarks, self._reidentifier = landmarks, reidentifier
        self._unencoded: dict[int, None] = {}
        """The IDs that have a view to encode, now or later, in the order in which they came."""

    def views_to_encode(
        self, unnamed: bool, now_ns: int | None, target: SearchTarget | None
    ) -> list[View]:
        """The next views to encode: of unnamed objects if `unnamed`, or else of named ones."""
        entries = [self._memory[key] for key in self._unencoded if key in self._memory]
        entries = [entry for entry in entries if self._next_view(entry, None)]
        self._unencoded = dict.fromkeys(entry.id for entry in entries)
        wanted = [entry for entry in entries if bool(entry.label) != unnamed]
        if target and unnamed and any(map(target.suits, wanted)):
            wanted = sorted(wanted, key=target.suits, reverse=True)[:TARGETS_PER_JOB]
        views = [view for entry in wanted if (view := self._next_view(entry, now_ns))]
        return views[:VIEWS_PER_JOB]

    @property
    def unnamed(self) -> list[SceneObject]:
        """The objects that are waiting for their first label."""
        entries = (self._memory[key] for key in self._unencoded if key in self._memory)
        return [entry for entry in entries if not entry.label and self._next_view(entry, None)]

    def needs_another_look(self, object_id: int, now_ns: int) -> bool:
        """Whether the object was seen once, and is nearly likely enough to get an ID."""
        entry = self._memory[object_id]
        is_fresh = entry.sightings == 1 and abs(now_ns - entry.first_seen_ns) < FOLLOWED_NS
        return object_id < 0 and is_fresh and self._tracker.existence(entry) >= DOUBTFUL

    def _next_view(self, entry: SceneObject, now_ns: int | None) -> View | None:
        existence = self._tracker.existence(entry)
        is_wanted = entry.id >= 0 or existence >= LIKELY
        return view_to_encode(entry, now_ns, self._effort, existence) if is_wanted else None

    @stage("naming")
    def take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        waiting = (self._memory[key] for key in self._unencoded if key in self._memory)
        changed = [entry for entry in waiting if not embeddings.keys().isdisjoint(entry.views)]
        for entry in changed:
            self._memory.put(with_embeddings(entry, embeddings))
        self.name([entry.id for entry in changed])

    def name(self, changed_ids: list[int]) -> None:
        """Label these objects again. New labels can cause merges, whose results are
        labelled too."""
        while changed_ids := [key for key in changed_ids if self._is_segmented(key)]:
            self._unencoded |= dict.fromkeys(changed_ids)
            for object_id in changed_ids:
                entry = self._memory[object_id]
                around = self._memory.near(entry.box.grown(AROUND_M))
                named = self._namer.named(
                    entry, self._tracker.existence(entry), self._landmarks, around
                )
                self._memory.put(as_taught(named, self._memory.lessons))
            checked, changed_ids = changed_ids, self._tracker.merge(changed_ids)
            settled = sorted(set(checked) - set(changed_ids), reverse=True)
            named_ids = [key for key in settled if key in self._memory and self._memory[key].label]
            self._unencoded |= dict.fromkeys(self._reidentifier.rejoin(named_ids))
            for entry in (self._memory[key] for key in named_ids if key in self._memory):
                self._identify(entry)

    def _is_segmented(self, object_id: int) -> bool:
        entry = self._memory.get(object_id)
        return entry is not None and bool(entry.views) and entry.state == PRESENT

    def _identify(self, entry: SceneObject) -> None:
        if entry.id >= 0 or self._memory.is_forgotten(entry):
            return
        if entry.label == PERSON:  # a person whom the detectors missed
            self._tracker.drop(entry.id)
        elif self._tracker.existence(entry) >= LIKELY:
            self._unencoded[self._tracker.publish(self._reidentifier.with_novelty(entry))] = None
