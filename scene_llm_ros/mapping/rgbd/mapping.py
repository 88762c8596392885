"""An RGB-D scene as the mapper sees it: frames go in, and jobs for the networks come out."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.mapping.clock import Shift
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.rgbd import pipeline
from scene_llm_ros.mapping.rgbd.backlog import QueuedKeyframe
from scene_llm_ros.mapping.rgbd.frame_filter import FrameFilter
from scene_llm_ros.mapping.rgbd.relocalising.resuming import Resumption
from scene_llm_ros.mapping.rgbd.relocalising.same_frame import witnesses
from scene_llm_ros.mapping.rgbd.search_target import SearchTarget
from scene_llm_ros.mapping.rgbd.state import RgbdState
from scene_llm_ros.mapping.worker import Job
from scene_llm_ros.memory.objects import View
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.perceiver import Perceived
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage


class RgbdMapping:
    def __init__(
        self,
        start: Snapshot,
        networks: Networks,
        settings: MapperSettings,
        frame_id: str,
        is_checked: bool,
    ) -> None:
        """Unless `is_checked`, frames are mapped apart from `start` until they have found it."""
        self._networks, self._settings = networks, settings
        sought = None if is_checked or not witnesses(start) else start
        if sought:
            start = Snapshot(
                started=False, frame_id=frame_id, next_id=start.next_id, encoders=start.encoders
            )
        self._state = state = RgbdState(start, networks, settings)
        self.resumption = Resumption(state, sought, settings.views_per_object)
        self._finishing = False
        self.queue, self.filter = state.queue, FrameFilter(settings)
        self.keyframes = 0

    @stage("following")
    def follow(self, frame: Frame) -> dict[int, np.ndarray]:
        reduced = self._reduced(frame)
        if not self.filter.is_steady(frame, reduced):
            return self._masks_only(reduced)
        if not self.resumption.note_frame(reduced):
            return {}
        self._finishing = False
        masks = pipeline.process_frame(self._state, frame.rgb, reduced)
        return {} if self.paused else self._public(masks)

    def watch(self, frame: Frame) -> dict[int, np.ndarray]:
        """Returns the masks without changing the scene."""
        return self._masks_only(self._reduced(frame))

    def begin_finishing(self) -> None:
        if not self._finishing and (latest := self.queue.latest):
            self._finishing, in_view = True, self._state.tracker.propagate(latest)
            pipeline.queue_if_keyframe(self._state, in_view, latest.stamp_ns, last_chance=True)

    def look_for(self, nouns: Iterable[str], is_fresh: bool) -> None:
        """`is_fresh`: the last frame shows what is before the camera now."""
        present = self._state.memory.snapshot().present
        self.queue.look_for(SearchTarget(nouns, present, self._networks.vocabulary), is_fresh)

    def set_clock(self, shift: Shift) -> None:
        state, memory = self._state, self._state.memory
        for entry in list(memory.values()):
            memory.put(shift.applied_to(entry))
        before = memory.snapshot()
        memory.note_frame(shift.of(before.stamp_ns), before.viewpoint)
        state.queue.set_clock(shift)
        state.changes.set_clock(shift)
        state.loops.set_clock(shift.by_ns)

    @property
    def paused(self) -> str:
        search = self.resumption.search
        return search.verdict if search and search.shown else ""

    @property
    def corrections(self) -> Corrections:
        if waiting := self.resumption.waiting:
            return Corrections(waiting)
        return Corrections(self._state.memory, self._state.tracker.drop)

    def snapshot(self) -> Snapshot:
        waiting = self.resumption.waiting
        return replace(waiting.snapshot(), is_sought=True) if waiting else self._state.snapshot()

    @property
    def is_urgent(self) -> bool:
        return self.queue.is_kept_waiting

    def between_jobs(self, naming_failed: bool) -> None:
        state = self._state
        if state.loops.is_due(last_chance=self._finishing):
            state.ids.name(state.loops.correct())
        if naming_failed or not state.ids.unnamed:
            state.queue.note_named()

    def keyframe_job(self) -> Job | None:
        if not self.is_urgent and (job := self.resumption.job(self.keyframes, self._finishing)):
            return job
        if not (taken := self.queue.take()):
            return None
        on_failed = partial(self.queue.finish, has_failed=True)
        try:
            keyframe = pipeline.prepare_keyframe(self._state, taken[0])
        except Exception:  # a live mapper carries on, and must not count it as waiting
            on_failed()
            raise
        perceive = partial(self._networks.perceiver.perceive, keyframe)
        return Job(perceive, partial(self._fuse, *taken), on_failed, self.queue.put_back)

    def naming_job(self, unnamed: bool) -> Job | None:
        queue = self.queue
        if not unnamed:  # all keyframes have been searched by now
            queue.target = None
        now_ns = None if self._finishing or queue.latest is None else queue.latest.stamp_ns
        views = self._state.ids.views_to_encode(unnamed, now_ns, queue.target)
        return Job(partial(self._networks.encode, views), self._name) if views else None

    def idle_job(self) -> Job | None:
        latest, rooms = self.queue.latest, self._state.rooms
        work = latest and rooms.job(latest.stamp_ns, self._finishing)
        return Job(work, rooms.take) if work else None

    def _fuse(self, queued: QueuedKeyframe, novel: np.ndarray, perceived: Perceived) -> None:
        self.queue.finish()
        pipeline.fuse_keyframe(self._state, queued, novel, perceived)
        self.keyframes += 1

    def _name(self, embeddings: dict[View, np.ndarray]) -> None:
        self._state.ids.take_embeddings(embeddings)
        self._state.parts.attach()

    def _reduced(self, frame: Frame) -> Frame:
        return frame.reduced(self._settings.max_depth_m, self._settings.min_depth_m)

    def _masks_only(self, reduced: Frame) -> dict[int, np.ndarray]:
        return {} if self.paused else self._public(self._state.tracker.propagate(reduced))

    def _public(self, masks: dict[int, np.ndarray]) -> dict[int, np.ndarray]:
        memory = self._state.memory
        return {key: mask for key, mask in masks.items() if key >= 0 and not memory[key].landmark}
