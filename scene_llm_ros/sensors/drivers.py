"""What each camera's driver calls its topics, and what a topic's name says about its images."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scene_llm_ros.settings import CameraSettings

TRANSPORTS = ("/compressedDepth", "/compressed")


class Driver(NamedTuple):
    """The best topic comes first. Images have their `camera_info` beside them."""

    color: tuple[str, ...]
    depth: tuple[str, ...]
    imu: tuple[str, ...]


def _under(namespaces: tuple[str, ...], *topics: str) -> tuple[str, ...]:
    return tuple(f"{namespace}/{topic}" for namespace in namespaces for topic in topics)


_REALSENSE = ("camera/camera", "camera")  # the second is the namespace of older releases
_ZED = ("zed/zed_node",)
_GAZEBO = ("rgbd_camera", "camera")
DRIVERS = {
    "realsense": Driver(
        _under(_REALSENSE, "color/image_raw", "color/image_rect_raw"),
        _under(_REALSENSE, "aligned_depth_to_color/image_raw", "depth/image_rect_raw"),
        _under(_REALSENSE, "accel/sample", "imu"),
    ),
    "zed": Driver(
        _under(_ZED, "rgb/color/rect/image", "rgb/image_rect_color"),
        _under(_ZED, "depth/depth_registered"),
        _under(_ZED, "imu/data"),
    ),
    "oak": Driver(("oak/rgb/image_rect", "oak/rgb/image_raw"), ("oak/stereo/image_raw",), ()),
    "orbbec": Driver(
        ("camera/color/image_raw",),
        ("camera/depth/image_raw",),
        _under(("camera",), "accel/sample", "gyro_accel/sample"),
    ),
    "gazebo": Driver(_under(_GAZEBO, "image"), _under(_GAZEBO, "depth_image"), ("imu",)),
}


def chosen_by(settings: CameraSettings) -> Driver:
    color, depth, imu = DRIVERS[settings.camera]
    return Driver(
        (settings.color_topic,) if settings.color_topic else color,
        (settings.depth_topic,) if settings.depth_topic else depth,
        (settings.imu_topic,) if settings.imu_topic else imu,
    )


def in_any_transport(topics: Iterable[str], *transports: str) -> list[str]:
    """Each topic, and then its compressed forms, which may be all that a bag or a relay has."""
    return [topic + end for topic in topics for end in ("", *transports)]


def without_transport(topic: str) -> str:
    return next((topic.removesuffix(end) for end in TRANSPORTS if topic.endswith(end)), topic)


def info_topic_of(topic: str) -> str:
    """The `camera_info` topic, by image_transport's rule."""
    namespace, slash, _ = without_transport(topic).rpartition("/")
    return f"{namespace}{slash}camera_info"


def is_rectified(topic: str) -> bool:
    return not _words(topic).isdisjoint(("rect", "rectified", "undistorted"))


def is_aligned(topic: str) -> bool:
    return not _words(topic).isdisjoint(("aligned", "registered")) or "depth_to_rgb" in topic


def is_named_as_depth(topic: str) -> bool:
    words = _words("/".join(without_transport(topic).split("/")[-2:]))
    last = _words(without_transport(topic).rpartition("/")[2])
    # A namespace such as depth_camera holds colour too.
    in_namespace = "depth" in words and words.isdisjoint(("camera", "cam", "sensor"))
    return "depth" in last or in_namespace or "stereo" in words or topic.endswith("Depth")


def _words(topic: str) -> set[str]:
    return set(re.split(r"[/_]", topic.lower()))
