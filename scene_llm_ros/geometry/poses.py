"""Rigid transforms as 4x4 matrices, named `a_from_b`. Quaternions are x, y, z, w, as in ROS."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

BODY_FROM_OPTICAL = np.array([[0.0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
"""A body frame has x forward and z up, and an optical one z forward and y down (REP 103)."""


def pose_from(position: Sequence[float], quaternion: Sequence[float]) -> np.ndarray:
    """Raises ValueError unless every number is finite and the quaternion is not zero."""
    if not np.isfinite([*position, *quaternion]).all():
        raise ValueError("a pose holds NaN or infinity")
    pose = np.eye(4)
    pose[:3, :3] = Rotation.from_quat(quaternion).as_matrix()
    pose[:3, 3] = position
    return pose


def pose_of(position: Any, rotation: Any) -> np.ndarray:
    """From the two parts of a ROS `Pose` or `Transform`."""
    return pose_from(
        (position.x, position.y, position.z), (rotation.x, rotation.y, rotation.z, rotation.w)
    )


def quaternion_of(pose: np.ndarray) -> np.ndarray:
    return Rotation.from_matrix(pose[:3, :3]).as_quat()


def yaw_quaternion(yaw: float) -> tuple[float, float, float, float]:
    return 0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)


def looking(position: Sequence[float] | np.ndarray, yaw: float, pitch: float) -> np.ndarray:
    """`map_from_camera` for a camera that is held level. Pitch is downward."""
    body = pose_from(tuple(position), Rotation.from_euler("ZY", [yaw, pitch]).as_quat())
    return body @ BODY_FROM_OPTICAL


def turn_between(one: np.ndarray, other: np.ndarray) -> float:
    """The angle between two poses' rotations, in radians."""
    return math.acos(np.clip(((one[:3, :3] * other[:3, :3]).sum() - 1) / 2, -1, 1))


def heading(pose: np.ndarray, forward_axis: int = 0) -> tuple[float, float, float, float]:
    """x, y, z and yaw. Forward is axis 0 for a body frame and 2 for an optical one."""
    x, y, z = pose[:3, 3].tolist()
    return x, y, z, math.atan2(pose[1, forward_axis], pose[0, forward_axis])


def inverse(pose: np.ndarray) -> np.ndarray:
    result = np.eye(4)
    result[:3, :3] = pose[:3, :3].T
    result[:3, 3] = -pose[:3, :3].T @ pose[:3, 3]
    return result


def transformed(pose: np.ndarray, points: np.ndarray) -> np.ndarray:
    return points @ pose[:3, :3].T + pose[:3, 3]


def transformed_by_axis(pose: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Like `transformed` for (N, 3), but column-major, which is several times faster to work on."""
    moved = pose[:3, :3] @ points.T
    moved += pose[:3, 3:]
    return moved.T


def interpolated(start: np.ndarray, end: np.ndarray, share: float) -> np.ndarray:
    turn = Rotation.from_matrix(start[:3, :3].T @ end[:3, :3]).as_rotvec()
    pose = np.eye(4)
    pose[:3, :3] = start[:3, :3] @ Rotation.from_rotvec(share * turn).as_matrix()
    pose[:3, 3] = start[:3, 3] + share * (end[:3, 3] - start[:3, 3])
    return pose
