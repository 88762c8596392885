import hashlib
from dataclasses import replace

import numpy as np
import onnx
import pytest
import safetensors.torch
import torch
from onnx.parser import parse_model
from scipy.spatial.transform import Rotation

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.encoders.point_samples import sample_of
from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.shipped import shipped_models
from training.learning.points.network import PointNetwork

SHIPPED = shipped_models() / "point-encoder"
MEAN = "y = ReduceMean<axes=[1], keepdims=0>(x)"


def blocks(*corners, rgb=(150, 110, 70)):
    random = np.random.default_rng(0)
    points = np.concatenate([random.uniform(low, high, (count, 3)) for low, high, count in corners])
    return Voxels.from_points(points, np.tile(np.uint8(rgb), (len(points), 1)))


def legs(width, depth, height):
    feet = [(x, y) for x in (0, width - 0.04) for y in (0, depth - 0.04)]
    return [((x, y, 0), (x + 0.04, y + 0.04, height), 150) for x, y in feet]


TABLE = blocks(((0, 0, 0.73), (1.4, 0.8, 0.75), 4000), *legs(1.4, 0.8, 0.73))
CHAIR = blocks(
    ((0, 0, 0.44), (0.44, 0.44, 0.46), 1000),
    ((0, 0.42, 0.46), (0.44, 0.44, 0.9), 1000),
    *legs(0.44, 0.44, 0.44),
)
DOOR = blocks(((0, 0, 0), (0.9, 0.02, 2.05), 5000))


@pytest.fixture(scope="module")
def runtime():
    return Runtime(ModelSettings())


@pytest.fixture(scope="module")
def encoder(runtime):
    return PointEncoder(runtime)


def onnx_file(folder, signature, body=MEAN):
    header = '<ir_version: 8, opset_import: ["" : 17]>'
    onnx.save(parse_model(f"{header} mine {signature} {{ {body} }}"), folder / "mine.onnx")
    return str(folder / "mine.onnx")


def test_a_sample_is_centred_in_metres_with_its_long_side_along_x():
    points = np.array([[5.0, 1, 2], [5, 3, 4]])
    sample = sample_of(Voxels.from_points(points, np.uint8([[255, 0, 51]] * 2)), 10)
    assert sample.dtype == np.float32
    np.testing.assert_allclose(np.abs(sample), [[1, 0, 1, 1, 0, 0.2]] * 10, atol=1e-6)
    assert sorted(sample[:, 2]) == [-1] * 5 + [1] * 5


def test_the_shipped_encoder_is_small_and_named_by_its_weights(encoder):
    weights = (SHIPPED / "model.safetensors").read_bytes()
    assert len(weights) < 3e6
    assert encoder.identity == f"point-encoder@{hashlib.sha256(weights).hexdigest()[:12]}"
    assert encoder.width == 768


def test_shapes_made_of_blocks_lie_nearest_to_their_own_words(encoder, runtime):
    labels = ["table", "chair", "door", "mug", "sofa", "plant"]
    words = TextEncoder(runtime, ModelSettings().image_text_encoder).encode_labels(labels)
    named = [labels[np.argmax(words @ encoder.encode(shape))] for shape in (TABLE, CHAIR, DOOR)]
    assert named == ["table", "chair", "door"]


@pytest.mark.parametrize("yaw", [0.7, 2.0, 4.0])
def test_heading_and_a_far_origin_change_nothing(encoder, yaw):
    points = Rotation.from_euler("z", yaw).apply(CHAIR.points) + np.array([5e5, -4e6, 300])
    moved = encoder.encode(replace(CHAIR, points=points))
    np.testing.assert_allclose(moved, encoder.encode(CHAIR), atol=1e-4)


def test_size_changes_the_feature(encoder):
    toy = replace(CHAIR, points=CHAIR.points / 8)
    assert encoder.encode(toy) @ encoder.encode(CHAIR) < 0.95


def test_one_voxel_gives_a_unit_vector_and_the_same_each_time(encoder):
    voxel = CHAIR.selected(np.array([0]))
    assert np.linalg.norm(encoder.encode(voxel)) == pytest.approx(1)
    np.testing.assert_array_equal(encoder.encode(voxel), encoder.encode(voxel))


def test_the_export_agrees_with_torch(encoder):
    network = PointNetwork(encoder.width).eval().requires_grad_(False)
    network.load_state_dict(safetensors.torch.load_file(SHIPPED / "model.safetensors"))
    (expected,) = network(torch.from_numpy(sample_of(CHAIR)[None]))
    np.testing.assert_allclose(encoder.encode(CHAIR), expected[0], atol=1e-4)


@pytest.mark.parametrize("shape", ["B, N, 6", "1, 1000, 6"])
def test_a_users_file_takes_its_place(runtime, tmp_path, shape):
    mine = PointEncoder(runtime, onnx_file(tmp_path, f"(float[{shape}] x) => (float[B, 6] y)"))
    digest = hashlib.sha256((tmp_path / "mine.onnx").read_bytes()).hexdigest()
    assert (mine.identity, mine.width) == (f"mine@{digest[:12]}", 6)
    voxel = blocks(((7, 8, 9), (7, 8, 9), 1), rgb=(30, 40, 0))
    np.testing.assert_allclose(mine.encode(voxel), [0, 0, 0, 0.6, 0.8, 0], atol=1e-4)


@pytest.mark.parametrize(
    ("signature", "body", "cause"),
    [
        ("(float[B, N, 3] x) => (float[B, 3] y)", MEAN, r"shape \['B', 'N', 3\]"),
        ("(double[B, N, 6] x) => (double[B, 6] y)", MEAN, "double"),
        ("(float[B, N, 6] x, float[B] z) => (float[B, 6] y)", MEAN, "2 inputs"),
        ("(float[B, N, 6] x) => (float[B, N, 6] y)", "y = Relu(x)", r"shape \(1, 256, 6\)"),
        ("(float[8, N, 6] x) => (float[8, 6] y)", MEAN, r"fails on \(1, 256, 6\)"),
    ],
)
def test_a_file_of_another_shape_is_refused(runtime, tmp_path, signature, body, cause):
    with pytest.raises(ModelError, match=rf"mine\.onnx.*{cause}.*must have one input"):
        PointEncoder(runtime, onnx_file(tmp_path, signature, body))


def test_a_missing_or_damaged_file_is_refused(runtime, tmp_path):
    path = tmp_path / "mine.onnx"
    with pytest.raises(ModelError, match=r"mine\.onnx: No such file"):
        PointEncoder(runtime, str(path))
    path.write_bytes(b"not a network")
    with pytest.raises(ModelError, match=r"mine\.onnx is damaged"):
        PointEncoder(runtime, str(path))


def test_missing_or_damaged_weights_are_refused(runtime, tmp_path):
    with pytest.raises(ModelError, match=r"model\.safetensors: No such file"):
        PointEncoder(runtime, str(tmp_path))
    (tmp_path / "model.safetensors").write_bytes(
        (SHIPPED / "model.safetensors").read_bytes()[:9999]
    )
    with pytest.raises(ModelError, match=r"Cannot read .*model\.safetensors"):
        PointEncoder(runtime, str(tmp_path))


def test_a_feature_with_no_direction_is_refused(runtime, tmp_path):
    mine = PointEncoder(runtime, onnx_file(tmp_path, "(float[B, N, 6] x) => (float[B, 6] y)"))
    with pytest.raises(ModelError, match="gave zeros"):
        mine.encode(blocks(((0, 0, 0), (0, 0, 0), 1), rgb=(0, 0, 0)))
