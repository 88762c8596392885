"""Mapping posed RGB-D: geometry on every frame, and the networks on keyframes."""

from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.geometry.poses import heading
from scene_llm_ros.mapping.changes import Changes
from scene_llm_ros.mapping.clock import later, on_new_clock
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.identities import Identities
from scene_llm_ros.mapping.keyframes import KeyframePolicy
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.mapping.loop_closure import LoopClosure
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.parts import Parts
from scene_llm_ros.mapping.resuming import FrameCheck
from scene_llm_ros.mapping.room_keeping import RoomKeeper
from scene_llm_ros.mapping.screening import Screen
from scene_llm_ros.mapping.surveying import Surveyor
from scene_llm_ros.mapping.worker import Worker
from scene_llm_ros.memory.objects import View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.perceiver import Keyframe, Perceived
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.tracker import WELL_KNOWN_SIGHTINGS, Tracker


class DepthMapping:
    def __init__(
        self, start: Snapshot, networks: Networks, worker: Worker, settings: MapperSettings
    ) -> None:
        self._networks, self._worker, self._settings = networks, worker, settings
        self._memory = SceneMemory(start)
        self._policy = KeyframePolicy(settings.keyframe_novelty * EFFORTS[settings.quality].novelty)
        self._tracker = Tracker(
            self._memory, settings.views_per_object, self._policy.looks_at, networks.vocabulary
        )
        self._parts = Parts(self._memory, networks.vocabulary)
        self._landmarks = Landmarks(self._memory)
        self._surveyor = Surveyor(start.ground)
        self._changes, self._loops = (
            Changes(self._memory),
            LoopClosure(self._memory, self._surveyor),
        )
        self._identities = Identities(
            self._memory,
            self._tracker,
            self._networks.namer,
            self._landmarks,
            self._policy,
            self._loops.relocations,
            EFFORTS[self._settings.quality],
        )
        self._rooms = RoomKeeper(self._memory, self._networks.vocabulary)
        self._check = FrameCheck(self._memory)
        self._waiting: tuple[Frame, Frame] | None = None
        self._latest: tuple[Frame, Frame] | None = None
        self._finishing = self._naming_failed = False
        self.corrections = Corrections(self._memory, self._tracker.drop)
        self.screen = Screen(settings)
        self.keyframes = 0

    @stage("following")
    def follow(self, frame: Frame) -> dict[int, np.ndarray]:
        reduced = self._reduced(frame)
        if not self.screen.is_steady(frame, reduced):
            return {} if self.paused else self._shown(self._tracker.propagate(reduced))
        if not self._check.passes(reduced):
            return {}
        self._memory.note_frame(frame.stamp_ns, heading(frame.map_from_camera, forward_axis=2))
        self._policy.note_frame(reduced)
        self._loops.note_frame(reduced)
        if not self._loops.is_correcting:
            self._identities.seek(self._changes.note_frame(reduced))
            self._surveyor.note_frame(reduced, self._landmarks.floor_height_m, self._loops.count)
        tracked = self._tracker.propagate(reduced)
        self._latest, self._finishing = (frame, reduced), False
        if self._is_due(reduced, tracked):
            self._waiting = self._latest
        return self._shown(tracked)

    def watch(self, frame: Frame) -> dict[int, np.ndarray]:
        """The masks, with nothing changed."""
        return {} if self.paused else self._shown(self._tracker.propagate(self._reduced(frame)))

    def set_clock(self, by_ns: int) -> None:
        """So that all that is remembered stays as long ago as it was."""
        self._worker.drain()
        self._waiting = self._latest = None
        for entry in list(self._memory.values()):
            self._memory.put(on_new_clock(entry, by_ns))
        before = self._memory.snapshot()
        self._memory.note_frame(later(before.stamp_ns, by_ns), before.viewpoint)
        for part in (self._policy, self._changes, self._loops):
            part.set_clock(by_ns)

    def start_work(self) -> bool:
        """False if there is none for the networks."""
        self._follow_correction()
        # First names come before the next keyframe: only a named object can be asked for.
        started = (not self._naming_failed and self._start_naming(True)) or self._start_keyframe()
        return (
            started or self._start_naming(True) or self._start_naming(False) or self._start_rooms()
        )

    def begin_finishing(self) -> None:
        if not self._finishing:
            self._waiting, self._finishing = self._waiting or self._latest, True

    @property
    def paused(self) -> str:
        return self._check.verdict

    def snapshot(self) -> Snapshot:
        return replace(self._memory.snapshot(), ground=self._surveyor.ground)

    def _reduced(self, frame: Frame) -> Frame:
        return frame.reduced(self._settings.max_depth_m, self._settings.min_depth_m)

    def _shown(self, tracked: dict[int, np.ndarray]) -> dict[int, np.ndarray]:
        return {k: mask for k, mask in tracked.items() if k >= 0 and not self._memory[k].landmark}

    def _is_due(self, reduced: Frame, tracked: dict[int, np.ndarray]) -> bool:
        in_doubt = any(
            self._identities.needs_another_look(key, reduced.stamp_ns) for key in tracked
        )
        in_doubt = in_doubt or any(map(self._changes.is_doubted, tracked))
        return self._policy.is_due(reduced, in_doubt, last_chance=self._finishing)

    def _follow_correction(self) -> None:
        """Only between jobs, so that no keyframe is under way at a pose that is about to move."""
        if self._loops.is_due(last_chance=self._finishing):
            self._identities.name(self._loops.correct())
            self._waiting = self._waiting and self._latest

    def _start_keyframe(self) -> bool:
        if self._waiting is None:
            return False
        (frame, reduced), self._waiting = self._waiting, None
        return self._look(frame, reduced)

    @stage("surfaces")
    def _look(self, frame: Frame, reduced: Frame) -> bool:
        tracked = self._tracker.propagate(reduced)
        if not self._is_due(reduced, tracked):  # the keyframe before it may have covered its view
            return False
        doubted = list(filter(self._changes.is_doubted, tracked))
        explained = np.zeros_like(reduced.valid)
        for key, mask in tracked.items():
            if self._memory[key].sightings >= WELL_KNOWN_SIGHTINGS and key not in doubted:
                explained |= mask
        changed, novel = self._policy.changed(reduced), self._policy.novel(reduced)
        self._policy.note_keyframe(reduced)
        number = self._loops.note_keyframe(reduced)
        surfaces = self._landmarks.update(reduced, number)
        keyframe = Keyframe(frame, reduced, surfaces, ~explained, changed)
        perceive = partial(self._networks.perceiver.perceive, keyframe)
        integrate, self._naming_failed = partial(self._integrate, number, doubted, novel), False
        self._worker.start(perceive, integrate, partial(self._policy.take_back, reduced))
        return True

    @stage("fusing")
    def _integrate(
        self, number: int, doubted: list[int], novel: np.ndarray, perceived: Perceived
    ) -> None:
        observations, parts, reduced = perceived
        seen = self._tracker.integrate(observations, reduced, number, novel)
        self._identities.seek(self._changes.note_keyframe(reduced, doubted, self._tracker.matched))
        self._identities.name(seen)
        self._parts.note_keyframe(parts, reduced, number)
        self._memory.mark_started()
        self.keyframes += 1

    def _start_naming(self, unnamed: bool) -> bool:
        now_ns = None if self._finishing or self._latest is None else self._latest[0].stamp_ns
        if views := self._identities.views_to_encode(unnamed, now_ns):
            encode = partial(self._networks.encode, views)
            self._worker.start(encode, self._take_embeddings, self._let_keyframe_first)
        return bool(views)

    def _take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        self._identities.take_embeddings(embeddings)
        self._parts.attach()

    def _let_keyframe_first(self) -> None:
        self._naming_failed = True

    def _start_rooms(self) -> bool:
        job = self._latest and self._rooms.job(self._latest[0].stamp_ns, self._finishing)
        if job:
            self._worker.start(job, self._rooms.take)
        return bool(job)
