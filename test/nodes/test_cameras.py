"""The mapper's camera input behind each driver, through real DDS."""

from contextlib import ExitStack
from dataclasses import dataclass, field, replace

import numpy as np
import pytest
import rclpy
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from tf2_msgs.msg import TFMessage

from scene_llm_ros.api import CameraSettings, Snapshot
from scene_llm_ros.geometry.poses import BODY_FROM_OPTICAL, inverse, pose_of
from scene_llm_ros.nodes import camera
from scene_llm_ros.nodes.running import ManagedNode
from support import walk
from support.cameras import assert_alike, assert_same, frames
from support.driver import Driver, M
from training.data.forms.drivers import DRIVERS, LINK, records

ALL_KEPT = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)


@dataclass
class Inbox:
    """Where the mapper would be."""

    frames: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    has_room: bool = True
    more_to_come: bool = False
    snapshot: Snapshot = field(default_factory=Snapshot)

    def offer(self, frame):
        self.frames.append(frame)

    def change_frame(self, new_from_old):
        self.moves.append(new_from_old)


@pytest.fixture
def outside(ros):
    node = rclpy.create_node("driver")
    yield node
    node.destroy_node()


@pytest.fixture
def inbox():
    return Inbox()


@pytest.fixture
def watch(ros, inbox):
    """Starts the input, and returns a function that plays frames until each has come out."""
    node = ManagedNode("eye")

    def play(driver, name, sent=None, without=()):
        inbox.frames.clear()
        for frame in sent or frames():
            made = [r for r in records(M, DRIVERS[name], [frame]) if r[0] not in without]
            for _ in range(100):
                driver.publish(made)
                for _ in range(15):
                    rclpy.spin_once(node, timeout_sec=0.02)
                if inbox.frames and inbox.frames[-1].stamp_ns == frame.stamp_ns:
                    break
        return list({frame.stamp_ns: frame for frame in inbox.frames}.values())

    def start(**settings):
        camera.CameraInput(node, undo, CameraSettings(**settings), False, inbox)
        return play

    with ExitStack() as undo:
        undo.callback(node.destroy_node)
        yield start


@pytest.mark.parametrize(
    ("preset", "name", "check"),
    [
        ("realsense", "realsense_compressed", assert_alike),
        ("zed", "zed", assert_same),
        ("zed", "zed_4", assert_same),
        ("oak", "oak", assert_alike),
        ("orbbec", "orbbec", assert_alike),
        ("gazebo", "gazebo", assert_same),
    ],
)
def test_a_preset_finds_its_drivers_topics(outside, watch, preset, name, check):
    check(watch(camera=preset)(Driver(outside), name))


def test_raw_depth_is_registered_until_aligned_depth_is_published(outside, watch):
    play, driver = watch(), Driver(outside)
    assert_alike(play(driver, "realsense_raw"))
    later = [replace(frame, stamp_ns=frame.stamp_ns + 10**9) for frame in frames()]
    warm_up = replace(later[0], stamp_ns=later[0].stamp_ns - 10**8)
    play(driver, "realsense", [warm_up])
    assert_same(play(driver, "realsense", later)[-3:], later)


def test_a_best_effort_driver_is_heard_and_a_bag_may_loop(outside, watch):
    play, driver = watch(), Driver(outside, ReliabilityPolicy.BEST_EFFORT)
    end = replace(frames()[0], stamp_ns=frames()[0].stamp_ns + 60 * 10**9)
    assert play(driver, "realsense_compressed", [end])[-1].stamp_ns == end.stamp_ns
    assert_alike(play(driver, "realsense_compressed")[-3:])


def test_a_fixed_camera_is_levelled_and_hung_from_the_map(robot, outside, watch, monkeypatch):
    monkeypatch.setattr(camera, "STARVED_S", 0.0)
    play, driver = watch(fixed_camera=True), Driver(outside)
    still = [replace(frames()[0], stamp_ns=frame.stamp_ns) for frame in frames()]
    pose = play(driver, "realsense", still, without=["/tf"])[-1].map_from_camera
    assert pose[2] == pytest.approx(still[0].map_from_camera[2], abs=0.005)
    (link,) = robot.receive(
        TFMessage, "/tf_static", lambda tf: tf.transforms[0].header.frame_id == "map", ALL_KEPT
    ).transforms
    assert link.child_frame_id == LINK
    map_from_link = pose_of(link.transform.translation, link.transform.rotation)
    assert np.abs(map_from_link @ BODY_FROM_OPTICAL - pose).max() < 1e-6


def test_with_no_tf_the_camera_is_tracked_and_hung_from_the_map_until_tf_takes_over(
    outside, watch, inbox, monkeypatch
):
    monkeypatch.setattr(camera, "TF_PATIENCE_S", 0.5)
    play, driver, heard = watch(), Driver(outside), []
    outside.create_subscription(TFMessage, "/tf", lambda tf: heard.extend(tf.transforms), 100)

    def links():
        heard.clear()
        for _ in range(30):
            rclpy.spin_once(outside, timeout_sec=0.005)
        return [pose_of(own.transform.translation, own.transform.rotation) for own in heard]

    true = [walk.turn(step) for step in range(5)]
    found = play(driver, "realsense", true[:3], without=["/tf"])
    walk.assert_follows(found, true[:3])
    assert np.abs(links()[-1] @ BODY_FROM_OPTICAL - found[-1].map_from_camera).max() < 1e-6
    assert {(own.header.frame_id, own.child_frame_id) for own in heard} == {("map", LINK)}

    assert_same(play(driver, "realsense", true[3:]), true[3:])
    (move,) = inbox.moves
    assert move @ found[0].map_from_camera == pytest.approx(true[0].map_from_camera, abs=0.02)
    theirs = [own.map_from_camera @ inverse(BODY_FROM_OPTICAL) for own in true[3:]]
    assert all(min(np.abs(link - own).max() for own in theirs) < 1e-9 for link in links())
