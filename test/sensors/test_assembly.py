import math
import re

import numpy as np
import pytest

from scene_llm_ros.api import Camera, CameraSettings
from scene_llm_ros.geometry.poses import heading, pose_from, yaw_quaternion
from scene_llm_ros.sensors.assembler import FrameAssembler
from scene_llm_ros.sensors.pairing import Pairer
from scene_llm_ros.sensors.rig import Rig
from scene_llm_ros.sensors.transforms import TransformBuffer, TransformError
from training.data.forms.messages import Messages

M, MS = Messages(), 10**6


def at(x, yaw=0.0):
    return pose_from((x, 0, 0), yaw_quaternion(yaw))


def image(stamp_ms, encoding, width=4, frame="eye"):
    pixels = np.zeros((2, width, 3), "u1") if encoding == "rgb8" else np.zeros((2, width), "u2")
    return M.image(M.header(frame, stamp_ms * MS), pixels, encoding)


def add_pair(assembler, stamp_ms):
    assembler.add_color(image(stamp_ms, "rgb8"))
    assembler.add_depth(image(stamp_ms, "16UC1"))


@pytest.fixture
def transforms():
    return TransformBuffer()


@pytest.fixture
def assembler(transforms):
    rig = Rig(transforms, CameraSettings(image_axes="optical"))
    rig.color_info = M.info(None, Camera(4, 2, 5, 5, 2, 1))
    return FrameAssembler(rig, 0.05)


@pytest.mark.parametrize(("period_ms", "late_ms"), [(33, 0), (33, 12), (66, 30), (400, -30)])
def test_streams_pair_by_their_nearest_stamps_even_after_a_loss(period_ms, late_ms):
    pairer, pairs = Pairer(0.05), []
    for index in range(1, 12):
        pairs.append(pairer.add_depth((index * period_ms + late_ms) * MS, index))
        if index != 5:
            pairs.append(pairer.add_color(index * period_ms * MS, index))
    assert list(filter(None, pairs)) == [(index, index) for index in range(1, 12) if index != 5]


def test_an_image_pairs_once_with_its_nearest_partner():
    pairer = Pairer(0.05)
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
        add_pair(assembler, stamp)
    assert assembler.newest() is None
    transforms.add("map", "eye", 250 * MS, at(5), static=False)
    frame = assembler.newest()
    assert (frame.stamp_ns, frame.map_from_camera[0, 3]) == (200 * MS, pytest.approx(4))
    assert assembler.newest() is None


def test_tf_that_is_three_seconds_late_still_gives_frames(assembler, transforms):
    given = []
    for stamp in range(0, 9000, 33):
        add_pair(assembler, stamp)
        transforms.add("map", "eye", (stamp - 3000) * MS, at(0), static=False)
        given.append(assembler.newest())
    assert len(list(filter(None, given[-90:]))) >= 15


@pytest.mark.parametrize("length_ms", [3000, 30_000])
def test_frames_go_on_with_the_new_poses_when_the_clock_goes_back(assembler, transforms, length_ms):
    for x in (1, 2):
        for stamp in range(x, length_ms, 100):
            add_pair(assembler, stamp + 50)
            transforms.add("map", "eye", stamp * MS, at(x), static=False)
            if stamp > 100:
                assert assembler.newest().map_from_camera[0, 3] == x


@pytest.mark.parametrize(
    ("depth", "message"),
    [
        ({"width": 6}, "Colour is 4x2 and depth is 6x2"),
        ({"frame": "other"}, "'other' and colour in 'eye'.*depth_info_topic:="),
    ],
)
def test_depth_that_cannot_be_aligned_is_explained(assembler, transforms, depth, message):
    transforms.add("map", "eye", 0, at(0), static=True)
    assembler.add_color(image(1, "rgb8"))
    assembler.add_depth(image(1, "16UC1", **depth))
    assert assembler.newest() is None
    assert re.search(message, assembler.problem)
