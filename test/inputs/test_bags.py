import re
import sqlite3
from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import CameraSettings, InputError, VideoFrame, open_recording
from scene_llm_ros.geometry.poses import BODY_FROM_OPTICAL, pose_from
from support import walk
from support.cameras import assert_alike, assert_same, frames
from training.data.forms import drivers
from training.data.forms.drivers import DRIVERS, LINK, OPTICAL, REALSENSE
from training.data.forms.messages import Messages

M = Messages()


def records(driver="realsense", without="^$"):
    made = drivers.records(M, DRIVERS[driver], frames())
    return [record for record in made if not re.search(without, record[0])]


@pytest.fixture
def read(tmp_path):
    def read(records=None, **settings):
        if records is not None:
            M.write(records, tmp_path / "bag")
        return list(open_recording(tmp_path / "bag", camera=CameraSettings(**settings)))

    return read


@pytest.mark.parametrize("driver", ["realsense", "zed", "zed_4", "gazebo"])
def test_a_lossless_driver_gives_the_same_frames(read, driver):
    assert_same(read(records(driver)))


@pytest.mark.parametrize(
    "driver", ["realsense_raw", "realsense_compressed", "realsense_rvl", "oak", "oak_raw", "orbbec"]
)
def test_a_lossy_or_unaligned_driver_gives_frames_that_agree(read, driver):
    assert_alike(read(records(driver)))


def test_ros_1_bags_are_read(tmp_path):
    m = Messages(is_ros1=True)
    path = m.write(drivers.records(m, drivers.realsense, frames()), tmp_path / "my café.bag")
    assert_same(list(open_recording(path)))


@pytest.mark.parametrize(("storage", "suffix"), [("mcap", "mcap"), ("sqlite3", "db3")])
def test_a_ros_2_bag_is_read_as_a_folder_as_its_file_and_with_no_metadata(
    tmp_path, storage, suffix
):
    folder = M.write(records(), tmp_path / "bag", storage)
    assert_same(list(open_recording(folder)))
    (folder / "metadata.yaml").unlink()
    if storage == "sqlite3":  # as Humble's has none
        with sqlite3.connect(folder / "bag.db3") as database:
            database.execute("DELETE FROM message_definitions")
    assert_same(list(open_recording(folder)))
    assert_same(list(open_recording(folder / f"bag.{suffix}")))


def test_calibration_and_static_tf_hold_wherever_they_were_written(read):
    late = [
        (t, time + 60 * 10**9 * bool(re.search("static|info", t)), m) for t, time, m in records()
    ]
    assert_same(read(late))


def test_two_cameras_are_listed_and_one_topic_chooses_between_them(read):
    with pytest.raises(InputError, match=r"color/image_raw, /zed/.*color_topic:=TOPIC"):
        read(records() + records("zed", without="tf"))
    assert_same(read(color_topic="zed/zed_node/rgb/color/rect/image"))
    with pytest.raises(InputError, match=r"no Image on /nothing\. It has /camera/"):
        read(depth_topic="/nothing")


def test_raw_images_are_preferred_to_their_compressed_copies(read):
    assert_same(read(records() + records("realsense_compressed", without="tf|info")))


def test_with_no_map_frame_the_top_of_the_tree_is_used(read, tmp_path):
    made = records()
    for topic, _, message in made:
        if topic == "/tf":
            message.transforms[0].header.frame_id = "odom"
    assert_same(read(made))
    assert open_recording(tmp_path / "bag").frame_id == "odom"
    with pytest.raises(InputError, match=f"from 'world' to .*'{OPTICAL}'.* ends at 'odom'"):
        read(map_frame="world")


@pytest.mark.parametrize(
    ("driver", "without", "message"),
    [
        ("realsense", "info", "has no CameraInfo. Record /camera/camera/color/camera_info"),
        ("realsense_raw", "color/camera_info", "no CameraInfo that is plainly that of"),
        ("realsense_raw", "depth/camera_info", "no CameraInfo has come for .*depth/image_rect_raw"),
        ("realsense", "depth", "has no depth images.*video_topic:=/camera/camera/color/image_raw"),
        ("realsense", "/color/image", "has no colour images"),
    ],
)
def test_a_bag_that_lacks_something_says_what(read, driver, without, message):
    with pytest.raises(InputError, match=message):
        read(records(driver, without))


@pytest.mark.parametrize("without", ["/tf", "/tf$"])
def test_a_bag_with_no_poses_is_tracked_unless_that_is_forbidden(read, without):
    true = [walk.turn(step) for step in range(3)]
    made = [r for r in drivers.records(M, drivers.realsense, true) if not re.search(without, r[0])]
    walk.assert_follows(read(made), true)
    with pytest.raises(InputError, match=r"no poses from 'map'.*fixed_camera:=true"):
        read(odometry="never")


