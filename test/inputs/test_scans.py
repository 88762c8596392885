import json
from itertools import islice

import numpy as np
import open3d
import pytest
import trimesh
from PIL import Image

from scene_llm_ros.api import CameraSettings, InputError, load_scene, open_recording, save_scene
from scene_llm_ros.inputs.scans.files import read_scan
from scene_llm_ros.mapping.rgbd.frame_filter import FrameFilter
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.view.export import export_scene
from support import tote
from training.scoring.mapping import mapped

RED, GREEN = (200, 30, 30), (30, 160, 60)
Y_UP = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


def write_cloud(path, points, colors, **options):
    cloud = open3d.t.geometry.PointCloud(open3d.core.Tensor(np.ascontiguousarray(points)))
    cloud.point.colors = open3d.core.Tensor(np.ascontiguousarray(colors))
    assert open3d.t.io.write_point_cloud(str(path), cloud, **options)
    return path


@pytest.fixture
def points():
    random = np.random.default_rng(0)
    return random.random((2000, 3)).astype("f4"), random.integers(0, 256, (2000, 3), np.uint8)


@pytest.mark.parametrize("name", ["a.ply", "a.pcd"])
@pytest.mark.parametrize("options", [{}, {"write_ascii": True}, {"compressed": True}])
def test_points_keep_their_order_and_a_cut_off_file_is_refused(tmp_path, points, name, options):
    points[0][7] = np.nan
    path = write_cloud(tmp_path / name, *points, **options)
    scan = read_scan(path)
    assert scan.points == pytest.approx(points[0], abs=1e-5, nan_ok=True)
    assert np.array_equal(scan.colors, points[1])
    path.write_bytes(path.read_bytes()[:-5000])
    with pytest.raises(InputError, match="cut off"):
        read_scan(path)


@pytest.mark.parametrize("name", ["a.ply", "a.pcd"])
def test_text_that_was_saved_on_windows_and_far_points_are_read_whole(tmp_path, points, name):
    far = points[0].astype(float) + 5_000_000
    assert np.array_equal(read_scan(write_cloud(tmp_path / name, far, points[1])).points, far)
    path = write_cloud(tmp_path / name, *points, write_ascii=True)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_scan(path).points == pytest.approx(points[0], abs=1e-5)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ply", b"ply\nformat ascii 1.0\nelement vertex 4000000000\nend_header\n", "The most is"),
        ("a.pcd", b"WIDTH 90000\nHEIGHT 90000\nDATA binary\n", "The most is 20,000,000"),
        ("a.ply", b"hello", "not a PLY file"),
        ("a.pcd", b"", "not a PCD file"),
        ("a.glb", b"hello" * 9, "not a GLB file"),
        ("a.obj", b"v 0 0 0", "Save it as PLY"),
    ],
)
def test_a_bad_or_huge_file_is_refused_by_its_header(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        open_recording(tmp_path / name)


def test_a_scan_in_millimetres_says_so(tmp_path, points):
    path = write_cloud(tmp_path / "a.ply", 1000 * points[0], points[1])
    with pytest.raises(InputError, match="units_per_metre:=1000"):
        open_recording(path)


@pytest.mark.parametrize("name", ["a.glb", "a.ply"])
def test_a_mesh_is_seen_upright_with_its_colours_and_its_depth(tmp_path, name):
    mat = trimesh.creation.box(bounds=((-0.5, -0.5, -0.1), (0.5, 0.5, 0.01)))
    cube = trimesh.creation.box((0.3, 0.3, 0.3))
    cube.apply_translation((0, 0, 0.16))
    mat.visual.vertex_colors, cube.visual.vertex_colors = GREEN, RED
    if name == "a.glb":
        paint = trimesh.visual.material.PBRMaterial(baseColorTexture=Image.new("RGB", (2, 2), RED))
        cube.visual = trimesh.visual.TextureVisuals(np.full((8, 2), 0.5), paint)
        trimesh.Scene([mat, cube]).apply_transform(Y_UP).export(tmp_path / name)
    else:
        (mat + cube).apply_scale(100).export(tmp_path / name)
    units = CameraSettings(units_per_metre=100 * (name == "a.ply"))
    frames = list(islice(open_recording(tmp_path / name, camera=units), 3))
    heights_m = np.concatenate([frame.points[frame.valid, 2] for frame in frames])
    colors = np.concatenate([frame.rgb[frame.valid] for frame in frames])
    assert np.quantile(heights_m, [0.5, 0.999]) == pytest.approx([0.01, 0.31], abs=0.015)
    assert np.median(colors[heights_m > 0.1], axis=0) == pytest.approx(RED, abs=2)
    assert np.median(colors[heights_m < 0.02], axis=0) == pytest.approx(GREEN, abs=2)


def test_what_was_not_scanned_is_ignored_and_is_no_fault(tmp_path):
    trimesh.creation.box((0.3, 0.012, 0.012)).export(tmp_path / "rod.ply")
    screen, frames = (
        FrameFilter(MapperSettings()),
        list(islice(open_recording(tmp_path / "rod.ply"), 6)),
    )
    for frame in frames:
        assert frame.ignored.mean() > 0.75 and not frame.ignored[frame.valid].any()
        screen.is_steady(frame, frame.reduced(5.0))
    assert len(frames) == 6 and "ignored" not in screen.caution


def test_things_in_a_heap_come_back_as_the_files_own_points(tmp_path, mapper, monkeypatch):
    monkeypatch.setattr("scene_llm_ros.inputs.scans.views.MAX_VIEWS", 8)
    frame = tote.frame()
    order = np.random.default_rng(0).permutation(frame.valid.size)
    points = np.where(frame.valid[..., None], frame.points, np.nan).reshape(-1, 3)[order]
    path = write_cloud(tmp_path / "tote.ply", points, frame.rgb.reshape(-1, 3)[order])
    save_scene(mapped(mapper, open_recording(path)), tmp_path / "tote.scene")
    export_scene(load_scene(tmp_path / "tote.scene"), tmp_path / "out")
    rows = json.loads((tmp_path / "out/objects.json").read_text())["objects"]
    goods = [(own == 1) & frame.valid for own in tote.data()["masks"]]
    goods = [set(np.flatnonzero(own.ravel()[order])) for own in goods]
    masks = [set(row["point_indices"]) for row in rows]
    ious = [max(len(own & mask) / len(own | mask) for mask in masks) for own in goods]
    assert sum(iou > 0.4 for iou in ious) >= 2  # chance gives each an IoU of about 0.05
    assert sum(map(len, masks)) == len(set().union(*masks))
