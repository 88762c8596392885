"""Mapping plain video: flow on every frame, and the networks on keyframes."""

from collections import deque
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.video.clip import Clip
from scene_llm_ros.mapping.video.flow import motion
from scene_llm_ros.mapping.video.keyframe import (
    Step,
    VideoKeyframe,
    backward_warps,
    carried_segments,
)
from scene_llm_ros.mapping.video.keyframe_policy import MOST_FRAMES, VideoKeyframePolicy
from scene_llm_ros.mapping.video.naming import VideoNaming
from scene_llm_ros.mapping.video.propagation import FlowPropagator
from scene_llm_ros.mapping.video.recorder import Recorder
from scene_llm_ros.mapping.video.segments import segment
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.mapping.worker import Job
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage

USUAL_STEP_NS = 10**9 // 30
READ_ONLY = "A scene from a video can be asked about, but not added to. Start a new scene."


class VideoMapping:
    is_urgent = False  # questions cannot prioritise a video's keyframes

    def __init__(self, start: Snapshot, networks: Networks, settings: MapperSettings) -> None:
        self._networks, self._settings = networks, settings
        self._memory = SceneMemory(start)
        self._tracker = VideoTracker(self._memory, settings)
        self._clip = Clip(semi_online=settings.consensus == "semi_online")
        self._recorder = Recorder(self._memory, self._tracker, start.footage)
        self._naming = VideoNaming(self._memory, self._tracker, networks, settings)
        self._policy = VideoKeyframePolicy(settings.keyframe_novelty, settings.video_keyframe_s)
        self._propagators: list[FlowPropagator] = []
        """One for the last decided keyframe, and one for each keyframe since."""
        self._steps: deque[Step] = deque(maxlen=MOST_FRAMES)
        self._latest: tuple[VideoFrame, VideoFrame] | None = None
        self._finishing, self._offset_ns = False, 0
        self.corrections = Corrections(self._memory, self._tracker.drop)
        self.keyframes = 0
        self.paused = READ_ONLY if start.entries else ""

    @stage("following")
    def follow(self, frame: VideoFrame) -> dict[int, np.ndarray]:
        if self.paused:
            return {}
        frame = self._with_rising_stamp(frame)
        reduced, propagators = frame.reduced(), self._propagators
        if self._latest and propagators:
            step = motion(reduced, self._latest[1])
            for propagator in propagators:
                propagator.follow(reduced, step)
        self._steps.append(
            Step(reduced, frame.size_px, propagators[-1].warp if propagators else None)
        )
        self._latest, self._finishing = (frame, reduced), False
        self._policy.note_frame(reduced)
        self._memory.note_frame(frame.stamp_ns, None)
        shown = (e for e in self._tracker.in_view if e.id >= 0 and not e.landmark)
        return propagators[0].propagate(shown, reduced) if propagators else {}

    def begin_finishing(self) -> None:
        self._finishing = True

    def snapshot(self) -> Snapshot:
        snapshot = self._memory.snapshot()
        return (
            snapshot if self.paused else replace(snapshot, footage=self._recorder.footage(snapshot))
        )

    def between_jobs(self, naming_failed: bool) -> None:
        """A video has no poses to correct."""

    def keyframe_job(self) -> Job | None:
        if self._steps and self._latest and (self._finishing or self._is_keyframe_due()):
            work = partial(self._segment, self._latest[0], list(self._steps), self._clip.newest)
            self._steps.clear()
            self._policy.note_keyframe()
            self._propagators.append(FlowPropagator(self._latest[1]))
            return Job(work, self._take, partial(self._propagators.__delitem__, -1))
        if self._finishing and (decided := self._clip.flush()):  # no more votes will come
            return Job(lambda: None, lambda _: self._integrate(*decided))
        return None

    def naming_job(self, unnamed: bool) -> Job | None:
        now_ns = None if self._finishing or self._latest is None else self._latest[0].stamp_ns
        views = [] if self.paused else self._naming.views_to_encode(unnamed, now_ns)
        encode = partial(self._networks.encode, views)
        return Job(encode, self._naming.take_embeddings) if views else None

    def idle_job(self) -> None:
        """A video has no rooms to assign."""

    def _is_keyframe_due(self) -> bool:
        in_doubt = not self._clip.has_decided or self._naming.awaits_another_look
        return self._policy.is_due(self._steps[-1].forward, in_doubt)

    def _with_rising_stamp(self, frame: VideoFrame) -> VideoFrame:
        """Forces stamps to increase, since they identify the keyframes."""
        if self._latest and frame.stamp_ns + self._offset_ns <= self._latest[0].stamp_ns:
            self._offset_ns = self._latest[0].stamp_ns + USUAL_STEP_NS - frame.stamp_ns
        return replace(frame, stamp_ns=frame.stamp_ns + self._offset_ns)

    @stage("masks")
    def _segment(
        self, frame: VideoFrame, steps: list[Step], before: VideoKeyframe | None
    ) -> VideoKeyframe:
        """Runs on the worker."""
        reduced, forward = steps[-1].reduced, steps[-1].forward
        known = forward.known if forward else np.zeros(reduced.grey.shape, bool)
        expected = carried_segments(before.segments, forward) if before and forward else []
        perceiver = self._networks.perceiver
        segments, patches = segment(perceiver, self._settings, (frame, reduced), expected, known)
        frames = [*([before.reduced] if before else []), *(step.reduced for step in steps)]
        return VideoKeyframe(frame, steps, backward_warps(frames), segments, patches)

    def _take(self, keyframe: VideoKeyframe) -> None:
        self.keyframes += 1
        if decided := self._clip.add(keyframe):
            self._integrate(*decided)

    @stage("fusing")
    def _integrate(self, keyframe: VideoKeyframe, agreed: list[Proposal]) -> None:
        before_ns, before = self._tracker.stamp_ns, self._tracker.in_view
        self._tracker.integrate(keyframe, agreed)
        self._recorder.add(keyframe, before_ns, before)
        self._naming.name(self._tracker.in_view)
        self._memory.mark_started()
        while self._propagators[0].keyframe is not keyframe.reduced:
            del self._propagators[0]
