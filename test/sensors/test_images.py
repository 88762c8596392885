from types import SimpleNamespace

import numpy as np
import pytest
from rosbags.image import message_to_cvimage
from rosbags.typesys import Stores, get_typestore

from scene_llm_ros.api import InputError
from scene_llm_ros.sensors.images import decode_color, decode_depth

Image = get_typestore(Stores.ROS2_JAZZY).types["sensor_msgs/msg/Image"]


def image(pixels, encoding, padding=0):
    rows = np.frombuffer(pixels.tobytes(), np.uint8).reshape(len(pixels), -1)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=99)
    big = pixels.dtype.byteorder == ">"
    return Image(None, *pixels.shape[:2], encoding, big, rows.shape[1], rows.ravel())


@pytest.mark.parametrize("padding", [0, 3])
@pytest.mark.parametrize(
    ("encoding", "pixel"),
    [("rgb8", [1, 2, 3]), ("bgr8", [3, 2, 1]), ("rgba8", [1, 2, 3, 9]), ("bgra8", [3, 2, 1, 9])],
)
def test_colour_comes_out_as_rgb(encoding, pixel, padding):
    decoded = decode_color(image(np.tile(np.uint8(pixel), (2, 5, 1)), encoding, padding))
    assert decoded.tolist() == [[[1, 2, 3]] * 5] * 2


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("padding", [0, 3])
def test_depth_comes_out_in_metres_with_zero_for_no_reading(order, padding):
    millimetres = np.array([[1500, 0, 65535]] * 2, f"{order}u2")
    metres = np.array([[1.5, np.nan, np.inf, -np.inf]] * 2, f"{order}f4")
    assert decode_depth(image(millimetres, "16UC1", padding))[1] == pytest.approx([1.5, 0, 65.535])
    assert decode_depth(image(metres, "32FC1", padding))[1].tolist() == [1.5, 0, 0, 0]


@pytest.mark.parametrize(("encoding", "channels"), [("rgb8", 3), ("bgr8", 3), ("bgra8", 4)])
def test_colour_agrees_with_rosbags(encoding, channels):
    message = image(np.random.default_rng(0).integers(0, 256, (6, 8, channels), np.uint8), encoding)
    assert np.array_equal(decode_color(message), message_to_cvimage(message, "rgb8"))


def test_eight_bit_depth_is_refused_by_name():
    with pytest.raises(InputError, match="'mono8'; use one of 16UC1"):
        decode_depth(image(np.zeros((2, 2), np.uint8), "mono8"))


def test_a_cut_off_image_is_refused():
    message = image(np.zeros((2, 2, 3), np.uint8), "rgb8")
    message.data = message.data[:-1]
    with pytest.raises(InputError, match="11 bytes"):
        decode_color(message)


@pytest.mark.parametrize(
    ("encoding", "data"),
    [("yuyv", [81, 90, 81, 240]), ("yuv422_yuy2", [81, 90, 81, 240]), ("uyvy", [90, 81, 240, 81])],
)
def test_a_webcams_red_is_red(encoding, data):
    image = SimpleNamespace(
        height=1, width=2, encoding=encoding, is_bigendian=0, step=4, data=bytes(data)
    )
    assert decode_color(image) == pytest.approx(np.tile([255, 0, 0], (1, 2, 1)), abs=2)