def test_poses_that_do_not_reach_the_camera_are_reported_and_not_replaced(read):
    with pytest.raises(InputError, match=r"no poses from 'map'.*odometry:=always"):
        read(records(without="/tf_static"))


def test_a_bags_imu_says_which_way_is_up(read):
    frame = walk.turn(0)  # the IMU will have it that the north wall is the floor
    force = 9.8 * (BODY_FROM_OPTICAL @ -frame.map_from_camera[1])[:3]
    imu = (
        f"{REALSENSE}/accel/sample",
        frame.stamp_ns - 1,
        M.imu(M.header(LINK, frame.stamp_ns), force),
    )
    made = [r for r in drivers.records(M, drivers.realsense, [frame]) if r[0] != "/tf"]
    (found,) = read([imu, *made])
    assert found.map_from_camera[2, :3] == pytest.approx(-frame.map_from_camera[1, :3], abs=0.01)


def test_the_realsense_viewers_own_bag_needs_no_settings(data_dir):
    (frame,) = open_recording(data_dir / "bags/realsense_no_tf.bag")
    assert frame.map_from_camera[2, 1] < -0.97  # it is held upright, and sees only walls


def test_a_body_frame_is_refused_until_it_is_declared(read):
    made = records(without="camera/depth/")
    for topic, _, message in made:
        if topic.startswith(REALSENSE):
            message.header.frame_id = LINK
    with pytest.raises(InputError, match=f"'{LINK}', which is a body frame"):
        read(made)
    assert_same(read(image_axes="body"))
    assert_same(read(camera_frame=OPTICAL))


def test_a_fixed_camera_is_levelled_by_the_floor(read):
    pose, true = read(records(without="/tf"), fixed_camera=True)[0].map_from_camera, frames()[0]
    assert pose[2] == pytest.approx(true.map_from_camera[2], abs=0.005)
    assert pose[:2, 3].tolist() == [0, 0] and pose[0, 2] > 0.8


def test_a_volume_on_a_tf_frame_hides_what_is_in_it_and_nothing_behind_it(read):
    crate = pose_from((0, 1.25, 0.25), (0, 0, 0, 1))
    made = [("/tf_static", 1, M.tf(0, ("map", "crate", crate))), *records()]
    frame = read(made, ignored_volumes="crate -0.5 -0.4 -0.2, 0.5 0.4 0.6")[0]
    raised = frame.valid & (frame.points[..., 2] > 0.06)
    on_crate, on_wall = (raised & ((frame.points[..., 1] < 2) == near) for near in (True, False))
    assert frame.ignored[on_crate].all() and not frame.ignored[on_wall].any()
    assert frame.ignored.sum() < 1.3 * on_crate.sum()
    with pytest.raises(InputError, match=f"'{OPTICAL}' and 'claw'"):
        read(ignored_volumes="claw 0.1")


def test_an_arm_that_is_too_near_to_measure_is_still_ignored(read):
    blind = [replace(frame, depth_m=0 * frame.depth_m) for frame in frames()]
    ends = [(OPTICAL, n, pose_from((x, 0, 0.2), (0, 0, 0, 1))) for n, x in (("a", -1), ("b", 1))]
    made = [("/tf_static", 1, M.tf(0, *ends)), *drivers.records(M, drivers.zed, blind)]
    rows = np.flatnonzero(read(made, ignored_volumes="a b 0.02")[0].ignored.all(axis=1))
    assert (rows.min(), rows.max()) == pytest.approx((239.5 - 52, 239.5 + 52), abs=8)


def test_a_cut_off_bag_is_named_as_that(read, tmp_path):
    read(records())
    path = tmp_path / "bag/bag.mcap"
    path.write_bytes(path.read_bytes()[:-100_000])
    with pytest.raises(InputError, match=r"cannot be read as a bag.*mcap recover"):
        read()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("compressed_colour_no_depth.bag", "no depth images.*/raspicam_node/image/compressed"),
        ("no_camera_mcap", "no images.*/rosout, /topic"),
        ("no_camera_db3", "no images.*/rosout, /topic"),
    ],
)
def test_bags_from_other_recorders_say_what_they_lack(data_dir, name, message):
    with pytest.raises(InputError, match=message):
        list(open_recording(data_dir / "bags" / name))


def test_and_are_read_once_their_advice_is_followed(data_dir):
    colour = CameraSettings(video_topic="/raspicam_node/image")
    (frame,) = open_recording(data_dir / "bags/compressed_colour_no_depth.bag", camera=colour)
    assert isinstance(frame, VideoFrame) and frame.size_px == (1280, 960)
    still = CameraSettings(fixed_camera=True, max_offset_s=0.2)
    (frame,) = open_recording(data_dir / "bags/realsense_no_tf.bag", camera=still)
    assert frame.camera.fx == pytest.approx(613.2, abs=0.1) and frame.valid.mean() > 0.3
