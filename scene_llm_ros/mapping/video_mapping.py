"""Mapping plain video: flow on every frame, and the networks on keyframes."""

from collections import deque
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.video_naming import VideoNaming
from scene_llm_ros.mapping.worker import Worker
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.video.clip import Clip
from scene_llm_ros.video.flow import motion
from scene_llm_ros.video.keyframes import MOST_FRAMES, VideoKeyframes
from scene_llm_ros.video.propagation import FlowPropagator
from scene_llm_ros.video.recorder import Recorder
from scene_llm_ros.video.segments import segment
from scene_llm_ros.video.shots import Shot, Step, backward_warps, carried_segments
from scene_llm_ros.video.tracker import VideoTracker

USUAL_STEP_NS = 10**9 // 30
READ_ONLY = "A scene from a video can be asked about, but not added to. Start a new scene."


class VideoMapping:
    def __init__(
        self, start: Snapshot, networks: Networks, worker: Worker, settings: MapperSettings
    ) -> None:
        self._networks, self._worker, self._settings = networks, worker, settings
        self._memory = SceneMemory(start)
        self._tracker = VideoTracker(self._memory, settings)
        self._clip = Clip(semi_online=settings.consensus == "semi_online")
        self._recorder = Recorder(self._memory, self._tracker, start.footage)
        self._naming = VideoNaming(self._memory, self._tracker, networks, settings)
        self._policy = VideoKeyframes(settings.keyframe_novelty, settings.video_keyframe_s)
        self._propagators: list[FlowPropagator] = []
        """From the keyframe that was decided last, and from each one since."""
        self._steps: deque[Step] = deque(maxlen=MOST_FRAMES)
        self._latest: tuple[VideoFrame, VideoFrame] | None = None
        self._finishing, self._offset_ns = False, 0
        self._naming_failed = False
        self.corrections = Corrections(self._memory, self._tracker.drop)
        self.keyframes = 0
        self.paused = READ_ONLY if start.entries else ""

    @stage("following")
    def follow(self, frame: VideoFrame) -> dict[int, np.ndarray]:
        if self.paused:
            return {}
        frame = self._onward(frame)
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

    def start_work(self) -> bool:
        """False if there is none for the networks."""
        if self.paused:
            return False
        # First names come before the next keyframe: only a named object can be asked for.
        if (not self._naming_failed and self._start_naming(True)) or self._start_keyframe():
            return True
        if self._finishing and (decided := self._clip.flush()):
            self._integrate(*decided)
            return self.start_work()
        return self._start_naming(True) or self._start_naming(False)

    def begin_finishing(self) -> None:
        self._finishing = True

    def snapshot(self) -> Snapshot:
        snapshot = self._memory.snapshot()
        return (
            snapshot if self.paused else replace(snapshot, footage=self._recorder.footage(snapshot))
        )

    def _onward(self, frame: VideoFrame) -> VideoFrame:
        """Stamps name the keyframes, so a clock that stands or goes back is made to run on."""
        if self._latest and frame.stamp_ns + self._offset_ns <= self._latest[0].stamp_ns:
            self._offset_ns = self._latest[0].stamp_ns + USUAL_STEP_NS - frame.stamp_ns
        return replace(frame, stamp_ns=frame.stamp_ns + self._offset_ns)

    def _start_keyframe(self) -> bool:
        if not self._steps or self._latest is None:
            return False
        in_doubt = not self._clip.has_decided or self._naming.awaits_another_look
        if not (self._finishing or self._policy.is_due(self._steps[-1].forward, in_doubt)):
            return False
        job = partial(self._shoot, self._latest[0], list(self._steps), self._clip.newest)
        self._steps.clear()
        self._policy.note_keyframe()
        self._propagators.append(FlowPropagator(self._latest[1]))
        self._naming_failed = False
        self._worker.start(job, self._take, partial(self._propagators.__delitem__, -1))
        return True

    @stage("masks")
    def _shoot(self, frame: VideoFrame, steps: list[Step], before: Shot | None) -> Shot:
        """Runs on the worker."""
        reduced, forward = steps[-1].reduced, steps[-1].forward
        known = forward.known if forward else np.zeros(reduced.grey.shape, bool)
        expected = carried_segments(before.segments, forward) if before and forward else []
        perceiver = self._networks.perceiver
        segments, patches = segment(perceiver, self._settings, (frame, reduced), expected, known)
        frames = [*([before.reduced] if before else []), *(step.reduced for step in steps)]
        return Shot(frame, steps, backward_warps(frames), segments, patches)

    def _take(self, shot: Shot) -> None:
        self.keyframes += 1
        if decided := self._clip.add(shot):
            self._integrate(*decided)

    @stage("fusing")
    def _integrate(self, shot: Shot, agreed: list[Proposal]) -> None:
        before_ns, before = self._tracker.stamp_ns, self._tracker.in_view
        self._tracker.integrate(shot, agreed)
        self._recorder.add(shot, before_ns, before)
        self._naming.name(self._tracker.in_view)
        self._memory.mark_started()
        while self._propagators[0].keyframe is not shot.reduced:
            del self._propagators[0]

    def _start_naming(self, unnamed: bool) -> bool:
        now_ns = None if self._finishing or self._latest is None else self._latest[0].stamp_ns
        if views := self._naming.views_to_encode(unnamed, now_ns):
            encode = partial(self._networks.encode, views)
            self._worker.start(encode, self._naming.take_embeddings, self._let_keyframe_first)
        return bool(views)

    def _let_keyframe_first(self) -> None:
        self._naming_failed = True
