"""One colour image, with no depth and no pose."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from scene_llm_ros.geometry.images import resized, sharpness
from scene_llm_ros.sensors.frame import GEOMETRY_SIDE_PX, Frame, check_color

EDGE_LEVELS = 20  # of 255: a smaller range around a pixel is noise or shading
LEAST_SIDE_PX = 64  # optical flow needs a few levels of its pyramid


@dataclass(frozen=True, eq=False)
class VideoFrame:
    stamp_ns: int
    rgb: np.ndarray
    """(H, W, 3) uint8, upright."""

    def __post_init__(self) -> None:
        check_color(self.rgb)

    @property
    def size_px(self) -> tuple[int, int]:
        """Width and height."""
        return self.rgb.shape[1], self.rgb.shape[0]

    def reduced(self) -> VideoFrame:
        """The smaller frame that masks and flow have."""
        scale = GEOMETRY_SIDE_PX / max(self.size_px)
        width, height = (max(round(side * scale), LEAST_SIDE_PX) for side in self.size_px)
        return VideoFrame(self.stamp_ns, resized(self.rgb, width, height))

    @cached_property
    def grey(self) -> np.ndarray:
        return cv2.cvtColor(self.rgb, cv2.COLOR_RGB2GRAY)

    @cached_property
    def edges(self) -> np.ndarray:
        """The range of grey levels around each pixel."""
        return cv2.morphologyEx(self.grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))

    @cached_property
    def sharpness(self) -> float:
        return sharpness(self.rgb)


class Photo(VideoFrame):
    """A picture that does not follow from the one before it."""


AnyFrame = Frame | VideoFrame
