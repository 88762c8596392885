"""A real lens: a pinhole camera, and its distortion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.camera import Camera

FISHEYE_MODELS = ("equidistant", "fisheye")
POLYNOMIAL_MODELS = ("", "plumb_bob", "rational_polynomial")
POLYNOMIAL_COUNTS = (4, 5, 8, 12, 14)  # as many coefficients as OpenCV takes
SAME_SHAPE = 0.02  # how far two aspect ratios may differ, as 848x480 and 1280x720 do


@dataclass(frozen=True)
class Lens:
    camera: Camera
    distortion: tuple[float, ...] = ()
    """OpenCV's coefficients. Empty means none."""
    is_fisheye: bool = False

    @classmethod
    def of(cls, camera: Camera, model: str, coefficients: Sequence[float]) -> Lens:
        """`model` is as in a `CameraInfo`."""
        distortion, name = tuple(map(float, coefficients)), model.lower()
        if not np.isfinite(distortion).all():
            raise InputError("The calibration's distortion holds NaN or infinity.")
        if name in FISHEYE_MODELS:
            return cls(camera, (*distortion, 0.0, 0.0, 0.0, 0.0)[:4], is_fisheye=True)
        if not any(distortion):
            return cls(camera)
        known = name in POLYNOMIAL_MODELS or "brown conrady" in name  # RealSense's own name for it
        if not known or len(distortion) not in POLYNOMIAL_COUNTS:
            raise InputError(
                f"The distortion model {model!r} with {len(distortion)} coefficients is not known. "
                "Use plumb_bob, rational_polynomial or equidistant, or rectified images."
            )
        return cls(camera, distortion)

    @classmethod
    def from_info(cls, info: Any, rectified: bool) -> Lens:
        """From a `CameraInfo`. ROS 1 names its arrays in capitals."""
        k, d, p = (getattr(info, name if hasattr(info, "k") else name.upper()) for name in "kdp")
        if rectified and p[0]:
            k = np.reshape(p, (3, 4))[:, :3].ravel()
        camera, roi = Camera.from_matrix(info.width, info.height, k), info.roi
        if roi.width and roi.height:
            cx, cy = camera.cx - roi.x_offset, camera.cy - roi.y_offset
            camera = replace(camera, width=roi.width, height=roi.height, cx=cx, cy=cy)
        return cls(camera) if rectified else cls.of(camera, info.distortion_model, d)

    def suits(self, image: np.ndarray) -> bool:
        """Whether the image matches this calibration, up to scale."""
        ratio = image.shape[1] * self.camera.height / (image.shape[0] * self.camera.width)
        return abs(ratio - 1) < SAME_SHAPE

    def sized_for(self, image: np.ndarray) -> Lens:
        return replace(self, camera=self.camera.resized(image.shape[1], image.shape[0]))

    def straightened(self, image: np.ndarray) -> np.ndarray:
        """Undistorts the image. Depth is never interpolated across an edge, nor filled in."""
        if not self.distortion:
            return image
        if image.ndim == 2:
            return cv2.remap(image, *_sources(self), cv2.INTER_NEAREST)
        return cv2.remap(image, *_sources(self), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


@lru_cache(4)
def _sources(lens: Lens) -> tuple[np.ndarray, np.ndarray]:
    """For each undistorted pixel, its column and row in the distorted image."""
    matrix, size = np.reshape(lens.camera.matrix, (3, 3)), (lens.camera.width, lens.camera.height)
    make = (cv2.fisheye if lens.is_fisheye else cv2).initUndistortRectifyMap
    return make(matrix, np.array(lens.distortion), np.eye(3), matrix, size, cv2.CV_32FC1)
