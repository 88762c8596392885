import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from diagnostic_msgs.msg import DiagnosticStatus

pytest.importorskip("launch_ros")

ROOT = Path(__file__).parents[2]
LAUNCH = """
import sys
from launch import LaunchDescription, LaunchService
from launch.actions import GroupAction, IncludeLaunchDescription
from launch_ros.actions import PushRosNamespace
from launch.launch_description_sources import PythonLaunchDescriptionSource
source = PythonLaunchDescriptionSource(sys.argv[1])
arguments = [argument.split(":=") for argument in sys.argv[2:]]
service = LaunchService(noninteractive=True)
pushed = [PushRosNamespace(value) for name, value in arguments if name == "pushed"]
included = IncludeLaunchDescription(source, launch_arguments=arguments)
service.include_launch_description(LaunchDescription([GroupAction([*pushed, included])]))
sys.exit(service.run())
"""


@pytest.fixture
def launch(robot):
    started = []

    def start(*arguments):
        command = [sys.executable, "-c", LAUNCH, ROOT / "launch/bringup.launch.py", *arguments]
        with (robot.folder / "launch.log").open("w") as log:
            started.append(
                subprocess.Popen(
                    command, stdout=log, stderr=log, cwd=robot.folder, start_new_session=True
                )
            )
        return started[-1]

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGINT)
            process.wait(60)


def test_bringup_plays_a_recording_in_a_namespace(robot, launch, tote_recording):
    typed = "map_frame:=world", "camera:=zed", "max_depth_m:=3", "units_per_metre:=5000"
    launch(f"input:={tote_recording}", f"namespace:={robot.namespace}", "scene_dir:=.", *typed)
    robot.wait_for(lambda: "Finished playing" in robot.log("launch"))
    answer = robot.wait_for(lambda: (reply := robot.ask("the book").answer).objects and reply, 60)
    assert (answer.short_answer, answer.header.frame_id) == ("book", "world")


def test_a_killed_node_comes_back_in_its_parents_namespace_and_ends_with_the_launch(robot, launch):
    process = launch(f"pushed:={robot.namespace}", "scene_dir:=.", "auto_uses_tokens:=false")
    robot.wait_for(lambda: robot.log("launch").count("Ready") == 2)
    (pid,) = re.findall(r"mapper-\d\]: process started with pid \[(\d+)", robot.log("launch"))
    os.kill(int(pid), signal.SIGKILL)
    robot.wait_for(lambda: robot.log("launch").count("Ready") == 3, 120)
    assert "The last mapper was killed" in robot.log("launch")
    file = robot.health("mapper: saving", DiagnosticStatus.OK)["file"]
    assert file == f"autosave-{robot.namespace[1:]}.scene"

    process.terminate()
    process.wait(60)
    pid = re.findall(r"mapper-\d\]: process started with pid \[(\d+)", robot.log("launch"))[-1]
    robot.wait_for(lambda: not Path(f"/proc/{pid}/exe").exists(), 60)


def test_bringup_ends_when_its_input_is_missing(robot, launch):
    launch("input:=/no/such/folder", "scene_dir:=.").wait(120)
    assert "/no/such/folder does not exist" in robot.log("launch")
