import json
import subprocess
import sys

import cv2

from scene_llm_ros.api import load_scene
from support import tote


def demo(*arguments):
    command = [sys.executable, "-m", "scene_llm_ros.nodes.demo", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=900)


def test_the_demo_maps_a_recording_asks_and_draws(tmp_path):
    recording = tote.write_recording(tmp_path / "a walk: 'one' #1")
    result = demo("--input", recording, "--output", tmp_path / "out")
    assert result.returncode == 0, result.stderr
    assert "Nothing publishes" not in result.stderr
    rows = [json.loads(line) for line in (tmp_path / "out/answers.jsonl").read_text().splitlines()]
    assert all(row["answer"] in result.stdout for row in rows)
    assert rows[0]["ids"] and rows[-1]["status"] == "not_found"
    assert "book" in [entry.label for entry in load_scene(tmp_path / "out/demo.scene").objects]
    assert cv2.imread(str(tmp_path / "out/answers.png")).std() > 10


def test_the_demo_refuses_a_folder_of_something_else(tmp_path):
    result = demo("--input", tmp_path, "--output", tmp_path / "out")
    assert result.returncode == 2 and "is not a recording" in result.stderr
    assert not list(tmp_path.iterdir())
