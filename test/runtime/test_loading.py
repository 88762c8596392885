import shutil

import numpy as np
import pytest
import torch

from scene_llm_ros.api import MapperSettings, ModelError, ModelSettings
from scene_llm_ros.encoders.patches import PatchEncoder
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from support import tote

DINO = MapperSettings().patch_encoder


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(fetch_model(DINO, "patch_encoder").folder, tmp_path / "my dino")


@pytest.fixture
def runtime(tmp_path):
    return Runtime(ModelSettings(backend="cpu", cache_dir=str(tmp_path / "cache")))


def test_a_folder_and_a_name_share_one_export_which_is_mended_if_cut_off(folder, runtime):
    expected = PatchEncoder(runtime, DINO).encode(tote.data()["rgb"])
    written = {path: path.stat().st_mtime_ns for path in runtime.cache_dir.iterdir()}
    PatchEncoder(runtime, str(folder))
    assert {path: path.stat().st_mtime_ns for path in runtime.cache_dir.iterdir()} == written
    for export in written:
        export.write_bytes(export.read_bytes()[:1000])
    assert np.array_equal(PatchEncoder(runtime, DINO).encode(tote.data()["rgb"]), expected)


def test_cut_off_weights_are_named_and_leave_no_export(folder, runtime):
    weights = folder / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:5000])
    with pytest.raises(ModelError, match=r"Cannot load .*my dino"):
        PatchEncoder(runtime, str(folder))
    assert not list(runtime.cache_dir.iterdir())


def test_a_folder_of_the_wrong_thing_is_explained(folder, tmp_path):
    with pytest.raises(ModelError, match="is a dinov2 model, where a detr model is needed"):
        fetch_model(str(folder), "detector")
    with pytest.raises(ModelError, match=r"has no config\.json"):
        fetch_model(str(tmp_path), "detector")
    with pytest.raises(ModelError, match="does not exist"):
        fetch_model(str(tmp_path / "absent"), "detector")


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_cuda_asked_for_by_name_never_falls_back():
    with pytest.raises(ModelError, match="cuda was asked for"):
        Runtime(ModelSettings(backend="cuda"))
