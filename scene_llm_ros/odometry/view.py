"""A frame, cut down to what registration needs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.odometry.normals import normals_of
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

RANGE_M, FARTHEST_M = 6.0, 100.0  # farther depth is noisy, and says only that the way is clear
NEAREST_M = 0.1  # nearer depth is a finger, or the robot
BLURS_PX = (4.0, 2.0, 0.8)  # brightness is compared from coarse to fine
SURFACE_POINTS, EDGE_POINTS, FEATURES = 1200, 600, 600
# As shares of the background's range: what is nearer is thinned no further, and the cells that
# hold one sample each.
NEAR_SHARE, EDGE_CELL, FEATURE_CELL = 0.6, 0.02, 0.03
MIN_GRADIENT = 2.0  # grey levels a pixel. A weaker one may be noise
MIN_CONTRAST = 0.01  # a quarter of SIFT's usual, since rooms are plain and pictures blurred
NEIGHBOURS = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Features:
    rays: np.ndarray
    """(N, 2): x and y over z, strongest first."""
    depths_m: np.ndarray
    """0 where it is not known."""
    descriptors: np.ndarray
    """(N, 128), of unit length."""

    @property
    def points(self) -> np.ndarray:
        return np.column_stack([self.rays * self.depths_m[:, None], self.depths_m])

    def selected(self, kept: np.ndarray) -> Features:
        return Features(self.rays[kept], self.depths_m[kept], self.descriptors[kept])


@dataclass(frozen=True, eq=False)
class Samples:
    """What a keyframe keeps of its view, in its own optical frame."""

    points: np.ndarray
    normals: np.ndarray
    edges: np.ndarray
    """Points at which brightness changes."""
    brightness: np.ndarray
    """Of each edge point, at each of `BLURS_PX`."""
    features: Features

    def where(self, test: Callable[[np.ndarray], np.ndarray]) -> Samples:
        """`test` says which of some points, (N, 3), to keep."""
        surface, edges = test(self.points), test(self.edges)
        return Samples(
            self.points[surface],
            self.normals[surface],
            self.edges[edges],
            self.brightness[:, edges],
            self.features.selected(test(self.features.points)),
        )


class View:
    """Depth and brightness are about 160 pixels wide, and features are found at twice that."""

    def __init__(self, frame: Frame, up: np.ndarray | None = None) -> None:
        self.up = np.zeros(3) if up is None else np.divide(up, np.linalg.norm(up) + 1e-12)
        """By an IMU, in the optical frame. 0 if there is none."""
        reduced = frame.reduced(FARTHEST_M, NEAREST_M)
        self.stamp_ns, self._fine = frame.stamp_ns, reduced
        self.camera: Camera = reduced.camera.strided(2)
        depth_m = np.ascontiguousarray(cv2.medianBlur(reduced.depth_m, 5)[::2, ::2])
        self.depth_m = depth_m * (depth_m <= RANGE_M)
        self.free_m = cv2.erode(np.minimum(depth_m, RANGE_M), NEIGHBOURS, iterations=2)
        """How far each pixel is surely empty, even if a pose is a pixel or two out."""
        self.moving = np.zeros(depth_m.shape, bool)
        step = round(frame.camera.fx / reduced.camera.fx)
        grey = cv2.cvtColor(np.ascontiguousarray(frame.rgb), cv2.COLOR_RGB2GRAY)
        self._grey = np.ascontiguousarray(
            cv2.GaussianBlur(grey, (0, 0), 0.4 * step)[::step, ::step]
        )
        small = cv2.pyrDown(self._grey).astype(np.float32)
        self.shading = [_with_gradients(cv2.GaussianBlur(small, (0, 0), px)) for px in BLURS_PX]
        """For each of `BLURS_PX`, (H, W, 3): brightness, and its slopes across and down."""

    @cached_property
    def features(self) -> Features:
        camera = self._fine.camera
        sift = cv2.SIFT_create(FEATURES, contrastThreshold=MIN_CONTRAST)
        found, descriptors = sift.detectAndCompute(self._grey, None)
        if not found:
            return Features(np.zeros((0, 2)), np.zeros(0), np.zeros((0, 128), np.float32))
        order = np.argsort([-own.response for own in found])
        pixels, descriptors = cv2.KeyPoint_convert(found)[order].astype(float), descriptors[order]
        columns, rows = np.rint(pixels).astype(int).T
        return Features(
            (pixels - (camera.cx, camera.cy)) / (camera.fx, camera.fy),
            _foreground(self._fine.depth_m)[rows, columns].astype(float),
            np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1)),
        )

    @cached_property
    def _range_m(self) -> float:
        """That of the background."""
        readings_m = self.depth_m[(self.depth_m > 0) & ~self.moving]
        return float(np.quantile(readings_m, 0.8)) if len(readings_m) else RANGE_M

    def samples(self) -> Samples:
        """Spread evenly in space and not in the picture, so that a room outweighs a person who is
        near the camera."""
        rng = np.random.default_rng(0)
        points = self.camera.unproject(self.depth_m)
        normals, is_flat = normals_of(self.depth_m, self.camera)
        surface = np.flatnonzero(is_flat & ~self.moving)
        areas = np.clip(self.depth_m.ravel()[surface] / self._range_m, NEAR_SHARE, 1) ** 2
        # Each direction gets a say, or a wide floor would outvote all that stands on it.
        facings = np.rint(1.5 * normals.reshape(-1, 3)[surface] + 2).astype(int) @ (1, 5, 25)
        areas /= np.sqrt(np.bincount(facings)[facings])
        surface = surface[np.argsort(rng.random(len(surface)) / areas)[:SURFACE_POINTS]]
        # An outline belongs to the nearer surface.
        is_clear = cv2.dilate(self.moving.view(np.uint8), NEIGHBOURS, iterations=2) == 0
        near_m = _foreground(self.depth_m) * is_clear
        slopes = np.hypot(*np.moveaxis(self.shading[-1][..., 1:], -1, 0))
        ridges = (slopes > MIN_GRADIENT) & (slopes >= 0.8 * cv2.dilate(slopes, NEIGHBOURS))
        edges = rng.permutation(np.flatnonzero(ridges & (near_m > 0)))
        outline = self.camera.unproject(near_m).reshape(-1, 3)
        edges = edges[_spread(outline[edges], EDGE_CELL * self._range_m)[:EDGE_POINTS]]
        features = self.features.selected(self.features.depths_m > 0)
        inside, rows, columns = self.camera.project(features.points)
        features = features.selected(np.flatnonzero(inside)[is_clear[rows, columns]])
        return Samples(
            points.reshape(-1, 3)[surface],
            normals.reshape(-1, 3)[surface],
            outline[edges],
            np.array([own[..., 0].ravel()[edges] for own in self.shading]),
            features.selected(_spread(features.points, FEATURE_CELL * self._range_m)),
        )


def _spread(points: np.ndarray, cell_m: float) -> np.ndarray:
    """The rows of the first point in each cell, in order."""
    return np.sort(np.unique(cell_keys(np.floor(points / cell_m)), return_index=True)[1])


def _with_gradients(image: np.ndarray) -> np.ndarray:
    slopes = (cv2.Sobel(image, -1, *axes, scale=1 / 8) for axes in ((1, 0), (0, 1)))
    return cv2.merge([image, *slopes])


def _foreground(depth_m: np.ndarray) -> np.ndarray:
    """Each pixel's depth or, at a jump or a hole, the nearest reading beside it."""
    nearest = cv2.erode(np.where(depth_m > 0, depth_m, np.float32(np.inf)), NEIGHBOURS)
    is_own = (depth_m > 0) & (depth_m - nearest < depth_tolerance_m(depth_m))
    depth_m = np.where(is_own, depth_m, nearest)
    return np.where(depth_m <= RANGE_M, depth_m, np.float32(0))
