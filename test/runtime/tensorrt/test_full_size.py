"""The real networks as FP16 engines, against FP32 on the CPU, on real pictures.

They run wherever TensorRT and a GPU do. Elsewhere, SCENE_LLM_FULL_SIZE=1 runs them on the stand-in,
which takes minutes. With SCENE_LLM_DATA they add frames of its recordings. `-s` prints the figures.
"""

import os
from pathlib import Path

import cv2
import imgviz
import numpy as np
import pytest

from scene_llm_ros.api import (
    Mapper,
    MapperSettings,
    ModelSettings,
    Reasoner,
    ReasonerSettings,
    open_recording,
)
from scene_llm_ros.encoders.image_text import ImageEncoder, TextEncoder
from scene_llm_ros.encoders.patches import PatchEncoder
from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.encoders.sentences import SentenceEncoder
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.open_detector import OpenDetector
from scene_llm_ros.perception.segmenter import Segmenter
from scene_llm_ros.runtime.gpu import find_gpu
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.tensorrt.library import find_tensorrt
from scene_llm_ros.vocabulary.things import load_vocabulary
from support import tote
from support.tensorrt import machine as machines
from support.tensorrt.names import differences

SIGLIP, NAMES = ModelSettings().image_text_encoder, MapperSettings()
EFFORT = EFFORTS[NAMES.quality]
HAS_TENSORRT = bool(find_gpu().name and find_tensorrt().version)
TEXTS = ["mug", "a tall black office chair", "where can I sit down?", "it is too dark to read"]

pytestmark = pytest.mark.skipif(
    not HAS_TENSORRT and not os.environ.get("SCENE_LLM_FULL_SIZE"),
    reason="there is no TensorRT with a GPU, and SCENE_LLM_FULL_SIZE is not set",
)


class HalfOnly(Runtime):
    def load(self, graph):
        network = super().load(graph)
        assert network.runs_on == "TensorRT FP16"
        return network


@pytest.fixture
def runtimes(monkeypatch, tmp_path):
    """FP16 and FP32. The stand-in's engines are kept out of the real cache."""
    exact = Runtime(ModelSettings(backend="cpu", int8=False))
    if HAS_TENSORRT:
        return HalfOnly(ModelSettings(backend="tensorrt"), retry_engines=True), exact
    machines.install(monkeypatch, machines.VERSIONS[0])
    for export in exact.cache_dir.glob("*.onnx"):
        (tmp_path / export.name).symlink_to(export)
    return HalfOnly(ModelSettings(backend="tensorrt", cache_dir=str(tmp_path))), exact


@pytest.fixture(scope="module")
def pictures():
    found = [tote.data()["rgb"], imgviz.data.voc()["rgb"]]
    for scene in ("kitchen", "lounge") if os.environ.get("SCENE_LLM_DATA") else ():
        paths = sorted(Path(os.environ["SCENE_LLM_DATA"], "scenes", scene, "rgb").iterdir())
        found += [cv2.imread(str(path), cv2.IMREAD_COLOR_RGB) for path in paths[20::60]]
    return found


def least_cosine(title, found, expected):
    found, expected = (np.array(rows, np.float64) for rows in (found, expected))
    lengths = np.linalg.norm(found, axis=-1) * np.linalg.norm(expected, axis=-1)
    cosines = (found * expected).sum(-1) / lengths
    print(f"\n{title}: the least of {cosines.size} cosines is {cosines.min():.6f}")
    return cosines.min()


@pytest.mark.skipif(not HAS_TENSORRT, reason="dev/check-tensorrt-names.sh does this without a GPU")
def test_the_stand_in_has_only_names_of_the_installed_tensorrt():
    import tensorrt

    assert differences(tensorrt) == []


def test_the_detector_finds_the_same_things(runtimes, pictures):
    half, exact = (Detector(runtime, NAMES.detector, EFFORT.detector_px) for runtime in runtimes)
    shifts, changes = [], []
    for rgb in pictures:
        found = half.detect(rgb, 0.3)
        for truth in exact.detect(rgb, NAMES.detector_threshold):
            same = (detection for detection in found if detection.label == truth.label)
            twin = min(same, key=lambda detection: np.abs(detection.box - truth.box).max())
            shifts.append(np.abs(twin.box - truth.box).max())
            changes.append(abs(twin.score - truth.score))
    print(
        f"\n{len(shifts)} boxes move by {max(shifts):.4f} and scores by {max(changes):.4f} at most"
    )
    assert max(shifts) < 0.03 and max(changes) < 0.1


