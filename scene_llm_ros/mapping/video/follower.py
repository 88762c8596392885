"""Following a video from its keyframes, with no more optical flow than its motion needs."""

from collections import deque

import cv2
import numpy as np

from scene_llm_ros.mapping.video.flow import Warp, motion, pixel_grid
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.mapping.video.keyframe import Skipped, Step
from scene_llm_ros.mapping.video.keyframe_policy import MOST_FRAMES
from scene_llm_ros.mapping.video.propagation import FlowPropagator, painted, shifted
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.video_frame import VideoFrame

STEP_NS = 150_000_000  # over a shorter time, motion is steady enough to be interpolated
STILL_STEP_NS = 500_000_000  # a still picture is followed too, since keyframes are chosen on steps
THUMBNAIL_PX = 64
STILL_LEVELS = 8  # of 255: the most that any pixel of a still picture's thumbnail changes


class Follower:
    """A frame on which flow is computed is a step. Those between two steps are skipped."""

    def __init__(self, heading: Heading) -> None:
        self.heading = heading
        self.steps: deque[Step] = deque(maxlen=MOST_FRAMES)
        """Those since the last keyframe."""
        self._propagators: list[FlowPropagator] = []
        """One for the last decided keyframe, and one for each keyframe since."""
        self._skipped: list[Skipped] = []
        self._newest: VideoFrame | None = None
        self._stepped: tuple[VideoFrame, VideoFrame] | None = None
        """The last step's frame, whole and reduced."""
        self._thumbnail = np.empty(0, np.uint8)
        self._speed: np.ndarray | None = None
        """Its shift for each `STEP_NS`."""
        self._masks: tuple[list[SceneObject], dict[int, np.ndarray]] | None = None

    @property
    def is_blank(self) -> bool:
        return self._newest is None

    def follow(self, frame: VideoFrame) -> VideoFrame | None:
        """Returns the reduced frame if it is a step."""
        self._newest = frame
        if self._stepped and frame.size_px == self._stepped[0].size_px:
            waited_ns = frame.stamp_ns - self._stepped[0].stamp_ns
            has_moved = bool(self._skipped) and not self._skipped[-1].is_still
            is_still = not has_moved and self._is_still(frame)
            if waited_ns < (STILL_STEP_NS if is_still else STEP_NS):
                self._skipped.append(Skipped(frame.stamp_ns, is_still))
                return None
        elif self._skipped:  # no flow leads to a frame of another size
            self._skipped = [Skipped(own.stamp_ns, True) for own in self._skipped]
        return self._step(frame)

    def catch_up(self) -> None:
        """Make the newest frame a step."""
        if self._skipped and self._newest:
            self._skipped.pop()
            self._step(self._newest)

    def masks_of(self, entries: list[SceneObject]) -> dict[int, np.ndarray]:
        """By ID, in the newest frame. Past the last step, they go on at the same speed."""
        if not self._propagators or self._stepped is None:
            return {}
        reduced = self._stepped[1]
        if self._masks is None or self._masks[0] != entries:
            self._masks = entries, self._propagators[0].propagate(entries, reduced)
        if not self._skipped or self._skipped[-1].is_still or self._speed is None:
            return dict(self._masks[1])
        keys, image = painted(self._masks[1], reduced.grey.shape)
        image = shifted(
            image, self._speed, (self._skipped[-1].stamp_ns - reduced.stamp_ns) / STEP_NS
        )
        masks = ((key, image == label) for label, key in enumerate(keys, 1))
        return {key: mask for key, mask in masks if mask.any()}

    def take_keyframe(self) -> tuple[VideoFrame, list[Step]]:
        """Make the last step a keyframe. Returns its whole frame, and the steps that led to it."""
        assert self._stepped is not None
        steps = list(self.steps)
        self.steps.clear()
        self._propagators.append(FlowPropagator(self._stepped[1]))
        return self._stepped[0], steps

    def drop_keyframe(self) -> None:
        """The networks failed on the last one."""
        del self._propagators[-1]

    def note_decided(self, reduced: VideoFrame) -> None:
        """The objects now have their masks in that keyframe."""
        while self._propagators and self._propagators[0].keyframe is not reduced:
            del self._propagators[0]

    def _step(self, frame: VideoFrame) -> VideoFrame:
        reduced, shift = frame.reduced(), None
        if self._stepped and self._propagators:
            origins = motion(reduced, self._stepped[1])
            for propagator in self._propagators:
                propagator.follow(reduced, origins)
            warp = Warp.checked(origins, reduced, self._stepped[1])
            self.heading = self.heading.after(warp, origins)
            shift = origins - pixel_grid(reduced.grey.shape)
            self._speed = shift * (STEP_NS / (frame.stamp_ns - self._stepped[0].stamp_ns))
        forward = self._propagators[-1].warp if self._propagators else None
        kept = shift.astype(np.float16) if shift is not None and self._skipped else None
        skipped = tuple(self._skipped)
        self.steps.append(Step(reduced, frame.size_px, forward, self.heading, skipped, kept))
        self._stepped, self._thumbnail = (frame, reduced), _thumbnail(frame)
        self._skipped, self._masks = [], None
        return reduced

    def _is_still(self, frame: VideoFrame) -> bool:
        return bool(cv2.absdiff(_thumbnail(frame), self._thumbnail).max() <= STILL_LEVELS)


def _thumbnail(frame: VideoFrame) -> np.ndarray:
    """Each pixel is the mean of 16 of the frame's, which is quick and hides a sensor's noise."""
    sampled = cv2.resize(frame.rgb, (4 * THUMBNAIL_PX,) * 2, interpolation=cv2.INTER_NEAREST)
    return cv2.resize(sampled, (THUMBNAIL_PX,) * 2, interpolation=cv2.INTER_AREA)
