"""From frames to a memory of named objects."""

from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.geometry.poses import heading
from scene_llm_ros.mapping.keyframes import KeyframePolicy
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.mapping.naming import is_recognised, views_to_encode
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.worker import Worker
from scene_llm_ros.memory.objects import Observation, View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.perceiver import Keyframe
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.tracking.tracker import Tracker

WELL_KNOWN_SIGHTINGS = 4  # an object seen this often gets no more point prompts
VIEWS_PER_JOB = 6  # keeps a job short, so that a live keyframe or Ctrl-C does not wait long


class Mapper:
    """Call its methods from one thread. The snapshots that it returns can go to any."""

    def __init__(
        self,
        settings: MapperSettings | None = None,
        models: ModelSettings | None = None,
        *,
        live: bool = False,
        frame_id: str = "map",
    ) -> None:
        """With `live`, `update` never waits for a network, and only the newest keyframe waits."""
        self._settings = settings or MapperSettings()
        self._networks = Networks(self._settings, models or ModelSettings())
        self._worker = Worker(live)
        self._frame_id = frame_id
        self.backend = self._networks.backend
        self.keyframes = 0
        self.reset()

    def reset(self, start: Snapshot | None = None) -> None:
        """Begin a new scene, or carry on with `start`, which must be in the same map frame."""
        start = start or Snapshot(started=False, frame_id=self._frame_id)
        self._networks.check_encoders(start)
        self._worker.abandon()
        self._memory = SceneMemory(replace(start, encoders=self._networks.encoders))
        self._tracker = Tracker(
            self._memory, self._settings.views_per_object, self._networks.vocabulary
        )
        self._policy = KeyframePolicy(self._settings.keyframe_novelty)
        self._landmarks = Landmarks(self._memory)
        self._waiting: tuple[Frame, Frame] | None = None
        self._latest: tuple[Frame, Frame] | None = None
        self._finishing = False

    def update(self, frame: Frame) -> dict[int, np.ndarray]:
        """Take in a frame. Returns, by ID, the masks of the objects in it, at a reduced size."""
        reduced = frame.reduced(self._settings.max_depth_m)
        self._memory.note_frame(frame.stamp_ns, heading(frame.map_from_camera, forward_axis=2))
        self._policy.note_frame(reduced)
        tracked = self._tracker.propagate(reduced)
        self._tracker.consensus.note_frame(tracked)
        shown = {
            key: mask
            for key, mask in tracked.items()
            if key >= 0 and not self._memory[key].landmark
        }
        self._latest, self._finishing = (frame, reduced), False
        if self._is_due(reduced, tracked):
            self._waiting = self._latest
        self.poll()
        return shown

    def poll(self, wait: bool = False) -> bool:
        """Take finished work from the networks and give them more. True once they have none."""
        while self._worker.collect(wait):
            # First names come before the next keyframe: only a named object can be asked for.
            if not (
                self._start_naming(True) or self._start_keyframe() or self._start_naming(False)
            ):
                return True
        return False

    def finish(self, wait: bool = True) -> bool:
        """Do what was put off in the hope of better frames. True once nothing is left."""
        if not self._finishing:
            self._waiting, self._finishing = self._waiting or self._latest, True
        return self.poll(wait)

    def snapshot(self) -> Snapshot:
        return self._memory.snapshot()

    def _is_due(self, reduced: Frame, tracked: dict[int, np.ndarray]) -> bool:
        in_doubt = any(map(self._tracker.consensus.is_undecided, tracked))
        return self._policy.is_due(reduced, in_doubt, last_chance=self._finishing)

    def _start_keyframe(self) -> bool:
        if self._waiting is None:
            return False
        (frame, reduced), self._waiting = self._waiting, None
        tracked = self._tracker.propagate(reduced)
        if not self._is_due(reduced, tracked):  # the keyframe before it may have covered its view
            return False
        self._policy.note_keyframe(reduced)
        unexplained = reduced.valid.copy()
        for key, mask in tracked.items():
            if self._memory[key].sightings >= WELL_KNOWN_SIGHTINGS:
                unexplained &= ~mask
        keyframe = Keyframe(frame, reduced, self._landmarks.update(reduced), unexplained)
        perceive = partial(self._networks.perceiver.perceive, keyframe)
        self._worker.start(perceive, partial(self._integrate, reduced))
        return True

    def _integrate(self, reduced: Frame, observations: list[Observation]) -> None:
        self._name(self._tracker.integrate(observations, reduced))
        self._memory.mark_started()
        self.keyframes += 1

    def _start_naming(self, unnamed: bool) -> bool:
        now_ns = None if self._finishing or self._latest is None else self._latest[0].stamp_ns
        views = [
            view
            for entry in self._memory.values()
            if bool(entry.label) != unnamed and not self._tracker.consensus.is_undecided(entry.id)
            for view in views_to_encode(entry, now_ns)
        ]
        if views:
            encode = partial(self._networks.encode, views[:VIEWS_PER_JOB])
            self._worker.start(encode, self._take_embeddings)
        return bool(views)

    def _take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        changed = [e for e in self._memory.values() if not embeddings.keys().isdisjoint(e.views)]
        for entry in changed:
            views = (
                replace(v, embedding=embeddings[v]) if v in embeddings else v for v in entry.views
            )
            self._memory.put(replace(entry, views=tuple(views)))
        self._name([entry.id for entry in changed])

    def _name(self, changed_ids: list[int]) -> None:
        """Name these objects afresh. Names can show that two are one, to be named again."""
        while changed_ids:
            for object_id in filter(self._memory.__contains__, changed_ids):
                entry = self._memory[object_id]
                self._memory.put(self._networks.namer.named(entry, self._landmarks))
            checked, changed_ids = changed_ids, self._tracker.merge(changed_ids)
            for object_id in sorted(set(checked) - set(changed_ids), reverse=True):
                if (
                    object_id < 0
                    and object_id in self._memory
                    and is_recognised(self._memory[object_id])
                ):
                    self._tracker.publish(self._memory[object_id])
