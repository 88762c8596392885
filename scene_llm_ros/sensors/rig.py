"""From a colour and a depth message to a frame, with all that is known about the camera."""

from dataclasses import replace
from typing import Any

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.sensors import drivers
from scene_llm_ros.sensors.alignment import aligned
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.images import decode_color, decode_depth, stamp_ns
from scene_llm_ros.sensors.inertial import Accelerometer
from scene_llm_ros.sensors.lens import Lens
from scene_llm_ros.sensors.levelling import fixed_pose
from scene_llm_ros.sensors.mount import Mount
from scene_llm_ros.sensors.transforms import TransformBuffer, TransformError
from scene_llm_ros.sensors.volumes import ignored_pixels, read_volumes
from scene_llm_ros.settings import CameraSettings


class CalibrationMissing(InputError):
    """A `CameraInfo` that is needed has not come yet."""


class Rig:
    def __init__(self, transforms: TransformBuffer, settings: CameraSettings) -> None:
        self._transforms, self._settings = transforms, settings
        self._volumes = read_volumes(settings.ignored_volumes)
        self.mount = Mount(transforms, settings)
        self.color_topic = self.depth_topic = ""
        """Their names say whether the images are rectified, and aligned."""
        self.color_info: Any = None
        self.depth_info: Any = None
        self.camera_frame = ""
        self.accelerometer = Accelerometer()

    def frame(self, color: Any, depth: Any) -> Frame:
        """Raises `TransformError` or `CalibrationMissing` at once, if waiting may help."""
        if self.color_info is None:
            raise CalibrationMissing(
                f"No CameraInfo has come for {self.color_topic}. Set camera_info_topic:=TOPIC."
            )
        stamp, mount = stamp_ns(color), self.mount
        name = self.camera_frame = self._settings.camera_frame or _frame_of(color)
        pose = mount.map_from_camera(name, stamp)
        depth_lens, color_from_depth = self._depth_sensor(color, depth)
        volumes = [
            volume.placed(lambda other: mount.camera_from(other, name, stamp))
            for volume in self._volumes
        ]
        rgb, depth_m, camera = aligned(
            decode_color(color),
            decode_depth(depth, self._settings.units_per_metre),
            Lens.from_info(self.color_info, drivers.is_rectified(self.color_topic)),
            depth_lens,
            color_from_depth,
        )
        ignored = ignored_pixels(volumes, depth_m, camera) if volumes else None
        frame = Frame(stamp, rgb, depth_m, camera, np.eye(4), mount.map_from_odom(stamp), ignored)
        if pose is None:
            pose = mount.fixed = fixed_pose(frame)
        return replace(frame, map_from_camera=pose)

    def up(self, at_ns: int) -> np.ndarray | None:
        """In the optical frame, if an IMU says."""
        mount, name = self.mount, self.camera_frame
        return self.accelerometer.up(at_ns, lambda other: mount.camera_from(other, name, at_ns))

    def _depth_sensor(self, color: Any, depth: Any) -> tuple[Lens | None, np.ndarray | None]:
        """The depth camera's lens and `color_from_depth`, if depth is not registered to colour."""
        if self._settings.aligned_depth:
            return self._lens_in_colors_place(is_aligned=True), None
        color_frame, depth_frame = _frame_of(color), _frame_of(depth)
        apart = depth_frame not in (color_frame, "") and not drivers.is_aligned(self.depth_topic)
        if self.depth_info is None and apart:
            raise CalibrationMissing(
                f"Depth is in the frame {depth_frame!r} and colour in {color_frame!r}, and no "
                f"CameraInfo has come for {self.depth_topic} to align them by. Set "
                "depth_info_topic:=TOPIC or, if they are aligned already, aligned_depth:=true."
            )
        if not apart:
            return self._lens_in_colors_place(drivers.is_aligned(self.depth_topic)), None
        if not self._transforms.connects(color_frame, depth_frame):
            raise TransformError(
                f"{self._transforms.gap(color_frame, depth_frame)} The driver's static TF is "
                "needed to align depth to colour. If it is aligned already, set "
                "aligned_depth:=true."
            )
        lens = Lens.from_info(self.depth_info, drivers.is_rectified(self.depth_topic))
        pose = self.mount.camera_from(depth_frame, color_frame, stamp_ns(color))
        return lens, pose @ self.mount.frame_from_optical

    def _lens_in_colors_place(self, is_aligned: bool) -> Lens | None:
        """Depth in the colour frame may be undistorted while colour is not, and have another field
        of view."""
        if self.depth_info is None:
            return None
        try:
            color, depth = (Lens.from_info(i, False) for i in (self.color_info, self.depth_info))
        except InputError:
            if is_aligned:  # so its calibration is not needed
                return None
            raise
        is_straight = drivers.is_rectified(self.depth_topic) or not depth.distortion
        if depth.camera.has_view_of(color.camera):
            is_bent = color.distortion and not drivers.is_rectified(self.color_topic)
            return Lens(depth.camera) if is_straight and is_bent else None
        if is_aligned:
            return None
        return Lens(depth.camera) if is_straight else depth


def _frame_of(image: Any) -> str:
    return str(image.header.frame_id).lstrip("/")
