"""A checkpoint names what it was trained with, and anything else is refused by name."""

import json
import shutil
from dataclasses import replace

import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings, Request, Status, load_scene
from scene_llm_ros.language.tokens.checkpoint import read_config
from scene_llm_ros.shipped import shipped_models


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(shipped_models() / "tokens", tmp_path / "checkpoint")


def edit(folder, change):
    config = json.loads((folder / "config.json").read_text())
    change(config)
    (folder / "config.json").write_text(json.dumps(config))


def refusal(folder, scene):
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(folder)))
    answer = reasoner.answer(scene, Request("where is the mug?", reasoner="tokens"))
    assert (answer.status, answer.objects) == (Status.FAILED, ())
    return answer.answer


def test_the_shipped_models_are_small_and_hold_no_pickles():
    files = [path for path in shipped_models().rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 25e6
    assert {path.suffix for path in files} == {".safetensors", ".json", ".md"}


def test_another_base_model_is_refused(copy, study_file):
    edit(copy, lambda config: config["identities"].update(base_model="Other-1B@0123456789ab"))
    text = refusal(copy, load_scene(study_file))
    assert "Other-1B@0123456789ab" in text and "SmolLM2-135M-Instruct@" in text


@pytest.mark.parametrize("feature", ["embedding", "feature_2d"])
def test_a_scene_from_another_encoder_is_refused(copy, study_file, feature):
    scene = replace(load_scene(study_file), encoders={feature: "other-encoder@0123456789ab"})
    text = refusal(copy, scene)
    assert "other-encoder@0123456789ab" in text and feature in text


def test_another_point_encoder_is_refused(copy, tote_scene):
    edit(copy, lambda config: config["identities"].update(feature_3d="uni3d@0123456789ab"))
    text = refusal(copy, tote_scene)
    assert "uni3d@0123456789ab" in text and "point-encoder@" in text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda config: config.update(format=2), "its format is 2"),
        (lambda config: config.update(fusion="late"), "choose from early, apart"),
        (lambda config: config.update(colour="red"), "colour"),
        (lambda config: config.update(identities=[]), "identities"),
        (lambda config: config.update(lora_rank=4), "Cannot load"),
    ],
)
def test_a_wrong_config_names_its_fault(copy, study_file, change, cause):
    edit(copy, change)
    assert cause in refusal(copy, load_scene(study_file))


def test_cut_off_weights_and_a_wrong_folder_are_named(copy, study_file, tmp_path):
    weights = copy / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:100_000])
    assert f"Cannot load {weights}" in refusal(copy, load_scene(study_file))
    assert "is not a checkpoint" in refusal(tmp_path / "nowhere", load_scene(study_file))


def test_a_config_saved_by_a_windows_editor_reads_the_same(copy):
    clean, path = read_config(copy), copy / "config.json"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_config(copy) == clean
