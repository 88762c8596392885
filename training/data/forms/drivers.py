"""A frame as each driver publishes it: its topics, encodings, TF frames and quirks."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import cv2
import numpy as np

from scene_llm_ros.api import Camera, Frame
from scene_llm_ros.geometry.poses import BODY_FROM_OPTICAL, inverse, pose_from
from training.data.forms import optics
from training.data.forms.messages import Messages, Record

LINK, OPTICAL, DEPTH_OPTICAL = "camera_link", "color_optical_frame", "depth_optical_frame"
COLOR_FROM_DEPTH = pose_from((0.05, 0.001, 0.0), (0.002, 0.006, 0.005, 1))
BARREL = [-0.12, 0.03, 0.001, -0.001, 0.0]
TF_LAG_NS = 40_000_000
REALSENSE = "/camera/camera"

Published = dict[str, Any]
"""By topic."""


def millimetres(depth_m: np.ndarray) -> np.ndarray:
    return np.rint(depth_m * 1000).astype(np.uint16)


def realsense(m: Messages, frame: Frame) -> Published:
    """With align_depth on, raw depth is still published."""
    header, aligned = m.header(OPTICAL, frame.stamp_ns), f"{REALSENSE}/aligned_depth_to_color"
    raw, tiny = m.header(DEPTH_OPTICAL, frame.stamp_ns), Camera(8, 6, 4, 4, 4, 3)
    return {
        f"{REALSENSE}/color/camera_info": m.info(header, frame.camera),
        f"{REALSENSE}/color/image_raw": m.image(header, frame.rgb, "rgb8", padding=6),
        f"{REALSENSE}/depth/camera_info": m.info(raw, tiny),
        f"{REALSENSE}/depth/image_rect_raw": m.image(raw, np.zeros((6, 8), np.uint16), "16UC1"),
        f"{aligned}/camera_info": m.info(header, frame.camera),
        f"{aligned}/image_raw": m.image(header, millimetres(frame.depth_m), "16UC1", padding=6),
    }


def realsense_raw(m: Messages, frame: Frame) -> Published:
    """As it starts with no arguments: 1280x720 colour, and 848x480 depth from beside it."""
    own, scale = frame.camera, 720 / frame.camera.height
    cx, cy = 639.5 + (own.cx - (own.width - 1) / 2) * scale, (own.cy + 0.5) * scale - 0.5
    color = Camera(1280, 720, own.fx * scale, own.fy * scale, cx, cy)
    depth = Camera(848, 480, 0.8 * own.fx, 0.8 * own.fy, 423.5, 239.5)
    header, raw = m.header(OPTICAL, frame.stamp_ns), m.header(DEPTH_OPTICAL, frame.stamp_ns)
    depth_m = optics.depth_from(frame, depth, COLOR_FROM_DEPTH)
    return {
        f"{REALSENSE}/color/camera_info": m.info(header, color),
        f"{REALSENSE}/depth/camera_info": m.info(raw, depth),
        f"{REALSENSE}/color/image_raw": m.image(header, optics.seen_by(frame, color)[0], "rgb8"),
        f"{REALSENSE}/depth/image_rect_raw": m.image(raw, millimetres(depth_m), "16UC1"),
    }


def compressed(m: Messages, frame: Frame, codec: str = "png") -> Published:
    """A RealSense, as recorded or relayed to save space. RVL carries float depth here."""
    header = m.header(OPTICAL, frame.stamp_ns)
    depth = millimetres(frame.depth_m) if codec == "png" else frame.depth_m
    return {
        f"{REALSENSE}/color/camera_info": m.info(header, frame.camera),
        f"{REALSENSE}/color/image_raw/compressed": m.jpeg(header, frame.rgb),
        f"{REALSENSE}/aligned_depth_to_color/image_raw/compressedDepth": m.compressed_depth(
            header, depth, codec
        ),
    }


def zed(m: Messages, frame: Frame, color: str = "color/rect/image") -> Published:
    header, topic = m.header(OPTICAL, frame.stamp_ns), f"/zed/zed_node/rgb/{color}"
    info, bgra = m.info(header, frame.camera), cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2BGRA)
    depth_m = np.where(frame.depth_m > 0, frame.depth_m, np.nan).astype("f4")
    return {
        f"{topic.rpartition('/')[0]}/camera_info": info,
        "/zed/zed_node/depth/camera_info": info,
        topic: m.image(header, bgra, "bgra8"),
        "/zed/zed_node/depth/depth_registered": m.image(header, depth_m, "32FC1"),
    }


def oak(m: Messages, frame: Frame) -> Published:
    """Depth is aligned, but smaller. Distortion is stated, though the images are rectified."""
    header, own = m.header(OPTICAL, frame.stamp_ns), frame.camera
    small = own.resized(own.width * 3 // 4, own.height * 3 // 4)
    depth = millimetres(optics.seen_by(frame, small)[1])
    return {
        "/oak/rgb/camera_info": m.info(header, own, BARREL),
        "/oak/stereo/camera_info": m.info(header, small),
        "/oak/rgb/image_rect": m.image(header, frame.rgb[..., ::-1], "bgr8"),
        "/oak/stereo/image_raw": m.image(header, depth, "16UC1"),
    }


def oak_raw(m: Messages, frame: Frame) -> Published:
    """Colour is distorted, while depth is rectified."""
    published, header = oak(m, frame), m.header(OPTICAL, frame.stamp_ns)
    del published["/oak/rgb/image_rect"]
    return published | {
        "/oak/rgb/image_raw": m.image(header, optics.bent(frame, BARREL)[0], "rgb8")
    }


def orbbec(m: Messages, frame: Frame) -> Published:
    """Colour is not rectified, depth is not registered, and their stamps differ."""
    header, raw = m.header(OPTICAL, frame.stamp_ns), m.header(DEPTH_OPTICAL, frame.stamp_ns + 10**7)
    depth = Camera(640, 576, 0.95 * frame.camera.fx, 0.95 * frame.camera.fy, 322.0, 290.0)
    depth_m = optics.depth_from(frame, depth, COLOR_FROM_DEPTH)
    return {
        "/camera/color/camera_info": m.info(header, frame.camera, BARREL),
        "/camera/depth/camera_info": m.info(raw, depth),
        "/camera/color/image_raw": m.image(header, optics.bent(frame, BARREL)[0], "rgb8"),
        "/camera/depth/image_raw": m.image(raw, millimetres(depth_m), "16UC1"),
    }


def gazebo(m: Messages, frame: Frame) -> Published:
    header = m.header(LINK, frame.stamp_ns)
    clipped = np.where(np.arange(frame.camera.width) % 2, np.inf, -np.inf)
    depth_m = np.where(frame.depth_m > 0, frame.depth_m, clipped).astype("f4")
    return {
        "/rgbd_camera/camera_info": m.info(header, frame.camera),
        "/rgbd_camera/image": m.image(header, frame.rgb, "rgb8"),
        "/rgbd_camera/depth_image": m.image(header, depth_m, "32FC1"),
    }


Driver = Callable[[Messages, Frame], Published]
DRIVERS: dict[str, Driver] = {
    "realsense": realsense,
    "realsense_raw": realsense_raw,
    "realsense_compressed": compressed,
    "realsense_rvl": partial(compressed, codec="rvl"),
    "zed": zed,
    "zed_4": partial(zed, color="image_rect_color"),
    "oak": oak,
    "oak_raw": oak_raw,
    "orbbec": orbbec,
    "gazebo": gazebo,
}


def records(m: Messages, driver: Driver, frames: Iterable[Frame]) -> Iterator[Record]:
    """The driver's messages, with TF that lags behind the images."""
    for index, frame in enumerate(frames):
        if not index:
            links = (LINK, OPTICAL, BODY_FROM_OPTICAL), (OPTICAL, DEPTH_OPTICAL, COLOR_FROM_DEPTH)
            yield "/tf_static", frame.stamp_ns, m.tf(0, *links)
        for topic, message in driver(m, frame).items():
            yield topic, frame.stamp_ns, message
        link = "map", LINK, frame.map_from_camera @ inverse(BODY_FROM_OPTICAL)
        yield "/tf", frame.stamp_ns + TF_LAG_NS, m.tf(frame.stamp_ns, link)
