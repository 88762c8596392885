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
from scene_llm_ros.tracking.evidence import CLEAR_LOGITS, Shares, presence

SAMPLES = 160
MIN_RADIUS_PX = 4.0  # depth shows too little of anything smaller
SLACK = 0.7  # the sideways pose error that is allowed, as a share of the depth tolerance
FOUND = 0.1  # the share of an object that must differ to try shifts, and be seen to accept one
SAME_SIDE = math.cos(math.radians(20))
OTHER_HUE, OTHER_BRIGHTNESS = 0.17, 0.55  # in the log of a channel. Exposure changes them less
DARK = 25.0  # added to each channel, since the hue of a dark pixel is noise
LOGS = np.log(np.arange(256) + DARK)
STEPS = (-1, -0.5, 0, 0.5, 1)
SHIFTS = np.array(sorted(product(STEPS, STEPS, [0]), key=lambda shift: math.hypot(*shift)))
UNSEEN = Shares(0.0, 0.0, 0.0, 0.0)

Sample = tuple[np.ndarray, np.ndarray]
"""Some of an object's voxels in the camera's frame, and their colours."""


@dataclass(frozen=True)
class Presence:
    shares: Shares = UNSEEN
    as_seen: float = 0.0
    """The log-odds that the frame gives for the object being in its place."""
    in_any_light: float = 0.0
    """The same, if its colours may have changed, as a screen's do."""

    @property
    def is_there(self) -> bool:
        return self.as_seen >= CLEAR_LOGITS

    @property
    def is_unlike(self) -> bool:
        return self.as_seen <= -CLEAR_LOGITS

    @property
    def is_solid(self) -> bool:
        return self.in_any_light >= CLEAR_LOGITS

    @property
    def is_gone(self) -> bool:
        return self.in_any_light <= -CLEAR_LOGITS


class PresenceCheck:
    """Tests remembered objects against one frame."""

    def __init__(self, frame: Frame, has_color: bool = True) -> None:
        self._frame, self._has_color = frame, has_color
        # This is 0 beside a pixel with no reading, which a dark or thin object may have caused.
        self._nearest_m = cv2.erode(frame.depth_m, np.ones((3, 3), np.uint8))

    def look(self, entry: SceneObject) -> Presence:
        return self.looks([entry])[0]

    def looks(self, entries: Sequence[SceneObject]) -> list[Presence]:
        """For each object, the most favourable result that a small pose error allows."""
        frame, samples = self._frame, {}
        in_view, depths_m = frame.might_show([entry.box for entry in entries])
        for row in np.flatnonzero(in_view).tolist():
            large = entries[row].box.radius * frame.camera.fx >= MIN_RADIUS_PX * depths_m[row]
            if (voxels := entries[row].voxels) is not None and large:
                chosen = voxels.spread(SAMPLES)
                points = transformed(frame.camera_from_map, voxels.points[chosen])
                samples[row] = points, voxels.colors[chosen]
        looks = [Presence()] * len(entries)
        for row, shares in zip(samples, self._direct(list(samples.values())), strict=True):
            entry = entries[row]
            if shares.empty + shares.recolored > max(shares.same / 2, FOUND):
                shares = self._best_over_shifts(entry, samples[row], depths_m[row])
            relit = shares._replace(same=shares.solid * self._has_color, recolored=0.0)
            looks[row] = Presence(shares, presence(entry, shares), presence(entry, relit))
        return looks

    def _best_over_shifts(self, entry: SceneObject, sample: Sample, depth_m: np.ndarray) -> Shares:
        if not self._is_seen_from_same_side(entry):
            return UNSEEN
        (points, colors), slack_m = sample, SLACK * depth_tolerance_m(np.maximum(depth_m, 0.0))
        tried = self._direct([(points + shift, colors) for shift in slack_m * SHIFTS])
        best = max(tried, key=lambda shares: shares.solid - shares.recolored - shares.empty / 4)
        if best.solid - best.recolored < FOUND:
            # A shift into the table is no evidence for the object.
            return sorted(tried, key=lambda shares: shares.empty)[len(tried) // 2]
        return best

    def _is_seen_from_same_side(self, entry: SceneObject) -> bool:
        """Whether the view is from about the same side. A guessed depth looks wrong from
        any other."""
        if entry.guessed_from is None:
            return True
        eyes = np.array([entry.guessed_from, self._frame.map_from_camera[:3, 3]])
        then, now = eyes - entry.box.center
        return bool(then @ now >= SAME_SIDE * np.linalg.norm(then) * np.linalg.norm(now))

    def _direct(self, samples: list[Sample]) -> list[Shares]:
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
        on, colored = owners[solid], self._has_color
        kinds = on, on[~other & colored], on[other & colored], owners[empty]
        shares = np.stack([np.bincount(kind, minlength=len(counts)) / counts for kind in kinds], 1)
        return [Shares(*row) for row in shares.tolist()]


def _differs(now: np.ndarray, then: np.ndarray) -> np.ndarray:
    return differs_in_logs(LOGS.take(now.T) - LOGS.take(then.T))


def differs_in_logs(change: np.ndarray) -> np.ndarray:
    """Which changes of `LOGS`, (3, N), are more than light and exposure make."""
    level = change.mean(axis=0)
    return (np.abs(change - level).max(axis=0) > OTHER_HUE) | (np.abs(level) > OTHER_BRIGHTNESS)
