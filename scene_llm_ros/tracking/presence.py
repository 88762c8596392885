"""What one frame says about whether a remembered object is still in its place."""

import math
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

SAMPLES = 160
MIN_RADIUS_PX = 4.0  # of anything smaller, depth shows too little
ENOUGH = 0.3  # of an object must be seen, or seen through, for a frame to say anything
SLACK = 0.7  # of the depth tolerance: how far to the side a poor pose may put the object
SAME_SIDE = math.cos(math.radians(20))
LARGE_M, SPARSE = 0.25, 3.0
OTHER_HUE, OTHER_BRIGHTNESS = 0.17, 0.55  # in the log of a channel. Exposure changes them less
DARK = 25.0  # is added to a channel, as the hue of a dark pixel is noise
SHIFTS = np.array(sorted(product((-1, -0.5, 0, 0.5, 1), repeat=2), key=lambda s: math.hypot(*s)))


@dataclass(frozen=True)
class Look:
    """Shares of an object's voxels. The rest are hidden, out of view, or have no depth."""

    same: float = 0.0
    """There is a surface of the same colour."""
    recolored: float = 0.0
    """There is a surface of another colour, as where a flat thing lay."""
    empty: float = 0.0
    """The camera sees through to something behind."""

    @property
    def is_there(self) -> bool:
        return self.same >= ENOUGH / 2 and self.same >= 2 * (self.empty + self.recolored)

    @property
    def is_solid(self) -> bool:
        """Whatever the light."""
        return self.same + self.recolored >= max(ENOUGH, 4 * self.empty)

    @property
    def is_gone(self) -> bool:
        return self.empty >= ENOUGH and self.empty + self.recolored >= 1.2 * self.same

    @property
    def is_unlike(self) -> bool:
        return self.empty + self.recolored >= max(1.5 * ENOUGH, 2 * self.same)


class Witness:
    """One frame, asked about one object at a time."""

    def __init__(self, frame: Frame) -> None:
        self._frame, self._camera_from_map = frame, inverse(frame.map_from_camera)
        # 0 beside a pixel with no reading, since a dark or thin thing may be what causes that.
        self._nearest_m = cv2.erode(frame.depth_m, np.ones((3, 3), np.uint8))

    def look(self, entry: SceneObject) -> Look:
        """The kindest reading that a slightly wrong pose allows."""
        camera, voxels = self._frame.camera, entry.voxels
        centre = transformed(self._camera_from_map, np.array(entry.box.center))
        small = entry.box.radius * camera.fx < MIN_RADIUS_PX * centre[2]
        if voxels is None or small or not camera.might_see(centre, entry.box.radius):
            return Look()
        chosen = voxels.spread(SAMPLES)
        points = transformed(self._camera_from_map, voxels.points[chosen])
        colors = voxels.colors[chosen]
        (direct,) = self._looks(points, colors, SHIFTS[:1])
        if not (direct.is_gone or direct.is_unlike):
            return direct
        if not self._shares_rays(entry):
            return Look()
        slack_m = SLACK * depth_tolerance_m(np.maximum(centre[2], 0.0))
        looks = self._looks(points, colors, slack_m * SHIFTS)
        best = max(looks, key=lambda look: look.same - look.empty / 4)
        # Leaves and legs are partly seen through from any new side.
        sparse = entry.box.radius > LARGE_M and best.same > best.empty / SPARSE
        return Look() if sparse and best.is_gone else best

    def _shares_rays(self, entry: SceneObject) -> bool:
        """A depth that was guessed wrongly is seen through from any other side."""
        if entry.guessed_from is None:
            return True
        eyes = np.array([entry.guessed_from, self._frame.map_from_camera[:3, 3]])
        then, now = eyes - entry.box.center
        return bool(then @ now >= SAME_SIDE * np.linalg.norm(then) * np.linalg.norm(now))

    def _looks(self, points: np.ndarray, colors: np.ndarray, shifts_m: np.ndarray) -> list[Look]:
        shifted = (points + np.pad(shifts_m, ((0, 0), (0, 1)))[:, None]).reshape(-1, 3)
        inside, rows, columns = self._frame.camera.project(shifted)
        shift, voxel = np.divmod(np.flatnonzero(inside), len(points))
        depth_m = points[voxel, 2]
        tolerance_m = depth_tolerance_m(depth_m)
        solid = np.abs(self._frame.depth_m[rows, columns] - depth_m) <= tolerance_m
        empty = self._nearest_m[rows, columns] > depth_m + tolerance_m
        change = np.log((self._frame.rgb[rows, columns] + DARK) / (colors[voxel] + DARK))
        level = change.mean(axis=1, keepdims=True)
        other = (np.abs(change - level) > OTHER_HUE) | (np.abs(level) > OTHER_BRIGHTNESS)
        recolored = solid & other.any(axis=1)
        kinds = (solid & ~recolored, recolored, empty)
        shares = np.stack([np.bincount(shift, kind, len(shifts_m)) for kind in kinds], axis=1)
        return [Look(*row) for row in (shares / len(points)).tolist()]
