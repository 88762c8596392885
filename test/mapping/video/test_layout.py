"""Look-alikes round a table, and the turns between views, through a true pinhole camera."""

import cv2
import numpy as np
import pytest

from scene_llm_ros.api import VideoFrame
from scene_llm_ros.geometry.poses import looking
from scene_llm_ros.mapping.video.follower import Follower
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.mapping.video.layout import ALIKE, SAME, Layout, paired
from support import tote
from support.clips import SECOND, SHAPE

# x, y, the height of its top, and its size.
CHAIRS = [(x, y, 0.9, 0.8) for x in (-0.5, 0.5) for y in (-0.6, 0.6)]
TABLE = (0, 0, 0.8, 1.5)
LENS = np.array([[260, 0, 160], [0, 260, 120], [0, 0, 1.0]])


def layout(things, yaw_rad, pitch_deg=20, range_m=2.8):
    eye = (-range_m * np.cos(yaw_rad), -range_m * np.sin(yaw_rad), 1.45)
    pose, boxes = looking(eye, yaw_rad, np.radians(pitch_deg)), []
    for *top, size_m in things:
        u, v, depth_m = LENS @ (np.linalg.inv(pose) @ (*top, 1))[:3]
        width, height = (1, 0.5) if size_m > 1 else (0.6, 1)
        sides = 260 * size_m * np.array([-width / 2, 0, width / 2, height])
        boxes.append(np.add((u, v, u, v), sides) / depth_m)
    return Layout.of(np.clip(boxes, 0, (320, 240) * 2), [own[3] for own in things], SHAPE)


def chairs_paired(first, second, turn_rad, error_rad):
    evidence = SAME * np.eye(5)
    evidence[:4, :4] = ALIKE
    here, there = (layout([*CHAIRS, TABLE], *view) for view in (first, second))
    return {pair for pair in paired(here, there, evidence, turn_rad, error_rad)[1] if pair[0] < 4}


def test_four_chairs_are_told_apart_from_any_side_given_a_rough_heading():
    random, pairs = np.random.default_rng(0), []
    for views in random.uniform((0, 15, 2.3), (2 * np.pi, 28, 3.3), (25, 2, 3)):
        pairs += chairs_paired(*views, views[0, 0] - views[1, 0] + random.uniform(-0.3, 0.3), 0.3)
    assert len(pairs) >= 80 and all(row == column for row, column in pairs)


def test_nothing_is_guessed_where_a_turn_either_way_fits():
    assert not chairs_paired((0,), (np.pi / 2,), *Heading().after_cut().turn_from(Heading()))


def test_two_things_that_only_look_alike_are_no_layout():
    own = layout(CHAIRS[:2], 0)
    assert not paired(own, own, ALIKE * np.eye(2), 0, 0.1)[1]


def heading_after(pictures):
    follower = Follower(Heading())
    for second, rgb in enumerate(pictures):
        follower.follow(VideoFrame(second * SECOND, rgb))
        if not second:
            follower.take_keyframe()
    return follower.heading.turn_from(Heading())


@pytest.mark.parametrize("left_rad", [0.3, -0.3])
def test_the_heading_follows_a_turn(left_rad):
    wide = np.array([[260, 0, 320], [0, 260, 240], [0, 0, 1.0]])
    poses = (looking((0, 0, 0), yaw, 0.35)[:3, :3] for yaw in np.linspace(0, left_rad, 4))
    turns = (pose.T @ looking((0, 0, 0), 0, 0.35)[:3, :3] for pose in poses)
    rgb, unproject = tote.data()["rgb"], np.linalg.inv(wide)
    views = [cv2.warpPerspective(rgb, LENS @ own @ unproject, (320, 240)) for own in turns]
    turn_rad, error_rad = heading_after(views)
    assert turn_rad == pytest.approx(left_rad, abs=0.06) and error_rad < 0.1


def test_the_heading_is_unknown_after_a_cut():
    assert heading_after([tote.data()["rgb"], np.zeros((480, 640, 3), np.uint8)])[1] > 2
