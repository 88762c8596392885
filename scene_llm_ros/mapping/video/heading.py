"""Which way the camera faces, from the turns that optical flow shows."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.mapping.video.flow import Warp

# A video does not say what its lens or its tilt is. These are usual, and a rough heading will do.
FOCAL_SIDES = 0.72  # of the image's longer side, which then spans 70 degrees
PITCH_RAD = math.radians(20)  # downward
LENS_ERROR = 0.12  # of the turn between two headings, for another focal length or pitch
STEP_ERROR = 0.25  # of each step's turn
CORNERS, LEAST_CORNERS = 200, 8
STILL_PX = 0.5
INLIER_PX = 0.7
REFINED_PX = 4.0  # a corner that Lucas-Kanade moves farther from the dense flow is in doubt
UNSEEN_RAD_S = 1.0  # how fast the camera may turn while it shows no corners
UP = np.array([0, -math.cos(PITCH_RAD), -math.sin(PITCH_RAD)])  # in the optical frame


class Heading(NamedTuple):
    yaw_rad: float = 0.0
    """To the left, and not wrapped."""
    variance: float = 0.0
    """It only grows, so that of a turn is the difference of two."""

    def after(self, warp: Warp, origins: np.ndarray) -> "Heading":
        """After a step, whose unrounded flow is `origins`."""
        if (turn_rad := _turn_rad(warp, origins)) is not None:
            return Heading(self.yaw_rad + turn_rad, self.variance + (STEP_ERROR * turn_rad) ** 2)
        step_s = (warp.frame.stamp_ns - warp.other.stamp_ns) / 1e9
        error_rad = UNSEEN_RAD_S * step_s + math.pi * (1 - float(warp.known.mean()))
        return Heading(self.yaw_rad, self.variance + error_rad**2)

    def after_cut(self) -> "Heading":
        return Heading(self.yaw_rad, self.variance + math.tau**2)

    def turn_from(self, other: "Heading") -> tuple[float, float]:
        """From -pi to pi, and its standard deviation."""
        turn_rad = self.yaw_rad - other.yaw_rad
        variance = abs(self.variance - other.variance) + (LENS_ERROR * turn_rad) ** 2
        return math.remainder(turn_rad, math.tau), math.sqrt(variance)


def on_image_plane(pixels: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """x and y of pixels, (N, 2), in focal lengths from the image's centre."""
    return np.asarray((pixels - np.divide(shape[::-1], 2)) / (FOCAL_SIDES * max(shape)))


def _turn_rad(warp: Warp, origins: np.ndarray) -> float | None:
    """By the essential matrix, since a step to the side shifts the picture as a turn does."""
    grey, other = warp.frame.grey, warp.other.grey
    corners = cv2.goodFeaturesToTrack(grey, CORNERS, 0.005, 6, mask=warp.known.view(np.uint8))
    if corners is None or len(corners) < LEAST_CORNERS:
        return None
    here = corners[:, 0]
    rough = origins[tuple(here[:, ::-1].astype(int).T)]
    if np.median(np.linalg.norm(rough - here, axis=1)) < STILL_PX:
        return 0.0
    there, found, _ = cv2.calcOpticalFlowPyrLK(
        grey, other, here, rough.copy(), None, None, (11, 11), 1, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
    )
    kept = (found[:, 0] > 0) & (np.linalg.norm(there - rough, axis=1) < REFINED_PX)
    if kept.sum() < LEAST_CORNERS:
        return None
    essential, _ = cv2.findEssentialMat(
        *(on_image_plane(own[kept], grey.shape) for own in (here, there)),
        np.eye(3),
        cv2.USAC_FAST,
        threshold=INLIER_PX / (FOCAL_SIDES * max(grey.shape)),
    )
    if essential is None:
        return None
    # It allows two rotations, which differ by half a turn.
    turns = (cv2.Rodrigues(own)[0][:, 0] for own in cv2.decomposeEssentialMat(essential[:3])[:2])
    return float(min(turns, key=lambda turn: turn @ turn) @ UP)