def test_the_open_detector_gives_the_same_chances(runtimes, pictures):
    arguments = NAMES.open_detector, EFFORT.open_detector_px, load_vocabulary()
    half, exact = ([*map(OpenDetector(r, *arguments).detect, pictures)] for r in runtimes)
    changes, shifts = [], []
    for found, truth in zip(half, exact, strict=True):
        changes.append(np.abs(found.chances - truth.chances).max())
        shifts.append(np.abs(found.boxes - truth.boxes)[truth.chances.max(axis=1) > 0.1].max())
    print(f"\nOWL-ViT: boxes move by {max(shifts):.4f} and chances by {max(changes):.4f} at most")
    assert max(shifts) < 0.03 and max(changes) < 0.05


def test_the_segmenter_cuts_the_same_masks(runtimes, pictures):
    points = np.random.default_rng(1).random((9, 2))  # one more than a batch
    boxes = np.array([[0.1, 0.3, 0.5, 0.9], [0.4, 0.2, 0.8, 0.6]])

    def masks_by(runtime):
        segmenter = Segmenter(runtime, NAMES.segmenter, EFFORT.segmenter_px)
        images = [segmenter.encode(rgb, (240, 320)) for rgb in pictures]
        groups = [i.masks_at_points(points) + i.masks_in_boxes(boxes) for i in images]
        return [mask.pixels for group in groups for three in group for mask in three]

    pairs = zip(*map(masks_by, runtimes), strict=True)
    ious = [((a & b).sum() + 1) / ((a | b).sum() + 1) for a, b in pairs]
    print(
        f"\n{len(ious)} masks have a mean IoU of {np.mean(ious):.4f}, and {min(ious):.4f} at least"
    )
    assert np.mean(ious) > 0.99 and min(ious) > 0.8


def test_patches_have_the_same_features(runtimes, pictures):
    encoders = (PatchEncoder(runtime, NAMES.patch_encoder) for runtime in runtimes)
    assert least_cosine("DINOv2", *([*map(e.encode, pictures)] for e in encoders)) > 0.99


def test_crops_have_the_same_embeddings(runtimes, pictures):
    crops = [crop for rgb in pictures for crop in (rgb, rgb[150:300, 200:350])]
    encoders = (ImageEncoder(runtime, SIGLIP) for runtime in runtimes)
    assert least_cosine("SigLIP, crops", *([*map(e.encode, crops)] for e in encoders)) > 0.999


def test_clouds_have_the_same_features(runtimes):
    clouds = [
        Voxels.from_points(
            (scale * tote.true_points(name)).astype(np.float32),
            tote.data()["rgb"][tote.true_mask(name) & (tote.depth_m() > 0)],
        )
        for name in (tote.BOOK, tote.SCISSORS)
        for scale in (0.2, 1, 10)
    ]
    encoders = map(PointEncoder, runtimes)
    assert least_cosine("Points", *([*map(e.encode, clouds)] for e in encoders)) > 0.999


def test_phrases_have_the_same_embeddings(runtimes):
    encoders = (TextEncoder(runtime, SIGLIP) for runtime in runtimes)
    assert least_cosine("SigLIP, text", *([*map(e.encode, TEXTS)] for e in encoders)) > 0.999


def test_sentences_have_the_same_embeddings(runtimes):
    name = ReasonerSettings().sentence_encoder
    rows = (SentenceEncoder(runtime, name).encode(TEXTS) for runtime in runtimes)
    assert least_cosine("MiniLM", *rows) > 0.999


def test_a_recording_is_mapped_and_asked_about(runtimes, tote_recording):
    models = ModelSettings(backend="tensorrt", cache_dir=str(runtimes[0].cache_dir))
    mapper = Mapper(models=models)
    for frame in open_recording(tote_recording):
        mapper.update(frame)
    mapper.finish()
    book = Reasoner(models=models).answer(mapper.snapshot(), "where is the book?").objects[0]
    assert mapper.backend == "tensorrt"
    assert book.center == pytest.approx(np.median(tote.true_points(tote.BOOK), axis=0), abs=0.04)
