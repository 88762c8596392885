"""Decoding `sensor_msgs/Image` and `CompressedImage`, or anything with their fields."""

from typing import Any

import cv2
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.sensors.compressed import decode_compressed_color, decode_compressed_depth
from scene_llm_ros.sensors.depth import in_metres
from scene_llm_ros.sensors.limits import check_image_size

# Maps an encoding to its number of channels, and the indices of red, green and blue.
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
DEPTH_ENCODINGS = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4"}


def stamp_ns(message: Any) -> int:
    return int(message.header.stamp.sec * 10**9 + message.header.stamp.nanosec)


def decode_color(image: Any) -> np.ndarray:
    """(H, W, 3) uint8 RGB."""
    if hasattr(image, "format"):
        return decode_compressed_color(image)
    if image.encoding in YUV_ENCODINGS and image.width % 2 == 0:
        pairs = np.ascontiguousarray(_pixels(image, "u1", 2))
        return cv2.cvtColor(pairs, YUV_ENCODINGS[image.encoding])
    channels, order = _look_up(image, "Colour", COLOR_ENCODINGS)
    return np.ascontiguousarray(_pixels(image, "u1", channels)[..., order])


def decode_depth(image: Any, units_per_metre: float = 0.0) -> np.ndarray:
    """(H, W) float32 metres, with 0 where there is no reading."""
    if hasattr(image, "format"):
        return in_metres(decode_compressed_depth(image), units_per_metre)
    is_picture = image.encoding in COLOR_ENCODINGS or image.encoding.startswith("8U")
    number_type = "u1" if is_picture else _look_up(image, "Depth", DEPTH_ENCODINGS)
    return in_metres(_pixels(image, number_type, 1)[..., 0], units_per_metre)


def _look_up(image: Any, role: str, encodings: dict[str, Any]) -> Any:
    if image.encoding not in encodings:
        raise InputError(
            f"{role} images are encoded as {image.encoding!r}; use one of {', '.join(encodings)}."
        )
    return encodings[image.encoding]


def _pixels(image: Any, number_type: str, channels: int) -> np.ndarray:
    check_image_size(image.width, image.height, "An image")
    dtype = np.dtype((">" if image.is_bigendian else "<") + number_type)
    row_bytes = image.width * channels * dtype.itemsize
    data = np.frombuffer(image.data, np.uint8)
    if not 0 < row_bytes <= image.step or not 0 < len(data) == image.height * image.step:
        raise InputError(
            f"A {image.width}x{image.height} {image.encoding} image with rows of {image.step} "
            f"bytes cannot be made of {len(data)} bytes."
        )
    rows = data.reshape(image.height, image.step)[:, :row_bytes]
    return rows.view(dtype).reshape(image.height, image.width, channels)
