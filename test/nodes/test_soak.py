import json
import subprocess
import sys
from pathlib import Path

from support import tote


def test_a_short_soak_loses_no_call(tmp_path):
    recording = tote.write_recording(tmp_path, count=4)
    command = [sys.executable, "-m", "training.soak", recording, "--minutes", "0.25"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    report = json.loads(done.stdout.splitlines()[-1])
    assert report["failed"] == 0 < report["questions"] and report["last"]["objects"] > 0
    assert report["last"].keys() == {"objects", "mapper_mb", "reasoner_mb"}
