"""Folders of colour and depth pictures, as people record them."""

import json

import cv2
import numpy as np
import pytest

from scene_llm_ros.api import CameraSettings, InputError, open_recording
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from support.walk import assert_follows, turn

FRAMES = [turn(step) for step in range(3)]
LENS = "260 260 159.5 119.5"


def write(folder, color="rgb/{n}.png", depth="depth/{n}.png", units=1000, frames=FRAMES, **files):
    for n, frame in enumerate(frames, 9):
        values = np.rint(frame.depth_m * units).astype(np.uint16)
        for name, image, late_ns in ((color, frame.rgb, 0), (depth, values, 7_000_000)):
            ns = frame.stamp_ns + late_ns
            path = folder / name.format(n=n, s=f"{ns / 1e9:.6f}", ms=ns // 10**6)
            path.parent.mkdir(exist_ok=True)
            np.save(path, image) if path.suffix == ".npy" else cv2.imwrite(str(path), image)
    for name, text in files.items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(text)
    return folder


def assert_read(folder, **settings):
    found = list(open_recording(folder, camera=CameraSettings(**settings)))
    assert found[0].camera == FRAMES[0].camera
    assert np.abs(found[2].depth_m - FRAMES[2].depth_m).max() < 1e-3
    assert_follows(found, FRAMES)
    return found


@pytest.mark.parametrize(
    ("color", "depth", "units"),
    [
        ("images/{n}.jpg", "depths/{n}.png", 5000),
        ("Color/frame_{n:04d}.png", "Depth/depth_{n}.npy", 1000),
        ("rgb/{s}.png", "depth/{s}.png", 5000),
        ("color/{ms}.png", "aligned_depth/{ms}.png", 1000),
        ("{n}_color.png", "{n}_depth.png", 1000),
    ],
)
def test_pictures_pair_by_their_names_and_depth_shows_its_units(tmp_path, color, depth, units):
    first, second, _ = assert_read(write(tmp_path, color, depth, units, intrinsics_txt=LENS))
    assert (second.stamp_ns - first.stamp_ns) / 1e9 == pytest.approx(0.21, abs=0.02)


@pytest.mark.parametrize(
    "row", ["{t} a/{n}.png {t} depths/{m}.png", "{t},depths\\{m}.png,{t},a\\{n}.png"]
)
def test_associations_pair_them_in_either_order(tmp_path, row):
    rows = [row.format(t=5 + n / 5, n=n, m=f"x{n}") for n in (11, 9, 10)]
    write(tmp_path, "a/{n}.png", "depths/x{n}.png", K_txt=LENS, associations_txt="\r\n".join(rows))
    assert assert_read(tmp_path)[0].stamp_ns == 6_800_000_000


def test_a_list_is_read_though_its_pictures_were_thinned_and_their_folder_renamed(tmp_path, caplog):
    rows = [f"{n / 5} rgb/{n}.png {n / 5} /old/depth/{n}.png" for n in range(30, 0, -1)]
    write(tmp_path, depth="depths/{n}.png", K_txt=LENS, associations_txt="\n".join(rows))
    assert len(assert_read(tmp_path)) == 3 and "54 listed pictures" in caplog.text


@pytest.mark.parametrize(
    "fields",
    [
        {"fx": 260, "fy": 260, "ppx": 159.5, "ppy": 119.5, "depth_scale": 0.00025},
        {"intrinsic_matrix": [260, 0, 0, 0, 260, 0, 159.5, 119.5, 1], "depth_scale": 4000},
    ],
)
def test_a_recorders_json_gives_the_lens_and_the_units(tmp_path, fields):
    assert_read(write(tmp_path, units=4000, intrinsic_json=json.dumps(fields)))


def test_one_message_names_all_that_is_missing(tmp_path):
    write(tmp_path, units=1800)
    with pytest.raises(InputError, match=r"no intrinsics.*fx fy cx cy.*units_per_metre:=5000"):
        open_recording(tmp_path)
    (tmp_path / "intrinsics.txt").write_text(LENS)
    assert_read(tmp_path, units_per_metre=1800)


@pytest.mark.parametrize(
    ("color", "depth", "message"),
    [
        ("rgb/{n}.png", "depth/7{n}.png", "do not say which go together.*associations.txt"),
        ("left/{n}.png", "depth/{n}.png", "no colour pictures"),
        ("rgb/{n}.png", "depth/{n}.jpg", "8 bits"),
    ],
)
def test_pictures_that_cannot_be_used_are_explained(tmp_path, color, depth, message):
    with pytest.raises(InputError, match=message) as error:
        open_recording(write(tmp_path, color, depth))
    assert "no intrinsics" in str(error.value)


def test_given_poses_win_and_tell_millimetres_from_fifths(tmp_path, caplog):
    folder = tmp_path / "room"
    write_tum(FRAMES, folder)
    for path in folder.glob("depth/*"):
        cv2.imwrite(str(path), cv2.imread(str(path), cv2.IMREAD_UNCHANGED) // 5)
    assert assert_read(folder)[1].map_from_camera == pytest.approx(
        FRAMES[1].map_from_camera, abs=1e-6
    )
    (folder / "groundtruth.txt").rename(folder / "trajectory.txt")
    assert_read(folder)
    assert "trajectory.txt is not read" in caplog.text


def test_frames_that_cannot_be_placed_are_left_out_and_counted(tmp_path, caplog):
    assert_read(write(tmp_path, frames=[*FRAMES, turn(18)], intrinsics_txt=LENS))
    assert "lost for 1 of 4 frames" in caplog.text
