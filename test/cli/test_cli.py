import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import open3d
import pytest

from scene_llm_ros.api import load_scene
from support import study, tote


def scene_llm(*arguments, cwd=None, **environment):
    command = [Path(sys.executable).with_name("scene-llm"), *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=cwd, env=os.environ | environment
    )


def test_map_list_ask_and_show(tote_recording, tmp_path):
    scene = tmp_path / "tote.scene"
    assert scene_llm("map", tote_recording, "-o", scene).returncode == 0
    answer = json.loads(scene_llm("ask", scene, "where is the book?", "--json").stdout)
    book = answer["objects"][0]
    assert book["center"] == pytest.approx(np.median(tote.true_points(tote.BOOK), axis=0), abs=0.04)
    listed = json.loads(scene_llm("objects", scene, "--json").stdout)["objects"]
    assert [entry["center"] for entry in listed if entry["id"] == book["id"]] == [book["center"]]
    assert "book" in scene_llm("show", scene, "the book", "-o", tmp_path / "map.png").stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["map.png", "tote.scene"]


def test_an_export_opens_in_other_programs_and_as_a_scene(tote_scene, tote_file, tmp_path):
    assert scene_llm("export", tote_file, "-o", tmp_path / "out").returncode == 0
    again = load_scene(tmp_path / "out/objects.json")
    assert [(e.id, e.label) for e in again.objects] == [(e.id, e.label) for e in tote_scene.objects]
    for entry in tote_scene.objects:
        mask = open3d.io.read_point_cloud(str(tmp_path / f"out/masks/{entry.id}.ply"))
        assert np.asarray(mask.points) == pytest.approx(entry.voxels.points, abs=1e-6)
        assert 255 * np.asarray(mask.colors) == pytest.approx(entry.voxels.colors)
        assert again.get(entry.id).box.center == pytest.approx(entry.box.center, abs=1e-3)
    refused = scene_llm("export", tote_file, "-o", tmp_path / "out")
    assert refused.returncode == 2 and (tmp_path / "out/scene.ply").exists()


def test_a_question_file_gets_one_answer_a_line(tmp_path):
    (tmp_path / "scenes.json").write_text(json.dumps({"study": study.ROWS, "void": []}))
    lines = [
        '{"question": "the nearest chair", "scene": "study", "viewpoint": [-3, 1, 0, 0], "x": 1}',
        "",
        "{oops",
        '{"question": "the chair", "scene": "void"}',
    ]
    (tmp_path / "q.jsonl").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    result = scene_llm("ask", "scenes.json", "--questions", "q.jsonl", "--json", cwd=tmp_path)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer["status"] for answer in answers] == ["answered", "bad_request", "not_found"]
    assert answers[0]["objects"][0]["id"] == 31
    assert result.returncode == 2 and "q.jsonl, line 3" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["map", "absent", "-o", "a.scene"], "absent does not exist"),
        (["map", ".", "-o", "a.scene"], "holds recordings. Give one: tote"),
        (["map", "tote", "-o", "absent/a.scene"], "folder absent does not exist"),
        (["map", "tote", "-o", "study.json"], "left as it is"),
        (
            ["map", "tote", "-o", "a.scene", "--detector", "nobody/nothing"],
            "Cannot download the model nobody/nothing",
        ),
        (["map", "tote", "-o", "a.scene", "--keyframe-novelty", "7"], "must be from 0.0 to 1.0"),
        (["map", "tote"], "--output"),
        (["objects", "absent.scene"], "No such file"),
        (["objects", "tote/rgb.txt"], "neither a scene file nor"),
        (["ask", "study.json", ""], "question is empty"),
        (["ask", "study.json", "a", "--questions", "b"], "Give either a question"),
        (["ask", "study.json", "mug", "--reasoner", "oracle"], "no reasoner 'oracle'"),
        (["show", "study.json", "-o", "study.json"], "ends in .png"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(study_file, tote_recording, arguments, cause):
    folder, before = study_file.parent, study_file.read_bytes()
    (folder / "tote").symlink_to(tote_recording)
    result = scene_llm(*arguments, cwd=folder, HF_HUB_OFFLINE="1")
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = (line for line in result.stderr.splitlines() if not line.startswith("Downloading"))
    assert cause in line
    assert sorted(path.name for path in folder.iterdir()) == ["study.json", "tote"]
    assert study_file.read_bytes() == before


def test_the_doctor_passes_this_installation(tote_scene):
    result = scene_llm("doctor", "--backend", "cpu")
    assert result.returncode == 0, result.stdout
    assert "cpu (ONNX Runtime)" in result.stdout and "this package's messages" in result.stdout


def test_the_doctor_names_each_mismatch_with_its_remedy(tmp_path):
    for name, version in (
        ("torch", "2.5.0a0+nv24.8"),
        ("transformers", "5.1.0"),
        ("scipy", "1.8.0"),
    ):
        info = tmp_path / f"{name}-{version}.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    (tmp_path / "open3d.py").write_text("raise ImportError('libGL.so.1: no such file')")
    result = scene_llm(
        "doctor",
        "--detector",
        "/no/such",
        "--segmenter",
        "nobody/nothing",
        PYTHONPATH=str(tmp_path),
    )
    assert result.returncode == 1
    for remedy in (
        "pip install 'transformers<5'",
        "pip install 'scipy>=",
        "apt-get install libegl1",
        "/no/such does not exist",
        "nobody/nothing is not downloaded",
    ):
        assert remedy in result.stdout
    assert "pip install 'torch" not in result.stdout


def test_a_terminal_that_cannot_show_a_question_still_gets_an_answer(study_file):
    result = scene_llm("ask", study_file, "the caf\xe9", PYTHONIOENCODING="ascii")
    assert result.returncode == 0 and "caf" in result.stdout


def test_the_doctor_does_not_take_a_users_file_for_a_library(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit('a script of my own')")
    result = scene_llm("doctor", cwd=tmp_path)
    assert result.returncode == 0 and "a script of my own" not in result.stdout
