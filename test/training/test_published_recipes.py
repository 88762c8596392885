"""The recipes that are too large to train here, for a few steps on a small base."""

import json
import pickle
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from typer.testing import CliRunner

from scene_llm_ros.api import (
    InputError,
    Reasoner,
    ReasonerSettings,
    Request,
    load_scene,
)
from scene_llm_ros.language.tokens.config import TokenConfig
from support.study import ROWS
from training import train
from training.learning.annotated.chat_scene import read_chat_scene, read_features
from training.learning.annotated.sets import DataSet

RECIPES = Path(__file__).parents[2] / "training/recipes"
SCENE = "scene0000_00"


def run(name, tmp_path, base, stage, model=(), **more):
    recipe = yaml.safe_load((RECIPES / name).read_text()) | more
    recipe["stages"] = [own | stage for own in recipe["stages"]]
    recipe["model"] |= dict(model)
    (tmp_path / name).write_text(yaml.safe_dump(recipe))
    arguments = [tmp_path / name, "-o", tmp_path / "run", "--data", tmp_path, "--base-model", base]
    CliRunner().invoke(train.app, [*map(str, arguments), "--backend=cpu"], catch_exceptions=False)
    return [json.loads(line) for line in (tmp_path / "run/curves.jsonl").read_text().splitlines()]


@pytest.fixture
def published(tmp_path):
    """Files of the names and the shapes of Chat-Scene's, about three objects."""
    data = yaml.safe_load((RECIPES / "chat-scene.yaml").read_text())["data"]
    torch.manual_seed(0)
    scene = {"objects": ["chair", "table", "wall"], "locs": torch.rand(3, 6) + 0.2}
    for name in data["attributes"]:
        torch.save({SCENE: scene}, tmp_path / name)
    for role in ("feature_2d", "feature_3d"):
        torch.save({f"{SCENE}_{n:02}": torch.randn(1024) for n in range(3)}, tmp_path / data[role])
    row = {"scene_id": SCENE, "obj_id": 1, "prompt": "Which is the table?"}
    for name in data["train"]:
        (tmp_path / name).write_text(json.dumps([row | {"caption": "<OBJ001>."}]))
    for name in data["held_out"]:
        (tmp_path / name).write_text(json.dumps([row | {"ref_captions": ["<OBJ001>."]}]))
    return data


def test_the_one_gpu_recipe_runs_every_stage(tmp_path, base, study_file):
    stage = {"steps": 2, "questions": 4}
    rows = run("one-gpu.yaml", tmp_path, base, stage, {"pointer_layer": 1}, furniture=8)
    assert [row["stage"] for row in rows[::2]] == ["1 weigh", "2 point", "3 write", "4 talk"]
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(tmp_path / "run")))
    answer = reasoner.answer(load_scene(study_file), "describe <OBJ015>")
    # It has learned nothing, so the check leaves nothing but the object itself.
    assert answer.reasoner == "tokens" and answer.answer == "See the mug <OBJ015>."


def test_the_papers_recipe_learns_to_write_an_id_as_a_word(tmp_path, published, study_file):
    stage = {"steps": 20, "scenes": 1, "rate": 0.003, "lora_rate": 0.002}
    model = {"projector_width": 32, "max_objects": 3}
    run("chat-scene.yaml", tmp_path, TokenConfig().base_model, stage, model, precision="fp32")
    lines = (tmp_path / "run/predictions.jsonl").read_text().splitlines()
    assert len(lines) == 2 and re.fullmatch(r"<OBJ00[012]>\.", json.loads(lines[0])["pred"])
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(tmp_path / "run")))
    answer = reasoner.answer(load_scene(study_file), Request("the table", reasoner="tokens"))
    assert answer.reasoner == "tokens" and len(answer.objects) == 1


def test_each_object_gets_its_own_features_and_box(tmp_path, published):
    files = {role: tmp_path / published[role] for role in ("feature_2d", "feature_3d")}
    sighting = read_features([tmp_path / published["attributes"][0]], **files).get(SCENE)
    flat, solid = (torch.load(path, weights_only=True)[f"{SCENE}_02"] for path in files.values())
    wall = sighting.snapshot.get(2)
    assert wall in sighting.snapshot.present and wall.label == "wall"
    assert np.allclose(wall.feature_2d, flat) and np.allclose(sighting.feature_3d[2], solid)


def test_a_feature_file_cannot_run_code(tmp_path, published):
    class Maker:
        def __reduce__(self):
            return Path.touch, (tmp_path / "made",)

    torch.save({"key": Maker()}, tmp_path / "own.pt", pickle_module=pickle)
    with pytest.raises(InputError, match="more than tensors"):
        read_features([tmp_path / published["attributes"][0]], feature_3d=tmp_path / "own.pt")
    assert not (tmp_path / "made").exists()


def test_chat_scenes_annotations_give_prompts_captions_and_ids(tmp_path):
    rows = [
        {"scene_id": SCENE, "obj_id": 4, "caption": "A red chair."},
        {"scene_id": SCENE, "obj_id": 0, "prompt": "How many?", "ref_captions": ["2", "two"]},
        {"scene_id": SCENE, "obj_id": 0, "prompt": "Any mugs?", "ref_captions": [3, 5]},
    ]
    (tmp_path / "own.json").write_text(json.dumps(rows))
    read = [(r.text, r.targets, r.answers) for r in read_chat_scene([tmp_path / "own.json"])]
    assert read == [
        ("Describe <OBJ004>.", (4,), ("A red chair.",)),
        ("How many?", (0,), ("2", "two")),
        ("Any mugs?", (3, 5), ()),
    ]


def test_reason3ds_question_means_any_object_of_its_name(tmp_path):
    (tmp_path / "objects.json").write_text(json.dumps({SCENE: ROWS}))
    row = {"scene_id": SCENE, "object_id": 7, "question": "What holds my tea?"}
    rows = [row | {"object_name": "mugs"}, row | {"object_name": "piano"}]
    (tmp_path / "own.json").write_text(json.dumps(rows))
    data = DataSet("reason3d", "own.json", "own.json", "objects.json")
    (example,) = data.load(tmp_path)[1][SCENE]
    assert example.meaning.answers == [13, 14, 15] and not example.meaning.many
    with pytest.raises(InputError, match="absent"):
        replace(data, train=["absent.json"]).load(tmp_path)
