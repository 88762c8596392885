"""The training command, on a small language model of another architecture than the shipped one."""

import json
import os
import socket
import subprocess
import sys

import pytest
import torch
import yaml
from safetensors.torch import load_file
from typer.testing import CliRunner

from scene_llm_ros.api import InputError, Reasoner, ReasonerSettings, Request, Status, load_scene
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.backbone import Backbone
from scene_llm_ros.runtime.hub import fetch_model
from training import train
from training.learning.learner import due_slots
from training.learning.packing import run_packed
from training.learning.recipe import read_recipe

TASKS = {"one": 3, "many": 1, "short": 1}
STEPS = {"weigh": 30, "point": 4, "write": 3}


@pytest.fixture(scope="module")
def recipe(base, tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "recipe.yaml"
    model = {"base_model": str(base), "pointer_layer": 1, "fusion": "apart", "tagger_width": 16}
    stages = [{"skill": k, "steps": n, "questions": 8, "tasks": TASKS} for k, n in STEPS.items()]
    stages[0]["rate"] = 0.03
    fields = {"furniture": 8, "precision": "fp32", "model": model, "stages": stages}
    path.write_text(yaml.safe_dump(fields))
    return path


def run(recipe, folder, *more):
    arguments = [str(recipe), "-o", str(folder), "--backend", "cpu", *more]
    CliRunner().invoke(train.app, arguments, catch_exceptions=False)
    return load_file(folder / "model.safetensors")


@pytest.fixture(scope="module")
def trained(recipe, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    return folder, run(recipe, folder)


def test_a_chain_of_runs_gives_the_same_weights_and_writing_leaves_pointing_alone(
    recipe, trained, tmp_path
):
    run(recipe, tmp_path, "--steps", "32")  # it stops inside the second stage
    pointing = run(recipe, tmp_path, "--steps", "2")
    chained = run(recipe, tmp_path)
    assert all(torch.equal(chained[name], weight) for name, weight in trained[1].items())
    changed = {name for name in chained if not torch.equal(chained[name], pointing[name])}
    assert changed and all(name.startswith("writer.") or ".h.1." in name for name in changed)


def test_the_pointer_learns_and_the_curves_show_it(trained):
    rows = [json.loads(line) for line in (trained[0] / "curves.jsonl").read_text().splitlines()]
    weighed = next(row for row in rows if row["split"] == "held out")
    assert weighed["objects right"] > 0.4  # it starts at about 0.1
    assert (trained[0] / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_the_folder_answers_as_a_checkpoint(trained, study_file):
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(trained[0])))
    answer = reasoner.answer(load_scene(study_file), Request("find the mug", reasoner="tokens"))
    assert answer.explanation.startswith("Read as") and answer.status != Status.BAD_REQUEST


def test_a_base_that_is_no_llama_names_the_extra_that_it_needs(trained, study_file, monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(trained[0])))
    answer = reasoner.answer(load_scene(study_file), Request("find the mug", reasoner="tokens"))
    assert answer.status == Status.FAILED and "pip install '.[torch]'" in answer.answer


def test_two_processes_train_one_model(recipe, trained, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    short = yaml.safe_load(recipe.read_text())
    short["stages"] = [stage | {"steps": 2} for stage in short["stages"]]
    (tmp_path / "short.yaml").write_text(yaml.safe_dump(short))
    launcher = ["torch.distributed.run", "--master-addr=127.0.0.1", f"--master-port={port}"]
    command = ["-m", "training.train", tmp_path / "short.yaml", "-o", tmp_path / "two"]
    result = subprocess.run(
        [sys.executable, "-m", *launcher, "--nproc-per-node=2", *command, "--backend", "cpu"],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("write: step 2 of 2") == 1
    two = load_file(tmp_path / "two" / "model.safetensors")
    one = run(tmp_path / "short.yaml", tmp_path / "one")
    # The first process has the same lessons either way, so only the second's can have done this.
    name = "pointer.name.straight.weight"
    assert two.keys() == one.keys() and not torch.equal(two[name], one[name])


def test_another_recipe_does_not_overwrite_a_run(recipe, trained, tmp_path):
    (tmp_path / "other.yaml").write_text(recipe.read_text() + "seed: 1\n")
    before = (trained[0] / "state.safetensors").read_bytes()
    with pytest.raises(InputError, match="another recipe"):
        run(tmp_path / "other.yaml", trained[0])
    assert (trained[0] / "state.safetensors").read_bytes() == before


def test_an_object_is_due_before_the_words_that_precede_it():
    assert due_slots([7, 8, 103, 101, 2], words=100) == [3, 3, 3, 1, -1]


def test_packed_questions_get_the_states_that_they_would_alone():
    config = TokenConfig(pointer_layer=3)
    backbone = Backbone(config, fetch_model(config.base_model, "language_model"), torch.float32)
    texts = ("Objects: mug table", " where is the mug", " how many tables are there")
    prefix, first, second = (backbone.embed(backbone.pieces(text)) for text in texts)
    with torch.no_grad():
        middle, last = run_packed(backbone, [prefix, first, second], whole=True)
        alone = backbone.lm(
            inputs_embeds=torch.cat([prefix, second])[None], output_hidden_states=True
        )
    for packed, layer in ((middle, 3), (last, -1)):
        assert torch.allclose(packed[2], alone.hidden_states[layer][0, len(prefix) :], atol=2e-3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no stages"),
        ("stages: [{skill: sing, steps: 1, questions: 1, tasks: {one: 1}}]", "choose from weigh"),
        ("stages: [{skill: weigh, steps: 0, questions: 1, tasks: {one: 1}}]", "whole numbers"),
        ("stages: [{skill: weigh, steps: 1, questions: 1, tasks: {poem: 1}}]", "some of one"),
        ("stages: [{skill: weigh, step: 1}]", "step"),
        ("stages: [", "line 1"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, cause):
    (tmp_path / "recipe.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_recipe(tmp_path / "recipe.yaml")


def test_a_rate_may_be_written_with_an_exponent(tmp_path):
    text = (
        "\ufeffstages:\r\n- {skill: weigh, steps: 1, questions: 1, tasks: {one: 1}, rate: 3e-4}\r\n"
    )
    (tmp_path / "recipe.yaml").write_bytes(text.encode())
    assert read_recipe(tmp_path / "recipe.yaml").stages[0].rate == 0.0003
