"""Carrying remembered objects into a new frame.

DEVA learns this step. With depth and a pose it is projection, which takes milliseconds and does
not care how long an object has been out of view.
"""

from collections.abc import Iterable
from itertools import compress

import numpy as np

from scene_llm_ros.geometry.images import grown, window_around
from scene_llm_ros.geometry.poses import transformed_by_axis
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

MIN_VISIBLE_PIXELS = 15
MAX_SPLAT_PX = 12


def propagate(objects: Iterable[SceneObject], frame: Frame) -> dict[int, np.ndarray]:
    """The mask of each object that can be seen in `frame`, by ID. Masks may overlap."""
    entries, masks = list(objects), {}
    for entry in compress(entries, frame.might_show([entry.box for entry in entries])[0]):
        if entry.voxels is not None:
            mask = Projection(entry.voxels, frame).mask()
            if np.count_nonzero(mask) >= MIN_VISIBLE_PIXELS:
                masks[entry.id] = mask
    return masks


class Projection:
    """Voxels compared with a frame's depth. The arrays have one item for each voxel in the
    image."""

    def __init__(self, voxels: Voxels, frame: Frame) -> None:
        self._voxels, self._frame = voxels, frame
        points = transformed_by_axis(frame.camera_from_map, voxels.points)
        self.in_image, self.rows, self.columns = frame.camera.project(points)
        self._depth_m = points[:, 2][self.in_image]
        measured_m = frame.depth_m.take(self.rows * frame.camera.width + self.columns)
        tolerance_m = depth_tolerance_m(self._depth_m) + voxels.size_m / 2
        self.visible = (measured_m > 0) & (np.abs(measured_m - self._depth_m) <= tolerance_m)
        self.seen_through = measured_m > self._depth_m + 2 * tolerance_m
        self._measured_m = measured_m

    def mask(self) -> np.ndarray:
        """The pixels whose depth agrees with the voxels."""
        return self._splat(self.visible) & self._frame.valid

    def silhouette(self) -> np.ndarray:
        """All unoccluded pixels of the object, whether or not their depth agrees."""
        unhidden = (self._measured_m == 0) | (self._measured_m > self._depth_m)
        return self._splat(self.visible | unhidden)

    def _splat(self, chosen: np.ndarray) -> np.ndarray:
        mask = np.zeros(self._frame.depth_m.shape, bool)
        rows, columns = self.rows[chosen], self.columns[chosen]
        if not len(rows):
            return mask
        mask[rows, columns] = True
        pitch_px = self._voxels.size_m * self._frame.camera.fx / self._depth_m[chosen].mean()
        reach = int(np.clip(np.ceil(0.7 * pitch_px), 1, MAX_SPLAT_PX))
        window = window_around(rows, columns, 2 * reach + 2)
        mask[window] = grown(grown(mask[window], reach + 1), -reach)
        return mask
