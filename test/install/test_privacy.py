"""Nothing of ours reports home, or reaches farther than ROS was told to."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOCKETS = """
import os, rclpy
from contextlib import suppress
rclpy.init()
node, own = rclpy.create_node("driver"), []
for name in os.listdir("/proc/self/fd"):
    with suppress(OSError):
        own.append(os.readlink(f"/proc/self/fd/{name}"))
rows = [line.split() for line in open("/proc/self/net/udp")][1:]
print(sorted(row[1].partition(":")[0] for row in rows if f"socket:[{row[9]}]" in own))
"""


def python(program, **variables):
    environment = {k: v for k, v in os.environ.items() if "TELEMETRY" not in k} | variables
    command = [sys.executable, "-c", program]
    return subprocess.run(
        command, env=environment, check=True, capture_output=True, text=True
    ).stdout


def test_onnx_runtime_makes_no_device_identifier_and_the_hub_sends_no_details(tmp_path):
    program = """
import scene_llm_ros.encoders.point_file as ours, huggingface_hub.constants as hub
ours.onnxruntime.get_available_providers()
print(hub.HF_HUB_DISABLE_TELEMETRY)
"""
    assert python(program, HOME=str(tmp_path), XDG_CACHE_HOME=str(tmp_path)) == "True\n"
    assert not list(tmp_path.rglob("*onnxruntime*"))


@pytest.mark.parametrize("library", ["onnxruntime", "huggingface_hub"])
def test_a_library_that_reports_is_imported_only_by_the_package_that_turns_that_off(library):
    package = ROOT / "scene_llm_ros"
    importing = re.compile(rf"^ *(import|from) {library}", re.MULTILINE)
    files = [path for path in package.rglob("*.py") if importing.search(path.read_text())]
    assert {path.relative_to(package).parts[0] for path in files} == {"runtime"}


def test_our_dds_profile_opens_no_socket_that_ros_would_not():
    profile = str(ROOT / "config/fastdds.xml")
    assert python(SOCKETS, FASTRTPS_DEFAULT_PROFILES_FILE=profile) == python(SOCKETS) != "[]\n"
