"""`scene-llm prepare`, with small networks in the place of the real ones."""

import json

import pytest
from typer.testing import CliRunner

from scene_llm_ros.api import InputError
from scene_llm_ros.cli import prepare, verification
from scene_llm_ros.cli.main import app
from scene_llm_ros.runtime.gpu import Gpu


@pytest.fixture
def warmed():
    return []


@pytest.fixture
def run(machine, monkeypatch, cache, encoder, decoder, warmed):
    steps = {"segmenter": lambda runtime: [runtime.load(graph) for graph in (encoder, decoder)]}
    monkeypatch.setattr(prepare, "network_steps", lambda *_: steps)
    monkeypatch.setattr(prepare, "TextEncoder", lambda *_: None)
    monkeypatch.setattr(prepare, "Namer", lambda *_: warmed.append("labels"))
    monkeypatch.setattr(prepare.Reasoner, "warm_up", lambda _: warmed.append("reasoner"))
    monkeypatch.setattr(prepare.Reasoner, "__init__", lambda *_: None)
    monkeypatch.setattr(prepare.TokenReasoner, "warm_up", lambda _: warmed.append("tokens"))
    monkeypatch.setattr(prepare, "SmolVlm", lambda *_: warmed.append("vision"))
    monkeypatch.setattr(prepare, "Blip", lambda *_: warmed.append("vqa"))
    monkeypatch.setattr(prepare, "load_vocabulary", lambda _: None)
    monkeypatch.setattr(verification, "find_gpu", lambda: Gpu(machine.gpu_name))
    return lambda *arguments: CliRunner().invoke(
        app, ["prepare", "--cache-dir", str(cache), *map(str, arguments)], catch_exceptions=False
    )


def test_it_builds_what_is_missing_and_tries_rejected_engines_again(run, machine, warmed):
    machine.wrong = {"FP16"}
    assert "[1/2] segmenter: Encoder on TensorRT FP32, Decoder on TensorRT FP32" in run().stdout
    assert warmed == ["labels", "tokens", "vision", "vqa", "reasoner"]
    machine.wrong = set()
    assert "Encoder on TensorRT FP16, Decoder on TensorRT FP16" in run().stdout
    assert run().exit_code == 0
    assert machine.built == ["FP16", "FP32", "FP16", "FP32", "FP16", "FP16"]


def test_the_report_has_each_networks_error_and_time(run, cache, tote_recording):
    assert run("--verify", "--frames", tote_recording).exit_code == 0
    report = json.loads((cache / "verify.json").read_text())
    assert (report["backend"], report["gpu"]) == ("tensorrt", "Orin")
    assert report["pictures"] == str(tote_recording)
    rows = report["networks"]
    assert [(row["network"], row["batch"]) for row in rows] == [("Encoder", 1), ("Decoder", 4)]
    assert all(1e-5 < row["relative_error"] < 2e-3 and row["median_ms"] > 0 for row in rows)


def test_verifying_catches_a_stored_engine_that_has_gone_wrong(run, machine, tmp_path):
    run()
    machine.wrong = {"FP16"}
    result = run("--verify", "-o", tmp_path / "my report.json")
    assert result.exit_code == 1 and result.stdout.count("DISAGREES") == 2
    rows = json.loads((tmp_path / "my report.json").read_text())["networks"]
    assert [row["relative_error"] for row in rows] == pytest.approx([0.5, 0.5], abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--frames", "walk"], "go with --verify"),
        (["--verify", "--frames", "no such walk"], "no such walk"),
        (["--verify", "-o", "no such folder/report.json"], "Cannot write the report"),
        (["--verify", "-o", "."], "Cannot write the report"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_built(run, machine, arguments, cause):
    with pytest.raises(InputError, match=cause):
        run(*arguments)
    assert machine.builds == []
