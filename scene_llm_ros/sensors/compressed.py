"""Decoding JPEG, PNG and the like, and a `CompressedImage` as image_transport sends it."""

import io
import struct
import warnings
from typing import Any

import cv2
import numpy as np
from PIL import Image

from scene_llm_ros.errors import InputError
from scene_llm_ros.sensors.limits import LIMIT_TEXT, check_image_size

FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "PPM", "WEBP")
DEPTH_HEADER = struct.Struct("<iff")  # an enum, and A and B of depth = A / (value - B)
RVL_HEADER = struct.Struct("<II")  # columns and rows


def decode_picture(data: bytes, flags: int, name: str) -> np.ndarray:
    """The size is checked before any pixel is decoded. `flags` are OpenCV's."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            check_image_size(*Image.open(io.BytesIO(data), formats=FORMATS).size, name)
        image = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    except Image.DecompressionBombError as error:
        raise InputError(f"{name} is too large. {LIMIT_TEXT}") from error
    except (OSError, ValueError, cv2.error):
        image = None
    if image is None:
        raise InputError(f"{name} is damaged, or is not a JPEG, PNG or the like.")
    return image


def decode_compressed_color(message: Any) -> np.ndarray:
    name = f"A colour image in the format {message.format!r}"
    flags = cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
    rgb = decode_picture(bytes(message.data), flags, name)
    encoding, _, stored = message.format.partition(";")
    # The channels are in their original order, unless the format says that they are in OpenCV's.
    if encoding.startswith("rgb") and "compressed" in stored and "bgr" not in stored:
        return np.ascontiguousarray(rgb[..., ::-1])
    return rgb


def decode_compressed_depth(message: Any) -> np.ndarray:
    """The values have the dtype of the image that was compressed."""
    data, name = bytes(message.data), f"A depth image in the format {message.format!r}"
    if data.startswith((b"\x89PNG", b"\xff\xd8", b"II*\0", b"MM\0*")):  # sent as a plain picture
        return decode_picture(data, cv2.IMREAD_UNCHANGED, name)
    if len(data) <= DEPTH_HEADER.size + RVL_HEADER.size:
        raise InputError(f"{name} is empty. Use the raw topic, or its /compressedDepth.")
    (_, a, b), data = DEPTH_HEADER.unpack_from(data), data[DEPTH_HEADER.size :]
    if "rvl" in message.format:
        values = _decode_rvl(data, name)
    else:
        values = decode_picture(data, cv2.IMREAD_UNCHANGED, name)
    if not message.format.startswith("32F"):
        return values
    shifted = values - np.float32(b)
    return np.divide(a, shifted, np.zeros_like(shifted), where=(values > 0) & (shifted > 0))


def _decode_rvl(data: bytes, name: str) -> np.ndarray:
    """Wilson's RVL: runs of a count of zeros, a count of readings, and each reading's delta."""
    width, height = RVL_HEADER.unpack_from(data)
    check_image_size(width, height, name)
    numbers = _rvl_numbers(data[RVL_HEADER.size :])
    is_change, has_reading = np.zeros(len(numbers), bool), np.zeros(width * height, bool)
    pixel = place = 0
    while pixel < len(has_reading) and place + 2 <= len(numbers):
        zeros, readings = numbers[place : place + 2].tolist()
        has_reading[pixel + zeros : pixel + zeros + readings] = True
        is_change[place + 2 : place + 2 + readings] = True
        pixel, place = pixel + zeros + readings, place + 2 + readings
    if pixel != len(has_reading) or place > len(numbers) or not pixel:
        raise InputError(f"{name} is damaged.")
    values, changes = np.zeros(len(has_reading), np.uint16), numbers[is_change]
    values[has_reading] = np.cumsum((changes >> 1) ^ -(changes & 1))
    return values.reshape(height, width)


def _rvl_numbers(data: bytes) -> np.ndarray:
    """Each nibble has three bits of a number, the lowest first, and a fourth that says "more"."""
    octets = np.frombuffer(data, np.uint8, len(data) // 4 * 4).reshape(-1, 4)[:, ::-1].ravel()
    nibbles = np.stack([octets >> 4, octets & 15], axis=1).ravel()
    ends = np.flatnonzero(nibbles < 8) + 1
    if not len(ends):
        return ends
    starts = np.r_[0, ends[:-1]]
    places = np.minimum(np.arange(ends[-1]) - np.repeat(starts, ends - starts), 10)
    return np.add.reduceat((nibbles[: ends[-1]] & 7).astype(np.int64) << 3 * places, starts)
