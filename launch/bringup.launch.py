"""Starts the mapper and the reasoner: behind a live camera or, with input:=, a recording."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.events.process import ProcessExited
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

PACKAGE = "scene_llm_ros"
CONFIG = Path(get_package_share_directory(PACKAGE)) / "config"
OVERRIDES = {
    "color_topic": "Colour images.",
    "depth_topic": "Depth images, aligned to colour.",
    "camera_info_topic": "The colour camera's calibration.",
    "video_topic": "Colour images to map with no depth and no pose, as from a webcam.",
    "map_frame": "The fixed frame, with z up.",
    "quality": "fast, balanced or best.",
}
SWITCHES = {
    "realtime": "Play the recording at its own speed, and not at the mapper's.",
    "resume": "Carry on from the scene that was saved last.",
    "rviz": "Open RViz.",
}


def stop_on_failure(event: ProcessExited, context: LaunchContext) -> Shutdown | None:
    failed = event.returncode != 0 and not context.is_shutdown
    return Shutdown(reason=f"{event.process_name} failed") if failed else None


def whole_number(name: str, text: str) -> int:
    if not text.isdecimal():
        raise ValueError(f"{name} is {text!r}; it must be a whole number.")
    return int(text)


def nodes(context: LaunchContext) -> list[Node]:
    given = context.launch_configurations
    params_file = Path(given["params_file"]).expanduser()
    if not params_file.is_file():
        raise FileNotFoundError(f"params_file {params_file} does not exist.")
    shared = {
        name: ParameterValue(given[name], value_type=str) for name in OVERRIDES if given[name]
    }

    if given["threads"]:
        shared["threads"] = whole_number("threads", given["threads"])

    def node(name: str, **parameters: object) -> Node:
        return Node(
            package=PACKAGE,
            executable=name,
            name=name,
            namespace=given["namespace"],
            parameters=[params_file, shared | parameters],
            output="screen",
            on_exit=stop_on_failure,
        )

    resume = {"resume": True} if given["resume"] == "true" else {}
    if given["input"]:
        recording = ParameterValue(given["input"], value_type=str)
        player = node("player", input=recording, realtime=given["realtime"] == "true")
        started = [player, node("mapper", reliable=True, **resume), node("reasoner")]
    else:
        started = [node("mapper", **resume), node("reasoner")]
    if given["rviz"] == "true":
        layout = ["-d", str(CONFIG / "scene.rviz"), "-f", given["map_frame"] or "map"]
        started.append(
            Node(
                package="rviz2", executable="rviz2", namespace=given["namespace"], arguments=layout
            )
        )
    return started


def generate_launch_description() -> LaunchDescription:
    texts = {
        "input": (
            "",
            "A recording or a video, or demo for a simulated walk. Empty means a live camera.",
        ),
        "namespace": ("", "Gives a robot its own topics and services."),
        "threads": ("", "How many cores to use. Overrides params_file."),
        "params_file": (str(CONFIG / "params.yaml"), "Parameters of every node."),
    } | {name: ("", f"{text} Overrides params_file.") for name, text in OVERRIDES.items()}
    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value=default, description=text)
                for name, (default, text) in texts.items()
            ),
            *(
                DeclareLaunchArgument(
                    name, default_value="false", description=text, choices=["true", "false"]
                )
                for name, text in SWITCHES.items()
            ),
            OpaqueFunction(function=nodes),
        ]
    )
