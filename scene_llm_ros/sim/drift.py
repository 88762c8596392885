"""Odometry that drifts along a walk, and the SLAM system's correction at its end."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.poses import interpolated, inverse, pose_from, yaw_quaternion
from scene_llm_ros.sensors.frame import Frame

TURN_RAD_PER_M = math.radians(4)
HEADING = (0.8, 0.6, 0.0)
STEP_NS = 200_000_000


def with_drift(
    frames: Iterable[Frame], count: int, drift_m: float, first: int = 0, steps: int = 1
) -> Iterator[Frame]:
    """Drift builds up from frame `first` of `count` to the last.

    The camera then stands still while `map -> odom` takes the drift out, in `steps` frames.
    """
    true, pivot, drift = None, np.eye(4), np.eye(4)
    for index, true in enumerate(frames):
        if index <= first:
            pivot[:3, 3] = true.map_from_camera[:3, 3]
        so_far_m = drift_m * max(index - first, 0) / max(count - 1 - first, 1)
        turn = yaw_quaternion(TURN_RAD_PER_M * so_far_m)
        drift = pivot @ pose_from([so_far_m * part for part in HEADING], turn) @ inverse(pivot)
        yield replace(true, map_from_camera=drift @ true.map_from_camera, map_from_odom=np.eye(4))
    for step in range(1, steps + 1):
        if true is not None:
            correction = interpolated(np.eye(4), inverse(drift), step / steps)
            yield replace(
                true,
                stamp_ns=true.stamp_ns + step * STEP_NS,
                map_from_camera=correction @ drift @ true.map_from_camera,
                map_from_odom=correction,
            )
