from itertools import islice

import numpy as np
import pytest

from scene_llm_ros.api import Frame, InputError, MapperSettings, ModelSettings, open_recording
from scene_llm_ros.geometry.images import mask_box
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.meshes import piece_surfaces
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.recording import CAMERA, simulate, write_walk
from scene_llm_ros.sim.render import Renderer
from support.room import look_at


@pytest.fixture(scope="module")
def flat():
    return make_flat(3)


@pytest.fixture(scope="module")
def sofa_view(flat):
    sofa = flat.items[0]
    ahead = np.array([np.sin(sofa.yaw), -np.cos(sofa.yaw), 0])
    pose = look_at(sofa.position + 2.4 * ahead + (0, 0, 1.3), np.add(sofa.position, (0, 0, 0.8)))
    rgb, depth_m, ids = Renderer(flat, CAMERA).render(pose)
    return Frame(0, rgb, depth_m, CAMERA, pose), ids


def test_every_model_loads_and_keeps_to_its_listed_size():
    for piece in (piece for pieces in catalogue().values() for piece in pieces):
        points = np.concatenate([part.corners.reshape(-1, 3) for part in piece_surfaces(piece)])
        assert np.ptp(points, axis=0) == pytest.approx(piece.size, rel=0.25), piece.id


def test_depth_poses_and_masks_agree_with_the_layout(flat, sofa_view):
    frame, ids = sofa_view
    assert frame.valid.all() and len(np.unique(ids)) >= 4
    for item in flat.items:
        points = frame.points[ids == item.id]
        assert ((points > item.box.low - 1e-3) & (points < item.box.high + 1e-3)).all(), item.label
    assert frame.points[ids == 0][:, 2].min() == pytest.approx(0, abs=1e-3)


def test_a_detector_takes_the_sofa_for_one(sofa_view):
    frame, ids = sofa_view
    detector = Detector(Runtime(ModelSettings()), MapperSettings().detector, (640, 480))
    found = detector.detect(frame.rgb, 0.8)
    couch = next(detection for detection in found if detection.label == "couch")
    assert couch.box * (640, 480, 640, 480) == pytest.approx(mask_box(ids == 1), abs=25)


@pytest.mark.parametrize(("range_m", "sigma_m"), [(1, 0.002), (3, 0.018)])
def test_depth_noise_grows_with_the_square_of_range(range_m, sigma_m):
    depth_m = np.full((480, 640), range_m, np.float32)
    _, noisy_m = with_noise(np.zeros((480, 640, 3), np.uint8), depth_m, np.random.default_rng(0))
    assert noisy_m.std() == pytest.approx(sigma_m, rel=0.05)


def test_a_written_walk_reads_back(flat, tmp_path):
    frames = [frame for frame, _ in islice(simulate(flat, noise=True), 2)]
    write_tum(frames, tmp_path)
    for written, read in zip(frames, open_recording(tmp_path), strict=True):
        assert (read.stamp_ns, read.camera) == (written.stamp_ns, written.camera)
        assert read.map_from_camera == pytest.approx(written.map_from_camera, abs=1e-6)
        assert np.abs(read.depth_m - written.depth_m).max() < 2e-4
        assert np.abs(read.rgb.astype(int) - written.rgb).mean() < 4


def test_a_folder_that_holds_something_is_never_written_into(flat, tmp_path):
    (tmp_path / "rgb.txt").write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        write_walk(flat, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
