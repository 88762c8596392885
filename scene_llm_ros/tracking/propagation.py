"""Carrying remembered objects into a new frame.

DEVA learns this step. With depth and a pose it is projection, which takes milliseconds and does
not care how long an object has been out of view.
"""

from collections.abc import Iterable
from typing import Protocol

import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

MIN_VISIBLE_PIXELS = 15
MAX_SPLAT_PX = 12


class Propagator(Protocol):
    def propagate(self, objects: Iterable[SceneObject], frame: Frame) -> dict[int, np.ndarray]:
        """The mask of each object that can be seen in `frame`, by ID. Masks may overlap."""


class GeometricPropagator:
    def propagate(self, objects: Iterable[SceneObject], frame: Frame) -> dict[int, np.ndarray]:
        camera_from_map = inverse(frame.map_from_camera)
        masks = {}
        for entry in objects:
            centre = transformed(camera_from_map, np.array(entry.box.center))
            if entry.voxels is None or not frame.camera.might_see(centre, entry.box.radius):
                continue
            mask = Projection(entry.voxels, frame).mask()
            if np.count_nonzero(mask) >= MIN_VISIBLE_PIXELS:
                masks[entry.id] = mask
        return masks


class Projection:
    """Voxels set against a frame's depth. Its arrays have one item for each voxel in the image."""

    def __init__(self, voxels: Voxels, frame: Frame) -> None:
        self._voxels, self._frame = voxels, frame
        points = transformed(inverse(frame.map_from_camera), voxels.points)
        self.in_image, self.rows, self.columns = frame.camera.project(points)
        self._depth_m = points[self.in_image, 2]
        measured_m = frame.depth_m[self.rows, self.columns]
        tolerance_m = depth_tolerance_m(self._depth_m) + voxels.size_m / 2
        self.visible = (measured_m > 0) & (np.abs(measured_m - self._depth_m) <= tolerance_m)
        self.seen_through = measured_m > self._depth_m + 2 * tolerance_m

    def mask(self) -> np.ndarray:
        mask = np.zeros(self._frame.depth_m.shape, bool)
        mask[self.rows[self.visible], self.columns[self.visible]] = True
        if not self.visible.any():
            return mask
        pitch_px = self._voxels.size_m * self._frame.camera.fx / self._depth_m[self.visible].mean()
        reach = int(np.clip(np.ceil(0.7 * pitch_px), 1, MAX_SPLAT_PX))
        return grown(grown(mask, reach + 1), -reach) & self._frame.valid
