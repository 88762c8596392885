import json
import subprocess
import sys
from pathlib import Path

import pytest

from scene_llm_ros.cli.bench import as_text


@pytest.fixture(scope="module")
def report(tote_recording, tote_scene):
    command = [Path(sys.executable).with_name("scene-llm"), "bench", tote_recording, "--json"]
    command += ["--baseline-frames", "1", "--no-auto-uses-tokens"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_it_measures_the_map_that_a_user_gets(report, tote_scene):
    mapping = report["mapping"]
    assert (mapping["frames"], mapping["objects"]) == (6, len(tote_scene.present))
    assert mapping["stages"]["following"]["calls"] == 6
    assert mapping["stages"]["Detr"]["calls"] == mapping["keyframes"]
    assert report["live"]["objects"] > 0 < report["live"]["askable_after_s"]["median"]
    assert list(report["question_s"]) == ["auto", "geometric"]


def test_the_baseline_is_charged_for_every_frame(report):
    baseline = report["baseline"]
    assert baseline["total_s"] == pytest.approx(6 * baseline["frame_s"], abs=0.1)
    assert f"{baseline['speed_up']} times as long" in as_text(report)
