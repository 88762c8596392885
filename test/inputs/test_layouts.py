from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from scene_llm_ros.api import InputError, RecordingSettings, SettingsError, open_recording
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from support.cameras import assert_alike, assert_same, frames
from training.data.forms import layouts
from training.data.forms.layouts import LAYOUTS


def moved(pose):
    return [replace(frame, map_from_camera=pose @ frame.map_from_camera) for frame in frames()]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_frames_that_agree_however_its_text_was_saved(tmp_path, layout):
    LAYOUTS[layout](frames(), tmp_path / "room", 6)
    clean = list(open_recording(tmp_path / "room"))
    assert_alike(clean)
    for path in tmp_path.rglob("*.txt"):
        text = path.read_text().replace(" ", ",").replace("\n", "\r\n\r\n")
        path.write_bytes(f"\ufeff{text}".encode())
    assert_same(list(open_recording(tmp_path / "room")), clean)


def test_scannet_frames_are_in_the_order_of_their_numbers_less_those_with_no_pose(tmp_path):
    layouts.scannet(frames(), tmp_path, 6)
    (tmp_path / "pose/0.txt").write_text("-inf -inf -inf -inf\n" * 4)
    assert [frame.stamp_ns for frame in open_recording(tmp_path)] == [2 * 10**8, 4 * 10**8]


def test_scannet_colour_that_was_shrunk_keeps_its_matrix(tmp_path):
    layouts.scannet(frames(), tmp_path, 1)
    for number, frame in enumerate(frames()):
        cv2.imwrite(str(tmp_path / f"color/{number}.jpg"), frame.rgb[..., ::-1])
    assert_alike(list(open_recording(tmp_path)))


def test_frames_that_were_thinned_and_numbered_afresh_do_not_seem_to_spin(tmp_path):
    turns = [
        pose_from((0, 0, 0), Rotation.from_euler("z", 9 * n, True).as_quat()) for n in range(3)
    ]
    layouts.replica([moved(turn)[0] for turn in turns], tmp_path / "room", 1)
    assert list(open_recording(tmp_path / "room"))[1].stamp_ns == pytest.approx(2e8)


@pytest.mark.parametrize(
    ("up", "degrees"), [("+y", -90), ("-Y", 90), ("-z", 180), ("0, -1, 1", 45), ("auto", -70)]
)
def test_a_world_that_is_not_z_up_is_turned(tmp_path, up, degrees):
    turn = pose_from((0, 0, 0), Rotation.from_euler("x", degrees, True).as_quat())
    write_tum(moved(turn), tmp_path / "room")
    found = open_recording(tmp_path / "room", RecordingSettings(up=up))
    for own, true in zip(found, frames(), strict=True):
        assert own.map_from_camera == pytest.approx(true.map_from_camera, abs=0.004)


def test_a_world_that_seems_not_to_be_z_up_is_remarked_on(tmp_path, caplog):
    write_tum(moved(np.eye(4)[[1, 2, 0, 3]]), tmp_path / "room")
    list(open_recording(tmp_path / "room"))
    assert "up:=+y" in caplog.text
    with pytest.raises(SettingsError, match="up is 'north'"):
        open_recording(tmp_path / "room", RecordingSettings(up="north"))


def test_epoch_stamps_and_a_far_origin_are_read_whole(tmp_path):
    far = moved(pose_from((512_345.678, 5_412_345.678, 321.0), (0, 0, 0, 1)))
    write_tum(far, tmp_path / "room")
    for own, true in zip(open_recording(tmp_path / "room"), far, strict=True):
        assert own.stamp_ns == true.stamp_ns
        assert np.abs(own.points - true.points).max() < 2e-4


def test_a_matrix_that_was_written_by_columns_is_refused(tmp_path):
    layouts.scannet(frames(), tmp_path, 1)
    np.savetxt(tmp_path / "pose/1.txt", frames()[1].map_from_camera.T)
    with pytest.raises(InputError, match=r"1\.txt: matrix 1 is not .* row by row"):
        open_recording(tmp_path)


def test_a_folder_of_recordings_lists_them(tmp_path):
    layouts.replica(frames(), tmp_path / "office0", 1)
    with pytest.raises(InputError, match="Give one: office0"):
        open_recording(tmp_path)
