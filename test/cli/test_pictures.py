"""Views and users' text on the command line."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from scene_llm_ros.api import load_scene, save_scene
from scene_llm_ros.cli.pictures import HALF_BLOCK, _drawn
from scene_llm_ros.geometry.images import to_jpeg
from scene_llm_ros.language.answer import ObjectView

SCENE_LLM = Path(sys.executable).with_name("scene-llm")
STORED = Path(__file__).parents[1] / "release/format-1.scene"
ORDERS = "\x1b]0;title\x07\x9b2J\u202e\r"


@pytest.mark.parametrize(
    ("height", "width", "rows", "columns"),
    [(512, 512, 20, 40), (512, 128, 20, 10), (3, 512, 1, 40), (512, 1, 20, 1), (1, 1, 20, 40)],
)
def test_a_picture_of_any_shape_is_drawn_in_proportion(height, width, rows, columns):
    red = np.full((height, width, 3), (250, 0, 0), np.uint8)
    drawn = _drawn(ObjectView(7, 0, to_jpeg(red, 512)), 40)
    assert drawn.plain.splitlines() == [HALF_BLOCK * columns] * rows + ["7"]
    assert tuple(drawn.spans[0].style.color.triplet) == pytest.approx((250, 0, 0), abs=5)


@pytest.mark.parametrize("jpeg", [b"", b"no picture"])
def test_a_damaged_picture_is_said_to_be(jpeg):
    assert "damaged" in _drawn(ObjectView(7, 0, jpeg), 40).plain


def test_a_terminal_gets_the_picture_and_no_orders_from_a_label(tmp_path):
    scene, path = load_scene(STORED), tmp_path / "room.scene"
    cup = replace(scene.get(28), label=f"cup{ORDERS}", name=ORDERS, room=ORDERS)
    save_scene(replace(scene, entries={**scene.entries, 28: cup}), path)
    command = [SCENE_LLM, "ask", path, "<OBJ028>", "--no-auto-uses-tokens"]
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "NO_COLOR": "", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # which is how a terminal ends
            while chunk := os.read(ours, 4096):
                shown += chunk
    text = shown.decode().replace("\r\n", "\n")
    assert text.count(HALF_BLOCK) > 200 and r"\x1b]0;title\x07\x9b2J\u202e\r" in text
    assert not set(text) & set("\x07\x9b\u202e\r") and "\x1b]" not in text


def test_a_piped_conversation_saves_its_views_and_draws_nothing(tmp_path):
    command = [
        SCENE_LLM,
        "ask",
        STORED,
        "--json",
        "--no-auto-uses-tokens",
        "--views",
        tmp_path / "a",
    ]
    done = subprocess.run(
        command, input="the cup\nand the table?\n", capture_output=True, text=True, check=True
    )
    assert [json.loads(own)["views"][0]["id"] for own in done.stdout.splitlines()] == [28, 19]
    view = load_scene(STORED).get(28).views[0]
    assert (tmp_path / f"a/28-{view.stamp_ns}.jpg").read_bytes() == view.jpeg


@pytest.mark.parametrize("arguments", [("forget", "28"), ("name-room", "attic", "loft")])
def test_a_correction_and_an_error_give_no_orders_either(tmp_path, arguments):
    scene, path = load_scene(STORED), tmp_path / "room.scene"
    cup = replace(scene.get(28), label=f"cup{ORDERS}", room=f"hall{ORDERS}")
    save_scene(replace(scene, entries={**scene.entries, 28: cup}), path)
    done = subprocess.run([SCENE_LLM, arguments[0], path, *arguments[1:]], capture_output=True)
    text = (done.stdout + done.stderr).decode()
    assert r"\x1b]0;title\x07" in text and text.rstrip("\n").isprintable()
