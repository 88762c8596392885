"""Where the camera is: by TF, fixed, or left to odometry."""

from contextlib import suppress

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.poses import BODY_FROM_OPTICAL, inverse
from scene_llm_ros.sensors.transforms import TransformBuffer, TransformError
from scene_llm_ros.settings import CameraSettings

LEVEL = 0.25  # the sine of the largest tilt of an axis that counts as level
RAISED = 0.3


class Mount:
    """Poses of the camera's optical frame, even if its TF frame uses body axes (REP 103)."""

    def __init__(self, transforms: TransformBuffer, settings: CameraSettings) -> None:
        self._transforms, self._settings = transforms, settings
        self._frame, self._axes = "", settings.image_axes
        self.fixed: np.ndarray | None = None
        """A fixed camera's `map_from_camera`, once depth has given it."""
        self.is_tracked = False
        """While true, every pose is the identity, for odometry to replace."""

    def map_from_camera(self, frame: str, stamp_ns: int) -> np.ndarray | None:
        """None for a fixed camera that TF does not place, until `fixed` is set."""
        map_frame = self._settings.map_frame
        if self.is_tracked:
            is_body = self._settings.camera == "gazebo" and "optical" not in frame
            self._axes = "body" if self._axes == "auto" and is_body else self._axes
            return np.eye(4)
        if not frame and not self._settings.fixed_camera:
            raise InputError("Colour images have no frame_id. Set camera_frame:=FRAME.")
        if not self._transforms.connects(map_frame, frame):
            if self._settings.fixed_camera:
                return self.fixed
            raise TransformError(
                f"{self._transforms.gap(map_frame, frame)} Run your SLAM system, or set "
                "map_frame:=FRAME or camera_frame:=FRAME. If the camera never moves, set "
                "fixed_camera:=true. To track it by its own pictures, set odometry:=always."
            )
        pose = self._transforms.lookup(map_frame, frame, stamp_ns)
        self._learn_axes(frame, pose)
        return pose @ self.frame_from_optical

    def map_from_odom(self, stamp_ns: int) -> np.ndarray | None:
        with suppress(TransformError):  # not every robot has an odom frame
            settings = self._settings
            return self._transforms.lookup(settings.map_frame, settings.odom_frame, stamp_ns)
        return None

    def camera_from(self, other: str, frame: str, stamp_ns: int) -> np.ndarray:
        return inverse(self.frame_from_optical) @ self._transforms.lookup(frame, other, stamp_ns)

    @property
    def frame_from_optical(self) -> np.ndarray:
        return BODY_FROM_OPTICAL if self._axes == "body" else np.eye(4)

    def _learn_axes(self, frame: str, pose: np.ndarray) -> None:
        """Detects body axes: y level and z up. An optical frame has those only when facing the
        ceiling."""
        _, y_rise, z_rise = pose[2, :3]
        if frame != self._frame:
            self._frame, self._axes = frame, self._settings.image_axes
        if self._axes != "auto":
            return
        if "optical" in frame or y_rise < -2 * LEVEL or z_rise < -2 * LEVEL:
            self._axes = "optical"
        elif abs(y_rise) < LEVEL and z_rise > RAISED:
            if self._settings.camera != "gazebo":
                raise InputError(
                    f"Images are stamped with {frame!r}, which is a body frame: its z points up, "
                    "and an optical frame's points ahead. Set image_axes:=body, or name the "
                    "optical frame with camera_frame:=FRAME. If the camera does look at the "
                    "ceiling, set image_axes:=optical."
                )
            self._axes = "body"
