"""One posed RGB-D image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import cv2
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.boxes import Box, vector
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.images import sharpness
from scene_llm_ros.geometry.poses import inverse, transformed, transformed_by_axis
from scene_llm_ros.sensors.light import balanced, white_gains

NORMAL_REACH_PX = 3  # normals are taken this far to each side, to get above depth noise
GEOMETRY_SIDE_PX = 320  # masks and points need no more; SAM's own masks are 128 across


@dataclass(frozen=True, eq=False)
class Frame:
    stamp_ns: int
    rgb: np.ndarray
    """(H, W, 3) uint8."""
    depth_m: np.ndarray
    """(H, W) float along the optical axis, aligned to `rgb`. 0, NaN or infinity is no reading."""
    camera: Camera
    map_from_camera: np.ndarray
    """4x4, from the optical frame to a map frame whose z is up."""
    map_from_odom: np.ndarray | None = None
    ignored: np.ndarray | None = None
    """(H, W) bool: pixels that show the robot itself, or anything else that is not to be mapped."""
    shapes: np.ndarray | None = None
    """(H, W) int, only in a view rendered from a scan: the object proposal that the scan's shape
    gives each pixel, numbered from 1, or else 0."""

    def __post_init__(self) -> None:
        shape = (self.camera.height, self.camera.width)
        check_color(self.rgb)
        if self.depth_m.dtype.kind != "f":
            raise InputError(f"Depth must be float metres, not {self.depth_m.dtype}.")
        if self.rgb.shape[:2] != shape or self.depth_m.shape != shape:
            raise InputError(
                f"Colour is {size_text(self.rgb.shape)}, depth is {size_text(self.depth_m.shape)} "
                f"and the calibration is for {size_text(shape)}. Use depth that is aligned to "
                "colour, and the colour camera's calibration."
            )
        if self.ignored is not None and (self.ignored.shape, self.ignored.dtype) != (shape, bool):
            raise InputError("The ignored pixels must be a boolean mask of the image's size.")
        if self.shapes is not None and (self.shapes.shape, self.shapes.dtype.kind) != (shape, "i"):
            raise InputError("The shapes must be signed integers, of the image's size.")
        if self.map_from_camera.shape != (4, 4) or not np.isfinite(self.map_from_camera).all():
            raise InputError("The camera's pose must be a finite 4x4 matrix.")

    def reduced(self, max_depth_m: float, min_depth_m: float = 0.0) -> Frame:
        """The smaller frame that geometry works on, with 0 wherever depth is absent, too far or
        ignored. What is too near is ignored."""
        step = -(-max(self.depth_m.shape) // GEOMETRY_SIDE_PX)
        usable = (self.depth_m > 0) & (self.depth_m <= max_depth_m)
        depth = np.where(usable, self.depth_m, 0).astype(np.float32)
        # Registering depth to colour leaves cracks a pixel wide, which would cut every surface up.
        closed = cv2.morphologyEx(depth, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        depth = np.where(usable, depth, closed)[::step, ::step]
        ignored = (depth > 0) & (depth < min_depth_m)
        if self.ignored is not None:
            ignored |= self.ignored[::step, ::step]
        return replace(
            self,
            rgb=np.ascontiguousarray(self.rgb[::step, ::step]),
            depth_m=np.where(ignored, np.float32(0), depth),
            camera=self.camera.strided(step),
            ignored=ignored if ignored.any() else None,
            shapes=None if self.shapes is None else self.shapes[::step, ::step].copy(),
        )

    def strided(self, step: int) -> Frame:
        """Every `step`th pixel of a reduced frame, in arrays of its own."""
        rgb, depth_m = (image[::step, ::step].copy() for image in (self.rgb, self.depth_m))
        camera = self.camera.strided(step)
        return replace(self, rgb=rgb, depth_m=depth_m, camera=camera, ignored=None, shapes=None)

    @cached_property
    def valid(self) -> np.ndarray:
        return self.depth_m > 0

    @cached_property
    def points(self) -> np.ndarray:
        """Each pixel in the map frame, (H, W, 3); meaningful where `valid`."""
        return self.sparse_points(1)

    def sparse_points(self, step: int) -> np.ndarray:
        """`points[::step, ::step]`, without the rest."""
        own = self.camera.strided(step).unproject(self.depth_m[::step, ::step])
        return transformed_by_axis(self.map_from_camera, own.reshape(-1, 3)).reshape(own.shape)

    @cached_property
    def normals(self) -> np.ndarray:
        """Unit normals in the map frame that face the camera, (H, W, 3); NaN without depth."""
        step, from_camera = NORMAL_REACH_PX, self.points - self.map_from_camera[:3, 3]
        points = np.where(self.valid, np.moveaxis(from_camera, -1, 0), np.nan).astype(np.float32)
        padded = np.pad(points, ((0, 0), (step, step), (step, step)), mode="edge")
        across = padded[:, step:-step, 2 * step :] - padded[:, step:-step, : -2 * step]
        down = padded[:, 2 * step :, step:-step] - padded[:, : -2 * step, step:-step]
        normals = down[[1, 2, 0]] * across[[2, 0, 1]] - down[[2, 0, 1]] * across[[1, 2, 0]]
        lengths = np.where(self.valid, np.sqrt((normals**2).sum(axis=0)) + 1e-12, np.nan)
        return np.moveaxis(normals / lengths, 0, -1)

    @cached_property
    def camera_from_map(self) -> np.ndarray:
        return inverse(self.map_from_camera)

    @cached_property
    def sharpness(self) -> float:
        return sharpness(self.rgb)

    @cached_property
    def white_gains(self) -> np.ndarray:
        return white_gains(self.rgb)

    def under_white_light(self, pixels: np.ndarray) -> np.ndarray:
        """The colours of a mask's pixels, (N, 3), corrected for white balance and exposure."""
        return balanced(self.rgb[pixels], self.white_gains)

    def might_show(self, boxes: Sequence[Box]) -> tuple[np.ndarray, np.ndarray]:
        """Whether each box may be in view, and the depth of its centre."""
        centres = np.array([box.center for box in boxes]).reshape(-1, 3)
        centres = transformed(self.camera_from_map, centres)
        return self.camera.might_see(centres, np.array([b.radius for b in boxes])), centres[:, 2]

    @cached_property
    def bounds(self) -> Box:
        """A box around the camera and all that it can see."""
        camera, reach_m = self.camera, float(self.depth_m.max()) + 0.2
        corners = [
            ((x - camera.cx) / camera.fx, (y - camera.cy) / camera.fy, 1)
            for x, y in product((0, camera.width), (0, camera.height))
        ]
        points = transformed(self.map_from_camera, reach_m * np.array([*corners, (0, 0, 0)]))
        low, high = points.min(axis=0), points.max(axis=0)
        return Box(vector((low + high) / 2), vector(high - low))


def check_color(rgb: np.ndarray) -> None:
    if rgb.ndim != 3 or rgb.shape[2] != 3 or rgb.dtype != np.uint8 or not rgb.size:
        raise InputError(f"Colour must be (H, W, 3) uint8, not {rgb.shape} {rgb.dtype}.")


def depth_tolerance_m(depth_m: np.ndarray) -> np.ndarray:
    """How far two readings of a surface may differ: pose error, and noise that grows with range."""
    return 0.025 + 0.02 * depth_m


def size_text(shape: tuple[int, ...]) -> str:
    return "x".join(map(str, shape[1::-1]))
