"""Finding people, and whatever else moves, so that no keyframe is made of them.

A surface is moving if part of it stands where the camera has just seen free space. It is then
followed from view to view, until it has kept still for a while.
"""

from collections.abc import Iterable
from functools import cached_property

import cv2
import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.odometry.registration import meet
from scene_llm_ros.odometry.view import NEIGHBOURS, View
from scene_llm_ros.sensors.frame import depth_tolerance_m

SEEN_THROUGH = 3.0  # in depth tolerances: a point with a reading this far behind it has moved
CREASE_REACH_PX = 3
# Surfaces part where inverse depth bends this much, as at a foot on a floor, and more than a fold.
CREASE_PER_M, FOLD_M = 0.012, 0.03
MIN_INTRUDING_PX, INTRUDING_SHARE = 25, 0.08  # of a surface
CARRIED_SHARE = 0.4  # of a surface, that must be where a moving one was
STEP_PX, STEP_M = 7, 0.3  # how far it may have gone since
MEMORY_S = 1.0
MOST_MOVING = 0.75  # if more of a view seems to move, it is the pose that is wrong


def is_seen_through(points: np.ndarray, camera: Camera, free_m: np.ndarray) -> np.ndarray:
    read_m = meet(points, camera, free_m.astype(np.float32, copy=False))[2]
    return (read_m > 0) & (read_m - points[:, 2] > SEEN_THROUGH * depth_tolerance_m(read_m))


class Movers:
    """Sets one view's `moving`."""

    def __init__(self, view: View, before: "Movers | None") -> None:
        self.view, self._left_s = view, np.zeros_like(view.depth_m)
        """How much longer each pixel counts as moving."""
        if before is None or before.view.camera != view.camera or not before.view.moving.any():
            return
        was_m, left_s = (
            cv2.dilate(own * before.view.moving, NEIGHBOURS, iterations=STEP_PX)
            for own in (before.view.depth_m, before._left_s)
        )
        left_s -= abs(view.stamp_ns - before.view.stamp_ns) / 1e9
        is_carried = (left_s > 0) & (np.abs(view.depth_m - was_m) < STEP_M)
        self._mark(is_carried, CARRIED_SHARE, left_s[is_carried])

    def compare(self, others: Iterable[tuple[np.ndarray, Camera, np.ndarray]]) -> None:
        """Each of `others` is `other_from_view`, that view's camera, and its free space."""
        view = self.view
        points = view.camera.unproject(view.depth_m).reshape(-1, 3)
        intruding = np.zeros(len(points), bool)
        for pose, camera, free_m in others:
            intruding |= is_seen_through(transformed(pose, points), camera, free_m)
        intruding = intruding.reshape(view.depth_m.shape) & (view.depth_m > 0)
        self._mark(intruding, INTRUDING_SHARE, np.full(intruding.sum(), MEMORY_S))

    def _mark(self, pixels: np.ndarray, share: float, left_s: np.ndarray) -> None:
        """Marks each surface that has this share of its pixels among `pixels`."""
        if len(left_s) < MIN_INTRUDING_PX:
            return
        labels, view = self._surfaces, self.view
        sizes = np.bincount(labels.ravel())
        counts, sums_s = (np.bincount(labels[pixels], own, len(sizes)) for own in (None, left_s))
        is_moving = counts >= np.maximum(share * sizes, MIN_INTRUDING_PX)
        is_moving[0] = False
        own_m, own_s = (  # grown back over the creases around it
            cv2.dilate(
                np.float32(own * is_moving[labels]), NEIGHBOURS, iterations=CREASE_REACH_PX + 1
            )
            for own in (view.depth_m, (sums_s / np.maximum(counts, 1))[labels])
        )
        is_own = (view.depth_m > 0) & (np.abs(view.depth_m - own_m) < STEP_M)
        marked_s = np.maximum(self._left_s, own_s * is_own)
        most = MOST_MOVING * np.count_nonzero(view.depth_m)
        if np.count_nonzero(marked_s) >= most:  # someone's surface has run into a table's
            marked_s = np.maximum(self._left_s, own_s * pixels)
        if np.count_nonzero(marked_s) < most:
            self._left_s, view.moving = marked_s, marked_s > 0

    @cached_property
    def _surfaces(self) -> np.ndarray:
        """A label for each smooth surface, and 0 between them."""
        depth_m, reach = self.view.depth_m, CREASE_REACH_PX
        nearness = np.divide(1, depth_m, np.zeros_like(depth_m), where=depth_m > 0)
        kernel = np.zeros((1, 2 * reach + 1), np.float32)
        kernel[0, [0, reach, -1]] = 1, -2, 1
        bends = np.maximum(*(cv2.filter2D(nearness, -1, own) for own in (kernel, kernel.T)))
        is_smooth = (depth_m > 0) & (bends < np.maximum(CREASE_PER_M, FOLD_M * nearness**2))
        return cv2.connectedComponents(is_smooth.view(np.uint8), connectivity=4)[1]
