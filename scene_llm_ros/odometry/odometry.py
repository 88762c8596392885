"""Poses for a camera that has none, frame by frame."""

import logging
from dataclasses import replace

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.odometry.gravity import find_level
from scene_llm_ros.odometry.tracker import Placement, Tracker
from scene_llm_ros.odometry.view import View
from scene_llm_ros.sensors.frame import Frame

PATIENCE_NS = 2_000_000_000  # how long a floor is waited for, where walls say which way is up
NO_DEPTH = "Tracking is lost: there is too little depth. Uncover the camera, or step back."
NO_UP = (
    "Nothing says which way is up: a floor, a table top and a wall look alike from straight on. "
    "Hold the camera upright, with the floor or a table top in view, or publish its IMU."
)
LOST = (
    "Tracking is lost, so nothing is mapped. Point the camera at a place that it has seen, and "
    "move it slowly."
)

log = logging.getLogger(__name__)


class Odometry:
    """Give it every frame of one camera, in order, and give `Mapper.update` what it returns."""

    def __init__(self) -> None:
        self._tracker = Tracker()
        self._first_ns: int | None = None
        self.problem = ""
        """Why the last frame got no pose. Empty if it got one."""

    def track(
        self,
        stamp_ns: int,
        rgb: np.ndarray,
        depth_m: np.ndarray,
        camera: Camera,
        up: np.ndarray | None = None,
    ) -> Frame | None:
        """The frame, in a map with z up and the floor at 0. None if its pose is not known.

        The images are as in `Frame`. `up` is an accelerometer's reading, in the optical frame.
        """
        return self.place(Frame(stamp_ns, rgb, depth_m, camera, np.eye(4)), up)

    def place(self, frame: Frame, up: np.ndarray | None = None) -> Frame | None:
        """The same for a frame, whose own pose is not used."""
        if up is not None and (np.shape(up) != (3,) or not np.isfinite(up).all()):
            raise InputError("up must be three finite numbers.")
        tracker, placed = self._tracker, self._tracker.track(View(frame, up))
        tracker.trim()
        if placed and tracker.atlas.home is None:
            self._settle(placed)
        if placed and placed.key.segment == tracker.atlas.home:
            self.problem = ""
            return replace(frame, map_from_camera=placed.pose, map_from_odom=tracker.map_from_odom)
        self.problem = NO_DEPTH if not placed else NO_UP if tracker.atlas.home is None else LOST
        return None

    def _settle(self, placed: Placement) -> None:
        atlas, key = self._tracker.atlas, placed.key
        self._first_ns = placed.stamp_ns if self._first_ns is None else self._first_ns
        level = find_level(atlas.segment(key.segment))
        has_waited = abs(placed.stamp_ns - self._first_ns) > PATIENCE_NS
        if level.is_clear and (level.is_measured or has_waited):
            atlas.settle(key.segment, level.map_from_segment)
            log.info("The camera is %.2f m up, by %s", placed.pose[2, 3], level.height_from)
