from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from scene_llm_ros.api import Camera, InputError, Odometry, open_recording
from scene_llm_ros.geometry.poses import inverse, pose_from
from scene_llm_ros.odometry import atlas
from scene_llm_ros.odometry.hindsight import trajectory_of
from scene_llm_ros.odometry.keyframe import Keyframe
from scene_llm_ros.odometry.pose_graph import Link, optimised
from scene_llm_ros.odometry.registration import Fit
from scene_llm_ros.odometry.view import View
from support import room
from support.walk import BOXES, EPOCH_NS, PERIOD_NS, assert_follows, turn, view
from training.data.handheld import roll
from training.evaluate_odometry import live, trajectory_scores


def track(odometry, frame, up=None):
    return odometry.track(frame.stamp_ns, frame.rgb, frame.depth_m, frame.camera, up)


def in_turn(frames):
    return [replace(f, stamp_ns=EPOCH_NS + n * PERIOD_NS) for n, f in enumerate(frames)]


def test_a_loop_is_closed_in_map_from_odom_and_odom_does_not_jump():
    # A lens that is 3% off makes each turn seem smaller than it was.
    wrong = replace(room.CAMERA, fx=1.03 * room.CAMERA.fx, fy=1.03 * room.CAMERA.fy)
    odometry = Odometry()
    found = [track(odometry, replace(turn(step), camera=wrong)) for step in range(37)]
    odoms = np.array([inverse(own.map_from_odom) @ own.map_from_camera for own in found])
    assert np.abs(odoms[-1] - odoms[0]).max() > 0.04
    assert np.abs(found[-1].map_from_camera - found[0].map_from_camera).max() < 0.02
    assert np.linalg.norm(np.diff(odoms[:, :3, 3], axis=0), axis=1).max() < 0.1


def test_nothing_is_posed_while_lost_nor_in_a_room_of_the_same_shape_until_a_known_place_is_seen():
    odometry, covered = Odometry(), replace(turn(4), depth_m=0 * turn(4).depth_m)
    elsewhere = [turn(18), turn(19), turn(1, seed=1), turn(2, seed=1)]
    frames = in_turn([turn(0), turn(1), turn(2), turn(3), covered, *elsewhere, turn(1), turn(0)])
    found, problems = zip(*((track(odometry, f), odometry.problem) for f in frames), strict=True)
    assert found[4:9] == (None,) * 5 and "too little depth" in problems[4]
    assert all("Tracking is lost" in own for own in problems[4:9]) and not problems[9]
    assert_follows(found[:4] + found[9:], frames[:4] + frames[9:])


def test_a_camera_is_still_followed_once_old_keyframes_are_forgotten(monkeypatch):
    monkeypatch.setattr(atlas, "MAX_KEYFRAMES", 4)
    odometry, frames = Odometry(), in_turn([turn(n) for n in (*range(14), *range(12, 6, -1))])
    assert_follows([track(odometry, frame) for frame in frames], frames)
    assert len(odometry._tracker.atlas.keyframes) == 4


def test_in_hindsight_what_was_seen_while_lost_has_poses_too():
    frames = in_turn([turn(step) for step in (0, 1, 2, 10, 9, 8, 7, 6, 5, 4, 3)])
    poses = trajectory_of(map(View, frames))
    assert_follows(
        [replace(f, map_from_camera=p) for f, p in zip(frames, poses, strict=True)], frames
    )


def test_a_walker_who_fills_a_third_of_the_view_is_not_followed():
    def walker(step):
        return BOXES | {"walker": ((-1.1 + 0.07 * step, 1.0, 0), (0.45, 0.3, 1.8))}

    odometry = Odometry()
    frames = [view((0.01 * n, 0, 1.4), (0, 2.6, 0.5), n, walker(n)) for n in range(20)]
    assert_follows([track(odometry, frame) for frame in frames], frames)


def test_a_blank_wall_cannot_be_followed():
    odometry, wall = Odometry(), {"north": room.WALL}
    frames = [
        room.render(wall, (0.1 * n, 2, 1.3), (0.1 * n, 3, 1.3), n * PERIOD_NS)[0] for n in range(3)
    ]
    found = [track(odometry, frame, np.array([0, -9.8, 0])) for frame in frames]
    assert found[0] and found[1:] == [None, None]


