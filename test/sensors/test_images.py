import struct
import zlib
from contextlib import suppress
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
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
    assert decode_depth(image(millimetres, "16UC1", padding))[1] == pytest.approx([1.5, 0, 0])
    assert decode_depth(image(metres, "32FC1", padding))[1].tolist() == [1.5, 0, 0, 0]


@pytest.mark.parametrize(("encoding", "channels"), [("rgb8", 3), ("bgr8", 3), ("bgra8", 4)])
def test_colour_agrees_with_rosbags(encoding, channels):
    message = image(np.random.default_rng(0).integers(0, 256, (6, 8, channels), np.uint8), encoding)
    assert np.array_equal(decode_color(message), message_to_cvimage(message, "rgb8"))


@pytest.mark.parametrize(
    ("value", "kind", "encoding", "message"),
    [
        (90, "u1", "mono8", "8 bits"),
        (90, "u1", "8UC1", "8 bits"),
        (2000, "f4", "32FC1", "implausible units.*2000 m away.*units_per_metre:=1000"),
        (2, "u2", "16UC1", "implausible units.*0.002 m away.*units_per_metre:=1\\."),
        (2, "f8", "64FC1", "'64FC1'; use one of 16UC1"),
    ],
)
def test_unusable_depth_is_refused_with_its_cause(value, kind, encoding, message):
    with pytest.raises(InputError, match=message):
        decode_depth(image(np.full((80, 80), value, kind), encoding))


def test_depth_in_other_units_can_be_declared():
    assert (decode_depth(image(np.full((80, 80), 2000, "f4"), "32FC1"), 1000) == 2).all()


def compressed(form, data):
    return SimpleNamespace(format=form, data=bytes(data))


def png(pixels):
    return cv2.imencode(".png", pixels)[1].tobytes()


@pytest.mark.parametrize(
    ("form", "stored"),
    [
        ("png", [3, 2, 1]),
        ("rgb8; png compressed bgr8", [3, 2, 1]),
        ("bgr8; png compressed bgr8", [3, 2, 1]),
        ("rgb8; tiff compressed ", [1, 2, 3]),
    ],
)
def test_compressed_colour_comes_out_as_rgb(form, stored):
    message = compressed(form, png(np.tile(np.uint8(stored), (2, 2, 1))))
    assert decode_color(message)[0, 0].tolist() == [1, 2, 3]


def test_compressed_depth_is_read_in_each_of_its_forms():
    header, values = struct.pack("<iff", 0, 10100, -1009), np.array([[0, 4041]], np.uint16)
    for form, data, metres in (
        ("16UC1; compressedDepth", header + png(values), 4.041),
        ("32FC1; compressedDepth png", header + png(values), 2.0),
        ("16UC1; png compressed ", png(values), 4.041),
    ):
        assert decode_depth(compressed(form, data))[0] == pytest.approx([0, metres])


def test_rvl_is_read_as_its_paper_defines_it():
    # One zero; two readings, +1000 (2000, in four nibbles) and -3 (5); one zero, and no reading.
    data = struct.pack("<iffIIII", 0, 0, 0, 2, 2, 0x128AF351, 0)
    message = compressed("16UC1; compressedDepth rvl", data)
    assert decode_depth(message).ravel() == pytest.approx([0, 1.0, 0.997, 0])


@settings(deadline=None)
@given(st.binary(max_size=60), st.sampled_from(["png", "rvl"]))
def test_any_bytes_give_depth_or_an_input_error(data, codec):
    start = struct.pack("<iffII", 0, 1, 0, 3, 2)
    with suppress(InputError):
        assert decode_depth(compressed(f"32FC1; compressedDepth {codec}", start + data)).shape == (
            2,
            3,
        )


@pytest.mark.parametrize("side", [9_000, 60_000])
def test_a_huge_image_is_refused_by_its_header_alone(side):
    fields = b"IHDR" + struct.pack(">IIBBBBB", side, side, 16, 0, 0, 0, 0)
    data = png(np.zeros((1, 1), np.uint16))
    data = data[:12] + fields + struct.pack(">I", zlib.crc32(fields)) + data[33:]
    for message in (
        compressed("png", data),
        compressed("16UC1; compressedDepth rvl", struct.pack("<iffIII", 0, 0, 0, side, side, 0)),
        Image(None, side, side, "16UC1", 0, 2 * side, b""),
    ):
        with pytest.raises(InputError, match="The most is 8K"):
            decode_depth(message)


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
