"""Approach poses in a room of boxes, from depth alone."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from scene_llm_ros.api import (
    ApproachSettings,
    InputError,
    OccupancyGrid,
    Request,
    SceneObject,
    SettingsError,
    Snapshot,
    load_scene,
)
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.mapping.rgbd.occupancy import OccupancyMapper
from scene_llm_ros.memory.ground import Ground
from scene_llm_ros.navigation.approach import Approacher
from support.room import render

TABLE = ((1.0, 1.0, 0.7), (1.2, 0.8, 0.05))
ROOM = {"floor": ((-4, -3, -0.1), (8, 6, 0.1)), "table": TABLE} | {
    x: ((x, -3, 0), (0.1, 6, 2.4)) for x in (-4.1, 4)
}
MUG = SceneObject(1, "mug", Box((1.2, 1.2, 0.8), (0.1, 0.1, 0.1)))
WEST, EAST = (-2.0, 0.0, 0.0, 0.0), (2.5, -1.0, 0.0, 0.0)


def partition(gap_m):
    """A wall at x = 0, with a doorway around y = 0."""
    length_m = 3 - gap_m / 2
    return {
        side: ((-0.05, y, 0), (0.1, length_m, 2.4)) for side, y in (("a", -3), ("b", gap_m / 2))
    }


def survey(boxes, occupancy=None, keyframe=0):
    occupancy = occupancy or OccupancyMapper(Ground())
    eyes = [(-2.5, 0), (-1.5, -1.5), (1.5, -1.5), (3, 0), (3, 2.5), (0.5, 2.5), (-1.2, 1.2)]
    for number, ((x, y), turn) in enumerate((e, t) for e in eyes for t in np.arange(8) * np.pi / 4):
        target = x + math.cos(turn), y + math.sin(turn), 0.7
        frame = render(boxes, (x, y, 1.2), target, (number + 1) * 10**9)[0]
        occupancy.note_frame(frame, 0.0, keyframe)
    return occupancy


@cache
def ground_with(gap_m):
    return survey(ROOM | partition(gap_m)).ground


def poses(ground, entry=MUG, robot=WEST, grid=None, **settings):
    scene = Snapshot({entry.id: entry}, ground=ground)
    return Approacher(ApproachSettings(**settings)).poses(scene, [entry], robot, grid)[0]


def gap_m(pose, low, size):
    return math.dist(pose[:2], np.clip(pose[:2], low[:2], np.add(low, size)[:2]))


@pytest.mark.parametrize(("radius_m", "reach_m"), [(0.3, 1.0), (0.2, 0.6), (0.4, 1.5)])
def test_poses_face_the_object_within_reach_and_clear_of_the_table(radius_m, reach_m):
    found = poses(ground_with(1.0), robot_radius_m=radius_m, reach_m=reach_m)
    assert found
    for x, y, z, yaw in found:
        assert yaw == pytest.approx(math.atan2(1.2 - y, 1.2 - x)) and z == 0
        assert gap_m((x, y), MUG.box.low, MUG.box.size) <= reach_m
        assert gap_m((x, y), *TABLE) >= radius_m and x >= 0.05 + radius_m


def test_a_doorway_that_is_too_narrow_cuts_the_robot_off():
    assert poses(ground_with(0.5)) == ()
    assert poses(ground_with(0.5), robot=EAST)
    assert poses(ground_with(0.5), robot_radius_m=0.15)


def test_a_robot_against_a_wall_starts_on_its_own_side():
    assert poses(ground_with(0.5), robot=(-0.15, -1.5, 0, 0)) == ()
    assert poses(ground_with(0.5), robot=(0.15, -1.5, 0, 0))


def test_no_pose_looks_through_a_wall():
    picture = SceneObject(2, "picture", Box((0.07, -2, 1.5), (0.04, 0.5, 0.4)))
    assert {x > 0 for x, *_ in poses(ground_with(1.0), picture)} == {True}
    assert poses(ground_with(0.5), picture) == ()


def test_a_low_robot_passes_under_a_bar():
    bar = {"bar": ((-0.05, -0.5, 0.9), (0.1, 1.0, 0.2))}
    ground = survey(ROOM | partition(1.0) | bar).ground
    assert poses(ground) == () and poses(ground, robot_height_m=0.7)


def test_a_hole_in_the_floor_is_not_crossed():
    floors = {"floor": ((-4, -3, -0.1), (3.5, 6, 0.1)), "east": ((0.2, -3, -0.1), (3.8, 6, 0.1))}
    ground = survey(ROOM | floors | {"cellar": ((-4, -3, -1.1), (8, 6, 0.1))}).ground
    assert poses(ground) == () and poses(ground, robot=EAST)


def test_a_door_that_has_been_opened_is_a_way_again():
    occupancy = survey(ROOM | partition(1.0) | {"door": ((-0.02, -0.5, 0), (0.04, 1, 1.0))})
    assert poses(occupancy.ground) == ()
    assert poses(survey(ROOM | partition(1.0), occupancy).ground)


def test_the_ground_follows_a_loop_closure():
    occupancy = survey(ROOM | partition(1.0), keyframe=1)
    move = pose_from((5, -2, 0), (0, 0, math.sin(0.2), math.cos(0.2)))
    occupancy.follow(np.array([np.eye(4), move]), first=1)
    mug = replace(MUG, box=Box(tuple((move @ (*MUG.box.center, 1))[:3]), MUG.box.size))
    found = poses(occupancy.ground, mug, (*(move @ (*WEST[:3], 1))[:3], 0))
    assert found and all(gap_m(np.linalg.inv(move) @ (*p[:3], 1), *TABLE) >= 0.3 for p in found)


@pytest.mark.parametrize("resolution_m", [0.01, 0.05, 0.2])
def test_a_grid_decides_the_way_and_the_ground_still_keeps_it_off_the_table(resolution_m):
    cells = np.zeros((round(6 / resolution_m), round(8 / resolution_m)), np.int8)
    found = poses(ground_with(0.5), grid=OccupancyGrid(cells, resolution_m, (-4, -3, 0)))
    assert found and all(gap_m(pose, *TABLE) >= 0.3 for pose in found)
    for value in (100, -1):
        cells[:, round(3 / resolution_m)] = value
        assert poses(ground_with(1.0), grid=OccupancyGrid(cells, resolution_m, (-4, -3, 0))) == ()


def test_an_object_on_another_floor_has_no_pose():
    upstairs = replace(MUG, box=Box((1.2, 1.2, 3.8), MUG.box.size))
    assert poses(ground_with(1.0), upstairs) == ()


def test_an_object_list_has_poses_on_its_floor_and_none_without_one(shared_reasoner, study_file):
    scene, request = load_scene(study_file), Request("the red mug", robot=WEST)
    x, y, *_ = shared_reasoner.answer(scene, request).objects[0].approach[0]
    assert gap_m((x, y), (-0.8, -0.4), (1.6, 0.8)) >= 0.3 and math.dist((x, y), (0.5, 0.1)) < 1.07
    floorless = replace(scene, entries={entry.id: entry for entry in scene.objects})
    assert shared_reasoner.answer(floorless, request).objects[0].approach == ()
    far = shared_reasoner.answer(scene, replace(request, robot=(1e7, 0, 0, 0)))
    assert far.objects[0].approach == () and "No free place" in far.explanation


def test_a_robot_or_a_grid_that_cannot_be_is_refused():
    with pytest.raises(SettingsError, match="exceed robot_radius_m"):
        ApproachSettings(robot_radius_m=1.0)
    with pytest.raises(InputError, match="positive resolution"):
        OccupancyGrid(np.zeros((2, 2)), 0.0)
