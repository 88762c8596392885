"""Decoding `sensor_msgs/Image`, or anything with its fields, into arrays."""

from typing import Any, Protocol

import cv2
import numpy as np

from scene_llm_ros.errors import InputError

# Encoding to its number of channels, and those that hold red, green and blue.
COLOR_ENCODINGS = {
    "rgb8": (3, [0, 1, 2]),
    "bgr8": (3, [2, 1, 0]),
    "rgba8": (4, [0, 1, 2]),
    "bgra8": (4, [2, 1, 0]),
    "mono8": (1, [0, 0, 0]),
}
# What webcams give. Each has an old name and a new one.
YUV_ENCODINGS = {
    "yuv422_yuy2": cv2.COLOR_YUV2RGB_YUY2,
    "yuyv": cv2.COLOR_YUV2RGB_YUY2,
    "yuv422": cv2.COLOR_YUV2RGB_UYVY,
    "uyvy": cv2.COLOR_YUV2RGB_UYVY,
}
# Encoding to its number type, and its units in a metre (REP 118).
DEPTH_ENCODINGS = {"16UC1": ("u2", 1000), "mono16": ("u2", 1000), "32FC1": ("f4", 1)}


class ImageMessage(Protocol):
    height: int
    width: int
    encoding: str
    is_bigendian: int
    step: int
    data: Any


def decode_color(image: ImageMessage) -> np.ndarray:
    """(H, W, 3) uint8 RGB."""
    if image.encoding in YUV_ENCODINGS and image.width % 2 == 0:
        pairs = np.ascontiguousarray(_pixels(image, "u1", 2))
        return cv2.cvtColor(pairs, YUV_ENCODINGS[image.encoding])
    channels, order = _look_up(image, "Colour", COLOR_ENCODINGS)
    return np.ascontiguousarray(_pixels(image, "u1", channels)[..., order])


def decode_depth(image: ImageMessage) -> np.ndarray:
    """(H, W) float32 metres, with 0 where there is no reading (REP 117)."""
    number_type, per_metre = _look_up(image, "Depth", DEPTH_ENCODINGS)
    depth_m = _pixels(image, number_type, 1)[..., 0].astype(np.float32) / per_metre
    return np.nan_to_num(depth_m, copy=False, posinf=0, neginf=0)


def _look_up(image: ImageMessage, role: str, encodings: dict[str, Any]) -> Any:
    if image.encoding not in encodings:
        raise InputError(
            f"{role} images are encoded as {image.encoding!r}; use one of {', '.join(encodings)}."
        )
    return encodings[image.encoding]


def _pixels(image: ImageMessage, number_type: str, channels: int) -> np.ndarray:
    dtype = np.dtype((">" if image.is_bigendian else "<") + number_type)
    row_bytes = image.width * channels * dtype.itemsize
    data = np.frombuffer(image.data, np.uint8)
    if not 0 < row_bytes <= image.step or len(data) != image.height * image.step:
        raise InputError(
            f"A {image.width}x{image.height} {image.encoding} image with rows of {image.step} "
            f"bytes cannot be made of {len(data)} bytes."
        )
    rows = data.reshape(image.height, image.step)[:, :row_bytes]
    return rows.view(dtype).reshape(image.height, image.width, channels)
