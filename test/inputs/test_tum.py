import cv2
import numpy as np
import pytest

from scene_llm_ros.api import InputError, open_recording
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
    with pytest.raises(InputError, match="16 bits"):
        list(open_recording(folder))
