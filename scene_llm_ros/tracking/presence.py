"""What one frame says about whether a remembered object is still in its place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m
from scene_llm_ros.sensors.light import balanced

SAMPLES = 160
MIN_RADIUS_PX = 4.0  # of anything smaller, depth shows too little
ENOUGH = 0.3  # of an object must be seen, or seen through, for a frame to say anything
SLACK = 0.7  # of the depth tolerance: how far to the side a poor pose may put the object
SAME_SIDE = math.cos(math.radians(20))
FLAT_M = 0.12  # a thicker thing shows in depth when it goes
LARGE_M, SPARSE = 0.25, 3.0
OTHER_HUE, OTHER_BRIGHTNESS = 0.17, 0.55  # in the log of a channel. Exposure changes them less
DARK = 25.0  # is added to a channel, as the hue of a dark pixel is noise
LOGS = np.log(np.arange(256) + DARK)
STEPS = (-1, -0.5, 0, 0.5, 1)
SHIFTS = np.array(sorted(product(STEPS, STEPS, [0]), key=lambda shift: math.hypot(*shift)))

Sample = tuple[np.ndarray, np.ndarray]
"""Some of an object's voxels in the camera's frame, and their colours."""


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
    def is_plainly_gone(self) -> bool:
        return self.empty >= 2 * ENOUGH and self.same < ENOUGH / 6

    @property
    def is_unlike(self) -> bool:
        return self.empty + self.recolored >= max(1.5 * ENOUGH, 2 * self.same)


class Witness:
    """One frame, asked about one object at a time."""

    def __init__(self, frame: Frame, has_color: bool = True) -> None:
        self._frame, self._has_color = frame, has_color
        # 0 beside a pixel with no reading, since a dark or thin thing may be what causes that.
        self._nearest_m = cv2.erode(frame.depth_m, np.ones((3, 3), np.uint8))

    def look(self, entry: SceneObject) -> Look:
        return self.looks([entry])[0]

    def looks(self, entries: Sequence[SceneObject]) -> list[Look]:
        """For each, the kindest reading that a slightly wrong pose allows."""
        frame, samples = self._frame, {}
        in_view, depths_m = frame.might_show([entry.box for entry in entries])
        for row in np.flatnonzero(in_view).tolist():
            large = entries[row].box.radius * frame.camera.fx >= MIN_RADIUS_PX * depths_m[row]
            if (voxels := entries[row].voxels) is not None and large:
                chosen = voxels.spread(SAMPLES)
                points = transformed(frame.camera_from_map, voxels.points[chosen])
                samples[row] = points, voxels.colors[chosen]
        looks = [Look()] * len(entries)
        for row, look in zip(samples, self._direct(list(samples.values())), strict=True):
            doubted = look.is_gone or look.is_unlike
            looks[row] = (
                self._kindest(entries[row], samples[row], depths_m[row]) if doubted else look
            )
        return looks

    def _kindest(self, entry: SceneObject, sample: Sample, depth_m: np.ndarray) -> Look:
        if not self._shares_rays(entry):
            return Look()
        (points, colors), slack_m = sample, SLACK * depth_tolerance_m(np.maximum(depth_m, 0.0))
        looks = self._direct([(points + shift, colors) for shift in slack_m * SHIFTS])
        best = max(looks, key=lambda look: look.same - look.empty / 4)
        if best.same < ENOUGH / 3:  # no shift finds it, and one into the table explains nothing
            return sorted(looks, key=lambda look: look.empty)[len(looks) // 2]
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

    def _direct(self, samples: list[Sample]) -> list[Look]:
        if not samples:
            return []
        frame, counts = self._frame, np.array([len(points) for points, _ in samples])
        points, colors = map(np.concatenate, zip(*samples, strict=True))
        inside, rows, columns = frame.camera.project(points)
        seen, pixels = np.flatnonzero(inside), rows * frame.camera.width + columns
        owners, depth_m = np.arange(len(counts)).repeat(counts)[seen], points[seen, 2]
        tolerance_m = depth_tolerance_m(depth_m)
        solid = np.abs(frame.depth_m.take(pixels) - depth_m) <= tolerance_m
        empty = self._nearest_m.take(pixels) > depth_m + tolerance_m
        now, then = frame.rgb.reshape(-1, 3).take(pixels[solid], 0), colors.take(seen[solid], 0)
        # Stored colours are under white light, and either estimate of the light may be poor.
        other = _differs(now, then) & _differs(balanced(now, frame.white_gains), then)
        other &= self._has_color
        kinds = owners[solid][~other], owners[solid][other], owners[empty]
        shares = np.stack([np.bincount(kind, minlength=len(counts)) / counts for kind in kinds], 1)
        return [Look(*row) for row in shares.tolist()]


def _differs(now: np.ndarray, then: np.ndarray) -> np.ndarray:
    change = LOGS.take(now.T) - LOGS.take(then.T)
    level = change.mean(axis=0)
    return (np.abs(change - level).max(axis=0) > OTHER_HUE) | (np.abs(level) > OTHER_BRIGHTNESS)