@pytest.mark.parametrize("degrees", [-40, 25])
def test_a_rolled_camera_is_levelled_by_the_floor(degrees):
    frame = roll(turn(3), np.radians(degrees))
    assert_follows([track(Odometry(), frame)], [frame])


def test_a_camera_on_its_side_is_levelled_by_its_imu():
    upright, quarter = turn(0), pose_from((0, 0, 0), Rotation.from_euler("z", 90, True).as_quat())
    images = (np.rot90(own).copy() for own in (upright.rgb, upright.depth_m))
    pose, camera = upright.map_from_camera @ quarter, Camera(240, 320, 260, 260, 119.5, 159.5)
    found = Odometry().track(0, *images, camera, 9.8 * pose[2, :3] + (0.3, 0.3, 0))
    assert found.map_from_camera[2] == pytest.approx(pose[2], abs=0.01)
    with pytest.raises(InputError, match="three finite numbers"):
        track(Odometry(), upright, [0, np.nan, 1])


def test_a_table_top_alone_is_put_at_a_tables_height():
    table = {"table": ((-1, 0, 0.7), (2, 1.2, 0.05)), "box": ((0, 0.5, 0.75), (0.1, 0.1, 0.2))}
    frame = view((0, 0, 1.3), (0, 0.4, 0.75), boxes=table)
    assert_follows([track(Odometry(), frame)], [frame])


def test_with_walls_alone_a_floor_is_waited_for_and_then_the_corner_says_which_way_is_up():
    odometry, frame = Odometry(), view((1.5, 1.5, 1.3), (3, 3, 1.5))
    assert track(odometry, frame) is None and "which way is up" in odometry.problem
    frame = replace(frame, stamp_ns=frame.stamp_ns + 3 * 10**9)
    assert_follows([track(odometry, frame)], [frame])


def test_a_pose_graph_recovers_the_poses_that_its_links_came_from():
    rng, true = (
        np.random.default_rng(0),
        np.array([turn(step).map_from_camera for step in range(8)]),
    )
    links = [
        Link(a, (a + 1) % 8, inverse(true[a]) @ true[(a + 1) % 8], 1e4 * np.eye(6))
        for a in range(8)
    ]
    noise = [pose_from(rng.normal(0, 0.1, 3), (*rng.normal(0, 0.03, 3), 1)) for _ in range(7)]
    start = true @ np.array([np.eye(4), *noise])
    assert optimised(start, links, 100 * true[:, 2, :3]) == pytest.approx(true, abs=2e-3)


@pytest.mark.parametrize(("agreement", "gives_way"), [(1.0, False), (0.7, True)])
def test_a_loop_undoes_a_step_that_may_have_followed_a_walker_but_not_a_sure_one(
    agreement, gives_way
):
    def step(x_m, agreement):
        pose = pose_from((x_m, 0, 0), (0, 0, 0, 1))
        return atlas.Measurement.of(Fit(pose, 1e5 * np.eye(6), 0.6, agreement, 0, 0.8, 30, 0.003))

    own, keys = atlas.Atlas(), [Keyframe(View(turn(0)), np.eye(4), 0, 0) for _ in range(3)]
    for key in keys:
        own.add(key)
    own.connect(keys[0], keys[1], step(0.2, 1))
    own.connect(keys[1], keys[2], step(0.7, agreement))
    own.connect(keys[0], keys[2], step(0.4, 1))
    assert own.relax(0) == gives_way
    assert keys[2].pose[0, 3] == pytest.approx(0.4 * gives_way, abs=0.005)


def test_a_real_kitchen_is_followed(data_dir):
    frames = list(islice(open_recording(data_dir / "scenes/kitchen"), 0, 60, 3))
    scores = trajectory_scores(live(frames)[0], len(frames))
    assert scores["posed"] == 1 and scores["error_m"] < 0.05
    assert scores["tilt_deg"] < 3 and abs(scores["height_m"]) < 0.06


@pytest.mark.parametrize("step", [2, 7])
def test_the_maps_axes_run_along_the_walls(step):
    own = track(Odometry(), turn(step)).map_from_camera[:3, :3]
    map_from_room = own @ turn(step).map_from_camera[:3, :3].T
    assert np.abs(map_from_room).max(axis=1).min() > np.cos(np.radians(2))
