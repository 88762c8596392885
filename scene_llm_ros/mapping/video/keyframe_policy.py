"""Deciding which frames of a video are worth the networks' time."""

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.mapping.video.flow import Warp
from scene_llm_ros.sensors.video_frame import EDGE_LEVELS, VideoFrame

MAX_CREDIT = 2.0  # the most keyframes that a calm stretch can save up for a busy one
LEAST_GAP_S = 0.7
LEAST_DETAIL = 0.3  # of the image: a view with less counts as having this much
SECOND_LOOK_S = 1.5  # how long an uncertain object waits for a keyframe
CHANGE_S = 3.0  # and a small change, which is often a hand or a shadow that passes
LONGEST_GAP_S = 5.0
MOST_FRAMES = 150  # between keyframes. Each is held until the next, and takes 1 MB
PATCH = np.ones((7, 7), np.uint8)  # a change of this size may be an object
BLURRED = 0.85  # a frame below this share of recent frames' sharpness is blurred
BLUR_PATIENCE = 1.7  # a blurred frame needs this many times the novelty, or the wait


def _novelty(warp: Warp) -> float:
    """The share of the view's detail that is new. A bare wall needs no keyframe."""
    detail = grown(warp.frame.edges > EDGE_LEVELS, 2)
    return float((detail & ~warp.known).sum() / max(detail.sum(), LEAST_DETAIL * detail.size))


class VideoKeyframePolicy:
    """However fast the video changes, keyframes are at least `period_s` apart on average."""

    def __init__(self, novelty: float, period_s: float) -> None:
        self._novelty, self._period_s = novelty, period_s
        self._credit, self._waited_s, self._frames = MAX_CREDIT, 0.0, 0
        self._last: VideoFrame | None = None
        self._sharpness = 0.0

    def note_frame(self, frame: VideoFrame) -> None:
        step_s = abs(frame.stamp_ns - self._last.stamp_ns) / 1e9 if self._last else 0.0
        self._credit = min(self._credit + step_s / self._period_s, MAX_CREDIT)
        self._waited_s += step_s
        self._frames += 1
        self._sharpness += (frame.sharpness - self._sharpness) * min(2 * step_s or 1, 1)
        self._last = frame

    def is_due(self, warp: Warp | None, in_doubt: bool) -> bool:
        """`warp` leads from the last keyframe, if there is one, to the frame last noted."""
        if warp is None or self._last is None or self._frames >= MOST_FRAMES:
            return True
        if self._credit < 1 or self._waited_s < LEAST_GAP_S:
            return False
        patience = BLUR_PATIENCE if self._last.sharpness < BLURRED * self._sharpness else 1
        if _novelty(warp) >= patience * self._novelty:
            return True
        has_changed = cv2.erode((~warp.known).view(np.uint8), PATCH, borderValue=0).any()
        wait_s = SECOND_LOOK_S if in_doubt else CHANGE_S if has_changed else LONGEST_GAP_S
        return self._waited_s >= patience * wait_s

    def note_keyframe(self) -> None:
        self._credit, self._waited_s, self._frames = max(self._credit - 1, 0), 0.0, 0
