import json
import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scene_llm_ros.api import load_scene

ROOT = Path(__file__).parents[2]
SCENE_LLM = Path(sys.executable).with_name("scene-llm")


def scene_llm(*arguments):
    return subprocess.run([SCENE_LLM, *arguments], capture_output=True, text=True)


@pytest.fixture
def path(tmp_path):
    return shutil.copy(ROOT / "test/release/format-1.scene", tmp_path / "room.scene")


def test_each_correction_is_written_to_the_file(path):
    for command, *rest in (
        ("name", "<OBJ019>", "Big Table"),
        ("name-room", "lab 2", "Workshop"),
        ("teach", "28", "beaker"),
        ("forget", "12"),
    ):
        assert scene_llm(command, path, *rest).returncode == 0
    rows = json.loads(scene_llm("objects", path, "--json").stdout)["objects"]
    assert [(row["id"], row["label"], row["name"], row["room"]) for row in rows] == [
        (19, "table", "Big Table", "Workshop"),
        (23, "visitor chair", "", "Workshop"),
        (28, "beaker", "Anna's mug", "Workshop"),
    ]
    assert load_scene(path).ground.tiles and load_scene(path.with_name("room.1.scene")).get(12)


def test_an_object_list_is_corrected_into_a_new_file(study_file, tmp_path):
    before, refused = study_file.read_bytes(), scene_llm("name", study_file, "13", "Rex")
    assert refused.returncode == 2 and "Add -o" in refused.stderr
    assert scene_llm("name", study_file, "13", "Rex", "-o", tmp_path / "a.scene").returncode == 0
    assert load_scene(tmp_path / "a.scene").get(13).name == "Rex"
    assert study_file.read_bytes() == before


def test_a_mistake_gets_one_line(path):
    for arguments, cause in (
        (("forget", path, "mug"), "is not an ID"),
        (("pause", path), "for a running robot"),
        (("ask", "ros:/a b", "the mug"), "not a ROS namespace"),
        (("ask", "ros:", "the mug", "--reach-m", "2"), "its own settings"),
    ):
        refused = scene_llm(*arguments)
        assert (refused.returncode, refused.stderr.count("\n")) == (
            2,
            1,
        ) and cause in refused.stderr


def test_the_prompt_recalls_a_question_from_the_run_before(study_file, tmp_path):
    def typed(*lines):
        ours, theirs = pty.openpty()
        command = [SCENE_LLM, "ask", study_file, "--no-auto-uses-tokens"]
        environment = os.environ | {"TERM": "xterm", "XDG_STATE_HOME": str(tmp_path)}
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as process:
            shown = b""
            for number, line in enumerate([*lines, b"\x04"], 1):
                while shown.replace(b"> is", b"").count(b"> ") < number:
                    shown += os.read(ours, 4096)
                os.write(ours, line)
            assert process.wait(60) == 0
        return shown.decode()

    assert "<OBJ050> is green" in typed(b"the couch\n", b"what colour is it?\n")
    assert "The couch <OBJ050>" in typed(b"\x1b[A\x1b[A\n")


def test_the_example_maps_a_recording_without_ros(tote_recording, tmp_path):
    program = (
        "import runpy, sys; sys.modules['rclpy'] = None; del sys.argv[0]; "
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    arguments = ROOT / "examples/map_recording.py", tote_recording, tmp_path / "a.scene", "the book"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True
    )
    key, label, count, _ = done.stdout.splitlines()[1].split()
    assert (label, int(count)) == (
        "book",
        len(load_scene(tmp_path / "a.scene").get(int(key)).voxels),
    )
