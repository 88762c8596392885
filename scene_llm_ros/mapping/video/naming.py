"""Giving the tracks of a video their names and their IDs."""

from collections.abc import Iterable
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from scene_llm_ros.mapping.naming import VIEWS_PER_JOB, view_to_encode, with_embeddings
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.video.duplicates import DuplicateFinder
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.memory.examples import as_taught
from scene_llm_ros.memory.objects import PERSON, SceneObject, View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.filtering import SURE
from scene_llm_ros.perception.open_detector import MIN_SCORE
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.evidence import DOUBTFUL, LIKELY, track_existence
from scene_llm_ros.tracking.measures import detected, openly_detected

USUAL_FIT = 0.4  # the probability of its best label that is assumed for an unnamed object


def _existence(entry: SceneObject) -> float:
    """A box of the open detector, which knows more kinds of thing, counts as one of DETR's."""
    score = max(detected(entry), min(openly_detected(entry) / SURE, 1))
    votes, fits = {"": score * entry.sightings}, entry.label_scores or {"": USUAL_FIT}
    return track_existence(replace(entry, detector_votes=votes, label_scores=fits))


def _is_plainly_seen(entry: SceneObject) -> bool:
    """It is wholly in the picture, and both detectors see it, however small or blurred it is."""
    is_detected = detected(entry) > 0 and openly_detected(entry) >= MIN_SCORE
    return is_detected and not entry.best_video_mask.is_cut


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
        if settings.quality != "best":  # one view, chosen late, names a thing as well as two
            self._effort = replace(self._effort, tried_views=1)
        self._duplicates = DuplicateFinder(networks.vocabulary, tracker, settings.reidentify)
        self._promising = WeakKeyDictionary[SceneObject, bool]()
        self._unplaced: list[int] = []
        """The keyframes whose layout is compared with others', once their objects have names."""

    @property
    def awaits_another_look(self) -> bool:
        """Something in view has been detected once, which was too little for an ID."""
        return any(
            e.id < 0 and e.sightings == 1 and e.detector_votes for e in self._tracker.in_view
        )

    def views_to_encode(self, unnamed: bool, now_ns: int | None, is_calm: bool) -> list[View]:
        """The next views to encode: of unnamed objects if `unnamed`, or else of named ones.

        `now_ns` is None if no more frames will come. If the view `is_calm`, they will be no better.
        """
        views = [
            view
            for entry in self._memory.values()
            if bool(entry.label) != unnamed and not entry.landmark
            if self._is_ready(entry, now_ns, is_calm) and self._is_promising(entry)
            if (view := view_to_encode(entry, now_ns, self._effort, 1.0))
        ]
        return views[:VIEWS_PER_JOB]

    def _is_promising(self, entry: SceneObject) -> bool:
        """Whether it may well get an ID, and so is worth naming. Every frame asks."""
        if entry not in self._promising:
            least = DOUBTFUL if entry.sightings > 1 or _is_plainly_seen(entry) else LIKELY
            self._promising[entry] = entry.id >= 0 or _existence(entry) >= least
        return self._promising[entry]

    def _is_ready(self, entry: SceneObject, now_ns: int | None, is_calm: bool) -> bool:
        """Encoding is the largest cost, so a view waits while a better one is likely to come."""
        if entry.label and entry.score > self._effort.sure_score:
            return False
        if now_ns is None or entry.video_mask_at(self._tracker.stamp_ns) is None:
            return True
        has_peaked = entry.views[0].stamp_ns != self._tracker.stamp_ns
        return not entry.label and (has_peaked or is_calm)

    @stage("naming")
    def take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        changed = [e for e in self._memory.values() if not embeddings.keys().isdisjoint(e.views)]
        self.name(with_embeddings(entry, embeddings) for entry in changed)

    def name(self, entries: Iterable[SceneObject]) -> None:
        """Label these objects again, and merge those that the labels show to be duplicates."""
        self._name(entries)
        self._compare_layouts()

    def _name(self, entries: Iterable[SceneObject]) -> None:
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
                and _existence(entry) >= DOUBTFUL
                and not self._memory.is_forgotten(entry)
            ):
                self._tracker.publish(entry)

    def note_keyframe(self) -> None:
        self._unplaced.append(self._tracker.stamp_ns)
        self._join_by_layout(self._tracker.stamp_ns)
        self.name(self._tracker.in_view)

    def _compare_layouts(self) -> None:
        unnamed = (e for e in self._memory.values() if not e.label and self._is_promising(e))
        waiting = {stamp_ns for entry in unnamed for stamp_ns in entry.segmented}
        ready = [stamp_ns for stamp_ns in self._unplaced if stamp_ns not in waiting]
        self._unplaced = [stamp_ns for stamp_ns in self._unplaced if stamp_ns in waiting]
        for stamp_ns in ready:
            self._join_by_layout(stamp_ns)

    def _join_by_layout(self, stamp_ns: int) -> None:
        while pairs := self._duplicates.by_layout(stamp_ns, self._memory.values()):
            self._name([self._memory[self._tracker.join(*pair)] for pair in pairs])

    def _named(self, entry: SceneObject) -> SceneObject:
        return as_taught(self._namer.named(entry, 1.0), self._memory.lessons)
