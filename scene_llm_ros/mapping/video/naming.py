"""Giving the tracks of a video their names and their IDs."""

from collections.abc import Iterable

import numpy as np

from scene_llm_ros.mapping.naming import VIEWS_PER_JOB, view_to_encode, with_embeddings
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.video.duplicates import DuplicateFinder
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.memory.examples import as_taught
from scene_llm_ros.memory.objects import PERSON, SceneObject, View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.evidence import DOUBTFUL, track_existence


class VideoNaming:
    def __init__(
        self,
        memory: SceneMemory,
        tracker: VideoTracker,
        networks: Networks,
        settings: MapperSettings,
    ) -> None:
        self._memory, self._tracker = memory, tracker
        self._namer, self._effort = networks.namer, EFFORTS[settings.quality]
        self._duplicates = DuplicateFinder(networks.vocabulary, tracker.bank, settings.reidentify)

    @property
    def awaits_another_look(self) -> bool:
        """Something in view has been detected once, which was too little for an ID."""
        return any(
            e.id < 0 and e.sightings == 1 and e.detector_votes for e in self._tracker.in_view
        )

    def views_to_encode(self, unnamed: bool, now_ns: int | None) -> list[View]:
        """The next views to encode: of unnamed objects if `unnamed`, or else of named ones."""
        views = [
            view
            for entry in self._memory.values()
            if bool(entry.label) != unnamed and not entry.landmark
            if entry.id >= 0 or entry.sightings > 1 or track_existence(entry) >= DOUBTFUL
            if (view := view_to_encode(entry, now_ns, self._effort, 1.0))
        ]
        return views[:VIEWS_PER_JOB]

    @stage("naming")
    def take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        changed = [e for e in self._memory.values() if not embeddings.keys().isdisjoint(e.views)]
        self.name(with_embeddings(entry, embeddings) for entry in changed)

    def name(self, entries: Iterable[SceneObject]) -> None:
        """Label these objects again, and merge those that the labels show to be duplicates."""
        for entry in (named := list(map(self._named, entries))):
            self._memory.put(entry)
        for key in (entry.id for entry in named if entry.label):
            if key not in self._memory:
                continue
            while same := self._duplicates.same_as(self._memory[key], self._memory.values()):
                key = self._tracker.join(key, same.id)
                self._memory.put(self._named(self._memory[key]))
            entry = self._memory[key]
            if (
                key < 0
                and entry.label != PERSON
                and track_existence(entry) >= DOUBTFUL
                and not self._memory.is_forgotten(entry)
            ):
                self._tracker.publish(entry)

    def _named(self, entry: SceneObject) -> SceneObject:
        return as_taught(self._namer.named(entry, 1.0), self._memory.lessons)
