import random
import resource
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from scene_llm_ros.api import SceneFileError, load_scene, save_scene
from scene_llm_ros.memory.autosave import Autosave
from scene_llm_ros.memory.claim import Claim
from scene_llm_ros.memory.kept_files import keep_previous, save_keeping
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

SAVE_FOR_EVER = """
import os, sys, time
from scene_llm_ros.memory.scene_file import save_scene
from scene_llm_ros.memory.scenes import load_scene

scene = load_scene(sys.argv[1])
for line in sys.stdin:
    if (child := os.fork()) == 0:
        while True:
            save_scene(scene, sys.argv[1])
    time.sleep(float(line))
    os.kill(child, 9)
    os.wait()
    print(flush=True)
"""


def scene(count, run):
    return replace(snapshot_from_rows(study.ROWS[:count], "study"), scene_id=run, revision=count)


def run(path, *scenes):
    """One run of a node, which starts with nothing."""
    latest = [scene(0, "start")]
    autosave = Autosave(path, 3600, lambda: latest[-1])
    latest += scenes
    autosave.stop()


def counts(folder):
    return {path.name: len(load_scene(path).objects) for path in folder.iterdir()}


def test_every_scene_that_a_run_did_not_load_is_kept(tmp_path):
    for count in range(1, 8):
        run(tmp_path / "a.scene", scene(count, f"run {count}"))
    assert counts(tmp_path) == {"a.scene": 7} | {f"a.{n}.scene": 7 - n for n in range(1, 7)}


def test_a_save_by_name_keeps_another_scene_but_not_its_own_last_state(tmp_path):
    for count, name in ((1, "monday"), (2, "tuesday"), (3, "tuesday")):
        save_keeping(scene(count, name), tmp_path / "a.scene")
    assert counts(tmp_path) == {"a.scene": 3, "a.1.scene": 1}


def test_a_run_that_maps_nothing_leaves_the_files_alone(tmp_path):
    run(tmp_path / "a.scene", scene(3, "first"))
    run(tmp_path / "a.scene", scene(0, "second"))
    assert counts(tmp_path) == {"a.scene": 3}


def test_it_saves_on_a_timer(tmp_path):
    path, latest = tmp_path / "a.scene", [scene(0, "run")]
    autosave = Autosave(path, 0.01, lambda: latest[-1])
    for count in (2, 3):
        latest.append(scene(count, "run"))
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and not (
            path.exists() and len(load_scene(path).objects) == count
        ):
            time.sleep(0.01)
    saved = counts(tmp_path)
    autosave.stop()
    assert saved == {"a.scene": 3}


def test_a_damaged_file_is_named_and_never_overwritten(tmp_path, caplog):
    (tmp_path / "a.scene").write_bytes(b"my notes")
    run(tmp_path / "a.scene", scene(3, "run"))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"my notes"]
    assert "a.scene is not a scene file" in caplog.text


def test_fifty_kills_while_saving_leave_a_file_that_opens(tmp_path, tote_scene):
    path, chance = tmp_path / "a.scene", random.Random(0)
    save_scene(tote_scene, path)
    command = [sys.executable, "-c", SAVE_FOR_EVER, path]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as saver:
        for _ in range(50):
            print(chance.uniform(0, 0.1), file=saver.stdin, flush=True)
            assert saver.stdout.readline() == "\n"
            assert load_scene(path).entries.keys() == tote_scene.entries.keys()
    assert len(list(tmp_path.iterdir())) > 1  # drafts, which show that kills did fall within saves


def test_a_copy_that_fails_pushes_out_no_older_scene(tmp_path, study_file):
    path = tmp_path / "a.scene"
    save_scene(load_scene(study_file), path)
    keep_previous(path)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        with pytest.raises(SceneFileError, match="Cannot keep a copy"):
            keep_previous(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert sorted(own.name for own in tmp_path.glob("*.scene")) == ["a.1.scene", "a.scene"]
    assert (tmp_path / "a.1.scene").read_bytes() == path.read_bytes()


def test_a_file_has_one_mapper_and_only_a_killed_one_leaves_a_note(tmp_path):
    first = Claim(tmp_path / "a.scene")
    first.note(True, 40)
    with pytest.raises(SceneFileError, match="Another mapper"):
        Claim(tmp_path / "a.scene")
    first.release(is_final=False)
    second = Claim(tmp_path / "a.scene")
    assert second.leftover.is_saved and second.leftover.next_id > 40
    second.release(is_final=True)
    assert Claim(tmp_path / "a.scene").leftover is None
