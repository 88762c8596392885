"""Whether a camera's poses are TF's to give, or are left to our own odometry."""

import re

from scene_llm_ros.sensors.transforms import TransformBuffer
from scene_llm_ros.settings import CameraSettings

WORLD_WORDS = {"map", "odom", "world", "earth"}  # REP 105's fixed frames, and the usual other one


def needs_odometry(
    transforms: TransformBuffer, camera_frame: str, settings: CameraSettings
) -> bool:
    """Under `auto`, any sign that something else places the camera leaves the job to that, so a
    late or misnamed TF is reported and not papered over."""
    if settings.fixed_camera or settings.odometry == "never":
        return False
    if transforms.connects(settings.map_frame, camera_frame):
        return False
    if settings.odometry == "always":
        return True
    above = transforms.ancestry(camera_frame)
    words = {word for name in transforms.frames for word in re.split(r"[\W_]", name.lower())}
    # Wheels that turn under the camera's root say nothing of where the camera is.
    is_carried = any(
        own in above or not transforms.connects(own, camera_frame) for own in transforms.moving
    )
    is_named = settings.map_frame != CameraSettings.map_frame
    has_world = settings.odom_frame in transforms.frames or not WORLD_WORDS.isdisjoint(words)
    return not (is_named or is_carried or has_world)
