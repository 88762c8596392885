"""The script that `ros2 run` and `ros2 launch` start a node with."""

import subprocess
import sys
from pathlib import Path

TEMPLATE = Path(__file__).parents[2] / "scripts/node.in"


def test_a_file_in_the_working_directory_is_not_taken_for_a_library(tmp_path):
    script = TEMPLATE.read_text().replace("@Python3_EXECUTABLE@", sys.executable)
    (tmp_path / "player").write_text(script.replace("@node@", "player"))
    (tmp_path / "yaml.py").write_text("raise SystemExit('a script of my own')")
    command = ["sh", "player", "--ros-args", "-p", "input:=/no/such/folder"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (result.returncode, "/no/such/folder does not exist" in result.stderr) == (2, True)
