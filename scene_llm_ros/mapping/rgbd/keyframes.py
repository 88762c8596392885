"""Deciding which frames are worth the networks' time."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.poses import turn_between
from scene_llm_ros.mapping.rgbd.coverage import GRID, Coverage, from_grid
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

BLURRED = 0.9  # a frame below this share of recent frames' sharpness is blurred
BLUR_PATIENCE = 1.7  # a blurred frame needs this many times the novelty, or the wait
MIN_VALID_SHARE = 0.02
# How long a small change or an uncertain object waits for a keyframe.
SECOND_LOOK_NS = 2_000_000_000
# The smallest change that counts, in grid pixels: a mug at three metres.
PATCH = np.ones((2, 2), np.uint8)
COMPACT_SHARE = 0.02  # of the image
STILL_M, STILL_RAD = 0.01, math.radians(0.3)  # between two poses that give the same picture
EDGE = np.ones((5, 5), np.uint8)  # depth edges flicker by this many pixels


class NewContent(NamedTuple):
    """What a frame adds, on the coverage's grid."""

    unseen: np.ndarray
    patches: np.ndarray
    """Small regions that are unseen or have changed, such as a new mug."""
    arrived: np.ndarray
    """What has appeared in front of a camera that has not moved since the last keyframe."""

    def changed(self, frame: Frame) -> np.ndarray:
        """The pixels of the compact patches."""
        count, labels, stats, _ = cv2.connectedComponentsWithStats(
            grown(self.patches, 1).view("u1")
        )
        compact = stats[:, cv2.CC_STAT_AREA] < COMPACT_SHARE * labels.size
        return from_grid((compact & (np.arange(count) > 0))[labels], frame)


class KeyframePolicy:
    def __init__(self, novelty: float, coverage: Coverage) -> None:
        self._novelty, self._coverage = novelty, coverage
        self._last: Frame | None = None
        self._last_ns = 0
        self._nearest_m = np.zeros(0)
        """The last keyframe's least depth around each pixel."""
        self._usual_sharpness = 0.0

    def set_clock(self, by_ns: int) -> None:
        self._last_ns += by_ns

    def note_frame(self, frame: Frame) -> None:
        self._usual_sharpness += 0.2 * (frame.sharpness - self._usual_sharpness)

    def new_content(self, frame: Frame) -> NewContent:
        """A still camera also compares depth, since hands and earlier objects leave cells marked as
        seen."""
        unseen, unlike = self._coverage.new_content(frame)
        arrived = np.zeros_like(unseen)
        if self.has_pose_of_last(frame):
            depth_m = frame.depth_m[GRID]
            nearer = (depth_m > 0) & (depth_m + depth_tolerance_m(depth_m) < self._nearest_m)
            arrived = grown(_patches(nearer), 1) & nearer
        return NewContent(unseen | arrived, _patches(unseen | unlike | arrived), arrived)

    def has_pose_of_last(self, frame: Frame) -> bool:
        return self._last is not None and has_same_pose(frame, self._last)

    def is_due(
        self, frame: Frame, new_content: NewContent, in_doubt: bool, last_chance: bool = False
    ) -> bool:
        """`in_doubt`: an object in view needs a keyframe. `last_chance`: no more frames may
        come."""
        if not has_depth(frame):
            return False
        if frame.shapes is not None:  # a scan's views were chosen for what they add
            return frame is not self._last
        patience = 1.0 if frame.sharpness >= BLURRED * self._usual_sharpness else BLUR_PATIENCE
        enough = min(patience * self._novelty, 0.9) * frame.valid[GRID].sum()
        if self._last is None or new_content.unseen.sum() > enough:
            return True
        wait_ns = 0 if last_chance else patience * SECOND_LOOK_NS
        return abs(frame.stamp_ns - self._last_ns) > wait_ns and (
            in_doubt or bool(new_content.patches.any())
        )

    def note_keyframe(self, frame: Frame, new_content: NewContent) -> np.ndarray:
        """Returns the coverage cells that the keyframe claims."""
        self._last, self._last_ns = frame, frame.stamp_ns
        self._nearest_m = cv2.erode(frame.depth_m, EDGE)[GRID]
        self._coverage.forget(frame.points[from_grid(new_content.arrived, frame) & frame.valid])
        return self._coverage.claim(frame)


def has_depth(frame: Frame) -> bool:
    return bool(frame.valid.mean() >= MIN_VALID_SHARE)


def has_same_pose(one: Frame, other: Frame) -> bool:
    first, second = one.map_from_camera, other.map_from_camera
    is_near = math.dist(first[:3, 3], second[:3, 3]) < STILL_M
    return one.camera == other.camera and is_near and turn_between(first, second) < STILL_RAD


def _patches(pixels: np.ndarray) -> np.ndarray:
    return cv2.erode(pixels.view(np.uint8), PATCH, borderValue=0).view(bool)
