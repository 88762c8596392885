import math
from types import SimpleNamespace

import numpy as np
import pytest

from scene_llm_ros.geometry.poses import heading, pose_from, yaw_quaternion
from scene_llm_ros.sensors.assembler import FrameAssembler
from scene_llm_ros.sensors.pairing import Pairer
from scene_llm_ros.sensors.transforms import TransformBuffer, TransformError

MS = 10**6


def at(x, yaw=0.0):
    return pose_from((x, 0, 0), yaw_quaternion(yaw))


def image(stamp_ms, encoding, width=4):
    step = width * {"rgb8": 3, "16UC1": 2}[encoding]
    header = SimpleNamespace(stamp=SimpleNamespace(sec=0, nanosec=stamp_ms * MS), frame_id="eye")
    return SimpleNamespace(
        header=header,
        height=2,
        width=width,
        encoding=encoding,
        is_bigendian=0,
        step=step,
        data=bytes(2 * step),
    )


@pytest.fixture
def transforms():
    return TransformBuffer()


@pytest.fixture
def assembler(transforms):
    assembler = FrameAssembler(transforms, "map", "odom")
    assembler.add_info(SimpleNamespace(width=4, height=2, k=[5, 0, 2, 0, 5, 1, 0, 0, 1]))
    return assembler


def test_an_image_pairs_once_with_its_nearest_partner():
    pairer = Pairer()
    for stamp in (0, 33, 66):
        assert pairer.add_color(stamp * MS, f"color {stamp}") is None
    assert pairer.add_depth(38 * MS, "depth") == ("color 33", "depth")
    assert pairer.add_depth(39 * MS, "again") is None


def test_a_chain_is_interpolated_and_can_be_read_backwards(transforms):
    transforms.add("map", "base", 0, at(0), static=False)
    transforms.add("map", "base", 100, at(2, math.pi / 1.5), static=False)
    transforms.add("/base", "eye", 0, at(1), static=True)
    map_from_eye = transforms.lookup("map", "eye", 75)
    assert heading(map_from_eye) == pytest.approx((1.5, 1, 0, math.pi / 2))
    assert transforms.lookup("eye", "map", 75) @ map_from_eye == pytest.approx(np.eye(4))


def test_nothing_is_extrapolated_and_a_missing_link_names_both_frames(transforms):
    transforms.add("map", "base", 10**9, at(0), static=False)
    with pytest.raises(TransformError, match=r"needed at 2\.000 s"):
        transforms.lookup("map", "base", 2 * 10**9)
    with pytest.raises(TransformError, match="'map' and 'eye'"):
        transforms.lookup("map", "eye", 10**9)


def test_a_loop_in_the_tree_does_not_hang(transforms):
    transforms.add("a", "b", 0, at(1), static=True)
    transforms.add("b", "a", 0, at(1), static=True)
    with pytest.raises(TransformError):
        transforms.lookup("map", "a")


def test_images_wait_for_late_tf_and_only_the_newest_is_given(assembler, transforms):
    transforms.add("map", "eye", 0, at(0), static=False)
    for stamp in (100, 200, 300):
        assembler.add_color(image(stamp, "rgb8"))
        assembler.add_depth(image(stamp, "16UC1"))
    assert assembler.take() is None
    transforms.add("map", "eye", 250 * MS, at(5), static=False)
    frame = assembler.take()
    assert (frame.stamp_ns, frame.map_from_camera[0, 3]) == (200 * MS, pytest.approx(4))
    assert assembler.take() is None


def test_unaligned_depth_is_explained(assembler, transforms):
    transforms.add("map", "eye", 0, at(0), static=True)
    assembler.add_color(image(1, "rgb8"))
    assembler.add_depth(image(1, "16UC1", width=6))
    assert assembler.take() is None
    assert "Colour is 4x2, depth is 6x2" in assembler.problem
