"""Jumps of the map frame, as when a robot localises."""

import math

import numpy as np

from scene_llm_ros.geometry.poses import inverse, turn_between
from scene_llm_ros.sensors.frame import Frame

JUMP_M, TURN_M = 0.3, 1.7  # a radian counts as this many metres, so ten degrees are a jump too
FASTEST_M_PER_S = 3.0


def jump_between(before: Frame, after: Frame) -> np.ndarray | None:
    """`new_map_from_old`, if it jumped. Without odometry, only an impossible speed shows that."""
    if (one := before.map_from_odom) is not None and (other := after.map_from_odom) is not None:
        jump = other @ inverse(one)
        return jump if size_m(jump, before) > JUMP_M else None
    moved_m = math.dist(before.map_from_camera[:3, 3], after.map_from_camera[:3, 3])
    if moved_m > JUMP_M + FASTEST_M_PER_S * abs(after.stamp_ns - before.stamp_ns) / 1e9:
        return after.map_from_camera @ before.camera_from_map
    return None


def undoes(before: Frame, after: Frame, today_from_saved: np.ndarray) -> bool:
    """Whether the map frame has just jumped to the saved scene's own, or near it."""
    if (jump := jump_between(before, after)) is None:
        return False
    return size_m(jump @ today_from_saved, after) < size_m(today_from_saved, after) / 2


def size_m(move: np.ndarray, frame: Frame) -> float:
    """Measured at the camera, since the origin may be far away."""
    pose = frame.map_from_camera
    moved = move @ pose
    return max(math.dist(moved[:3, 3], pose[:3, 3]), TURN_M * turn_between(moved, pose))
