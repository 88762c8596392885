import cv2
import numpy as np
import pytest

from scene_llm_ros.api import CameraSettings, InputError, RecordingSettings, open_recording
from support import tote


@pytest.fixture
def folder(tmp_path):
    return tote.write_recording(tmp_path / "café", count=3)


def edit(path, change):
    path.write_bytes(change(path.read_text()).encode())


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n"),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(" ", ", "),
        lambda text: text.replace(" ", ";").replace("\n", ";\n"),
        lambda text: "\n".join(reversed(text.splitlines())),
    ],
)
def test_frames_are_read_however_the_lists_were_saved(folder, change):
    for path in folder.glob("*.txt"):
        edit(path, change)
    frames, expected = list(open_recording(folder)), tote.frame()
    assert [frame.stamp_ns - 1700000000 * 10**9 for frame in frames] == [0, 5 * 10**8, 10**9]
    assert np.array_equal(frames[1].rgb, expected.rgb)
    assert np.abs(frames[1].depth_m - expected.depth_m).max() < 2e-4
    assert frames[1].map_from_camera == pytest.approx(expected.map_from_camera)
    assert frames[1].camera == expected.camera


def test_poses_are_interpolated_and_frames_without_one_are_left_out(folder):
    (folder / "groundtruth.txt").write_text(
        "1700000000.4 0 0 0 0 0 0 1\n1700000000.8 4 0 0 0 0 0 1"
    )
    (frame,) = open_recording(folder)
    assert frame.map_from_camera[0, 3] == pytest.approx(1)


def test_a_damaged_frame_is_skipped_and_reported(folder, caplog):
    edit(folder / "rgb.txt", lambda text: text.replace("500000 color", "500000 gone"))
    assert len(list(open_recording(folder))) == 2
    assert "gone.png is missing" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("rgb.txt", "# nothing", "lists nothing"),
        ("rgb.txt", "color.png 1.0", "line 1: expected 'timestamp filename'"),
        ("rgb.txt", "1700000000000000000 color.png", "in seconds"),
        ("depth.txt", "5 depth.png", "on one clock"),
        ("groundtruth.txt", "1700000000 0 0 0 0 0 0 0", "line 1 is not a pose"),
        ("groundtruth.txt", "1700000000 nan 0 0 0 0 0 1", "line 1 is not a pose"),
        ("groundtruth.txt", "5 0 0 0 0 0 0 1", "no pose at the time"),
        ("camera_info.yaml", "image_width: 640", "needs image_width, image_height"),
        ("camera_info.yaml", "a: [", "is not YAML"),
    ],
)
def test_a_bad_file_is_explained(folder, name, text, message):
    (folder / name).write_text(text)
    with pytest.raises(InputError, match=message):
        open_recording(folder)


def test_eight_bit_depth_is_refused(folder):
    cv2.imwrite(str(folder / "depth.png"), np.ones((480, 640), np.uint8))
    with pytest.raises(InputError, match="8 bits"):
        list(open_recording(folder))


def test_a_trajectory_may_name_its_columns_but_only_in_our_order(folder):
    path = folder / "groundtruth.txt"
    edit(path, lambda text: "timestamp,x,y,z,qx,qy,qz,qw\n" + text)
    assert len(open_recording(folder)) == 3
    edit(path, lambda text: text.replace("qx,qy,qz,qw", "qw,qx,qy,qz"))
    with pytest.raises(InputError, match="line 1: expected 'timestamp tx ty tz qx qy qz qw'"):
        open_recording(folder)


def test_with_no_calibration_the_benchmarks_own_is_used_and_said(folder, caplog):
    (folder / "camera_info.yaml").unlink()
    assert next(iter(open_recording(folder))).camera.matrix[:6] == [525, 0, 319.5, 0, 525, 239.5]
    assert "no calibration file" in caplog.text
    cv2.imwrite(str(folder / "color.png"), np.zeros((360, 640, 3), np.uint8))
    with pytest.raises(InputError, match="640x360 images are not those of"):
        open_recording(folder)


ROS_FORM = """image_width: 640
image_height: 480
camera_matrix:
  data: [6e2, 0, 321, 0, 610, 243, 0, 0, 1]
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "\ufeff" + ROS_FORM.replace("\n", "\r\n\r\n")),
        ("a.yaml", ROS_FORM.replace("  ", "\t").replace(": ", ":\t")),
        ("a.yml", "%YAML:1.0\n---\n" + ROS_FORM.replace("matrix:", "matrix: !!opencv-matrix")),
        ("a.yaml", "height: 480\nwidth: 640\nd: []\nk: [600, 0, 321, 0, 610, 243, 0, 0, 1]\n---\n"),
        ("a.json", '{\n\t"w": 640, "h": 480, "fx": 600, "fy": 610, "cx": 321, "cy": 243}'),
        ("a.txt", "\ufeff600\t0\t321\r\n0\t610\t243\r\n\r\n0\t0\t1\r\n"),
        ("a.csv", "600,610,321,243"),
    ],
)
def test_a_calibration_is_read_however_it_was_saved(folder, name, text):
    (folder / name).write_bytes(text.encode())
    frame = next(iter(open_recording(folder, RecordingSettings(calibration=str(folder / name)))))
    assert frame.camera.matrix[:6] == [600, 0, 321, 0, 610, 243]


def test_a_fixed_camera_needs_no_trajectory(folder):
    (folder / "groundtruth.txt").unlink()
    with pytest.raises(InputError, match=r"no pose.*fixed_camera:=true"):
        open_recording(folder, camera=CameraSettings(odometry="never"))
    frames = list(open_recording(folder, camera=CameraSettings(fixed_camera=True)))
    assert len(frames) == 3 and frames[0].map_from_camera[2, 2] < -0.9  # it looks down
