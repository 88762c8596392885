"""Which way is up, by an accelerometer."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.sensors.transforms import TransformError

GRAVITY = 9.81
STEADY_SHARE = 0.15  # a reading further from gravity than this is of a jolt, or in other units
WINDOW_NS = 150_000_000  # on each side of a frame: long enough to average a hand's tremor away
KEPT = 2000  # readings: five seconds' worth at 400 Hz


class Accelerometer:
    """Takes `sensor_msgs/Imu`, which at rest reads gravity's size, upwards (REP 145)."""

    def __init__(self) -> None:
        self._readings: deque[tuple[int, float, float, float]] = deque(maxlen=KEPT)
        self._frame = ""

    def add(self, imu: Any) -> None:
        force, self._frame = imu.linear_acceleration, imu.header.frame_id
        self._readings.append((stamp_ns(imu), force.x, force.y, force.z))

    def up(self, at_ns: int, camera_from: Callable[[str], np.ndarray]) -> np.ndarray | None:
        """In the camera's optical frame. None without steady readings, and TF for them."""
        near = [force for stamp, *force in self._readings if abs(stamp - at_ns) < WINDOW_NS]
        if (
            not near
            or not abs(np.linalg.norm(mean := np.mean(near, 0)) / GRAVITY - 1) < STEADY_SHARE
        ):
            return None
        try:
            return camera_from(self._frame)[:3, :3] @ mean
        except TransformError:
            return None
