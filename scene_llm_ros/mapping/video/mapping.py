"""Mapping plain video and photos: flow on some frames, and the networks on keyframes."""

from collections import deque
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.video.clip import Clip
from scene_llm_ros.mapping.video.consensus import consensus
from scene_llm_ros.mapping.video.follower import Follower
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.mapping.video.keyframe import (
    Step,
    VideoKeyframe,
    backward_warps,
    carried_segments,
)
from scene_llm_ros.mapping.video.keyframe_policy import VideoKeyframePolicy
from scene_llm_ros.mapping.video.naming import VideoNaming
from scene_llm_ros.mapping.video.people import MARGIN_PX, greyed
from scene_llm_ros.mapping.video.recorder import Recorder
from scene_llm_ros.mapping.video.segments import segment
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.mapping.worker import Job
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.sensors.video_frame import Photo, VideoFrame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage

MOST_PHOTOS = 16  # that wait for a live mapper's networks
CALM_SHARE = 0.8  # of a keyframe is as it was in the one before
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
        self._effort = EFFORTS[settings.quality]
        period_s = settings.video_keyframe_s * self._effort.video_spacing
        self._policy = VideoKeyframePolicy(settings.keyframe_novelty, period_s)
        self._follower = Follower(Heading())
        self._photos: deque[Photo] = deque(maxlen=MOST_PHOTOS)
        self._now_ns: int | None = None
        self._finishing, self._offset_ns = False, 0
        self.corrections = Corrections(self._memory, self._tracker.drop)
        self.keyframes = 0
        self.paused = READ_ONLY if start.entries else ""

    @stage("following")
    def follow(self, frame: VideoFrame) -> dict[int, np.ndarray]:
        if self.paused:
            return {}
        frame = self._with_rising_stamp(frame)
        self._now_ns, self._finishing = frame.stamp_ns, False
        self._memory.note_frame(frame.stamp_ns, None)
        if isinstance(frame, Photo):
            self._photos.append(frame)
            return {}
        if reduced := self._follower.follow(frame):
            self._policy.note_frame(reduced)
        return self._follower.masks_of(
            [e for e in self._tracker.in_view if e.id >= 0 and not e.landmark]
        )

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
        follower, is_ending = self._follower, self._finishing or bool(self._photos)
        if is_ending:
            follower.catch_up()
        if follower.steps and (is_ending or self._is_keyframe_due()):
            before = self._clip.newest if follower.steps[-1].forward else None
            self._policy.note_keyframe()
            work = partial(self._segment, *follower.take_keyframe(), before)
            return Job(work, self._take, follower.drop_keyframe)
        if is_ending and (decided := self._clip.flush()):  # no more votes will come
            return Job(lambda: None, lambda _: self._integrate(*decided))
        if self._photos:
            photo, self._follower = self._photos.popleft(), Follower(follower.heading.after_cut())
            steps = [Step(photo.reduced(), photo.size_px, None, self._follower.heading)]
            return Job(partial(self._segment, photo, steps, None), self._take_photo)
        return None

    def naming_job(self, unnamed: bool) -> Job | None:
        is_final = self._finishing or self._follower.is_blank  # as it is after a photo
        now_ns = None if is_final else self._now_ns
        forward = self._clip.newest and self._clip.newest.forward
        is_calm = bool(forward and forward.known.mean() >= CALM_SHARE)
        views = [] if self.paused else self._naming.views_to_encode(unnamed, now_ns, is_calm)
        encode = partial(self._networks.encode, views)
        return Job(encode, self._naming.take_embeddings) if views else None

    def idle_job(self) -> None:
        """A video has no rooms to assign."""

    def _is_keyframe_due(self) -> bool:
        in_doubt = not self._clip.has_decided or self._naming.awaits_another_look
        return self._policy.is_due(self._follower.steps[-1].forward, in_doubt)

    def _with_rising_stamp(self, frame: VideoFrame) -> VideoFrame:
        """Forces stamps to increase, since they identify the keyframes."""
        if self._now_ns is not None and frame.stamp_ns + self._offset_ns <= self._now_ns:
            self._offset_ns = self._now_ns + USUAL_STEP_NS - frame.stamp_ns
        return replace(frame, stamp_ns=frame.stamp_ns + self._offset_ns)

    @stage("masks")
    def _segment(
        self, frame: VideoFrame, steps: list[Step], before: VideoKeyframe | None
    ) -> VideoKeyframe:
        """Runs on the worker."""
        reduced, forward = steps[-1].reduced, steps[-1].forward
        known = forward.known if forward else np.zeros(reduced.grey.shape, bool)
        expected = carried_segments(before.segments, forward) if before and forward else []
        effort = self._effort.photo if isinstance(frame, Photo) else self._effort.video
        segments, patches, people, private = segment(
            self._networks.for_pictures(effort), self._settings, (frame, reduced), expected, known
        )
        frames = [*([before.reduced] if before else []), *(step.reduced for step in steps)]
        if before and before.people is not None and forward:  # the detectors may miss them once
            private |= grown(forward.carry(before.people), MARGIN_PX)
        frame = replace(frame, rgb=greyed(frame.rgb, private))
        return VideoKeyframe(frame, steps, backward_warps(frames), segments, patches, people)

    def _take_photo(self, photo: VideoKeyframe) -> None:
        self.keyframes += 1
        self._integrate(photo, consensus(photo.segments, []))

    def _take(self, keyframe: VideoKeyframe) -> None:
        self.keyframes += 1
        if decided := self._clip.add(keyframe):
            self._integrate(*decided)

    @stage("fusing")
    def _integrate(self, keyframe: VideoKeyframe, agreed: list[Proposal]) -> None:
        before_ns, before = self._tracker.stamp_ns, self._tracker.in_view
        self._tracker.integrate(keyframe, agreed)
        self._recorder.add(keyframe, before_ns, before)
        self._naming.note_keyframe()
        self._memory.mark_started()
        self._follower.note_decided(keyframe.reduced)
