import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scene_llm_ros.api import Camera, InputError
from scene_llm_ros.geometry.boxes import Box, OrientedBox
from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.poses import heading, inverse, pose_from, transformed, yaw_quaternion
from scene_llm_ros.geometry.voxels import MAX_VOXELS, Voxels

CAMERA = Camera(640, 480, 500.0, 400.0, 320.0, 240.0)
points = st.tuples(*[st.floats(-50, 50)] * 3)


def grid(*sides, step=0.01):
    axes = [np.arange(0, side, step) + step / 2 for side in sides]
    return np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 3)


def test_a_quarter_turn_takes_x_to_y():
    pose = pose_from((1, 2, 3), yaw_quaternion(math.pi / 2))
    assert transformed(pose, np.array([1, 0, 0])) == pytest.approx([1, 3, 3])
    assert heading(pose) == pytest.approx((1, 2, 3, math.pi / 2))


@given(points, points, st.floats(-3, 3))
def test_the_inverse_undoes_a_pose(position, point, yaw):
    pose = pose_from(position, (0.3, 0.1, *yaw_quaternion(yaw)[2:]))
    there = transformed(pose, np.array(point))
    assert transformed(inverse(pose), there) == pytest.approx(point, abs=1e-9)


def test_a_pixel_and_its_point_agree_at_any_stride():
    assert CAMERA.unproject(np.full((480, 640), 2.0))[340, 420] == pytest.approx([0.4, 0.5, 2])
    assert CAMERA.strided(2).unproject(np.full((240, 320), 2.0))[170, 210] == pytest.approx(
        [0.4, 0.5, 2]
    )
    inside, rows, columns = CAMERA.project(np.array([[0.4, 0.5, 2], [0, 0, -2], [9, 0, 1]]))
    assert (inside.tolist(), rows.tolist(), columns.tolist()) == (
        [True, False, False],
        [340],
        [420],
    )


@given(points, st.tuples(*[st.floats(-2, 2)] * 3))
def test_culling_never_drops_a_sphere_with_a_point_in_view(centre, offset):
    if CAMERA.project(np.add([centre], offset))[0][0]:
        assert CAMERA.might_see(np.array([centre]), np.linalg.norm([offset], axis=1) + 0.1)[0]


def test_culling_drops_what_is_behind():
    assert CAMERA.might_see(np.array([[0, 0, -3], [0, 0, 3]]), np.ones(2)).tolist() == [False, True]


def test_an_uncalibrated_camera_is_refused():
    with pytest.raises(InputError, match="not calibrated"):
        Camera.from_matrix(640, 480, [0.0] * 9)


def test_box_overlap_and_gap():
    cube = Box((0, 0, 0), (2, 2, 2))
    assert cube.iou(Box((1, 0, 0), (2, 2, 2))) == pytest.approx(1 / 3)
    assert cube.gap(Box((5, 6, 0), (2, 2, 2))) == pytest.approx(5)


@pytest.mark.parametrize("yaw", [-1.2, 0.0, 0.5])
def test_an_oriented_box_finds_the_turn(yaw):
    cloud = transformed(pose_from((5e5, 2, 0), yaw_quaternion(yaw)), grid(1.0, 0.4, 0.1))
    box = OrientedBox.around(cloud, Box.around(cloud), 0.01)
    assert box.yaw == pytest.approx(yaw, abs=0.01)
    assert box.size == pytest.approx((1.0, 0.4, 0.1), abs=0.025)


def test_small_things_keep_centimetres_and_large_ones_are_bounded():
    small, large = (
        Voxels.from_points(p, np.full(p.shape, 7)) for p in (grid(0.1, 0.1, 0.1), grid(3, 3, 0.01))
    )
    assert (small.size_m, len(small)) == (0.01, 1000)
    assert large.size_m == 0.04 and len(large) <= MAX_VOXELS
    assert (small.union(large).colors == 7).all()


@given(st.lists(points, min_size=1, max_size=30), st.lists(points, min_size=1, max_size=30))
def test_a_union_holds_every_point_of_both(first, second):
    fine = Voxels.from_points(np.array(first), np.zeros((len(first), 3)))
    coarse = Voxels.from_points(np.array(second), np.zeros((len(second), 3)), 0.04)
    assert fine.union(coarse).distances(np.array(first + second)).max() <= 0.02 * 3**0.5 + 1e-6


def test_a_halo_on_the_background_is_not_part_of_an_object():
    thing, halo = grid(0.1, 0.1, 0.03), grid(0.1, 0.1, 0.01) + np.array([0, 0, 1])
    kept = main_clusters(np.concatenate([thing, halo]), 0.05)
    assert kept.tolist() == [True] * len(thing) + [False] * len(halo)
