"""Starts the mapper and the reasoner: behind a live camera or, with input:=, a recording."""

import json
import re
from pathlib import Path
from time import monotonic

from ament_index_python.packages import get_package_share_directory
from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, GroupAction, OpaqueFunction, Shutdown, TimerAction
from launch.events.process import ProcessExited
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

PACKAGE = "scene_llm_ros"
CONFIG = Path(get_package_share_directory(PACKAGE)) / "config"
# The package itself cannot be imported here: its libraries are in the nodes' own environment.
PARAMETERS = {
    name: (type(json.loads(default)), " ".join(comment.replace("#", "").split()))
    for comment, name, default in re.findall(
        r"((?: +# .*\n)+) +(\w+): (.*)", (CONFIG / "params.yaml").read_text()
    )
} | {"use_sim_time": (bool, "Take the time from /clock.")}
OWN = {
    "namespace": ("", "Gives a robot its own topics and services."),
    "params_file": (str(CONFIG / "params.yaml"), "Parameters of every node."),
    "rviz": ("false", "Open RViz."),
}
KINDS = {bool: "true or false", int: "a whole number", float: "a number"}
# The player has dealt with all this, and sends aligned metres from an optical frame.
AFTER_PLAYER = {
    "camera_frame": "",
    "image_axes": "optical",
    "fixed_camera": False,
    "units_per_metre": 0.0,
    "ignored_volumes": "",
}
FIRST_START = {"recover_within_s": 0.0}  # a recording is not added to the scene of another
RESTARTS, RESTARTS_WITHIN_S, RESTART_AFTER_S = 5, 600.0, 1.0


def typed(name: str, text: str, kind: type) -> object:
    if kind is str:  # a bare y would reach the node as true
        return ParameterValue("+y" if (name, text.lower()) == ("up", "y") else text, value_type=str)
    try:
        return {"true": True, "false": False}[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        raise ValueError(f"{name} is {text!r}; it must be {KINDS[kind]}.") from None


def nodes(context: LaunchContext) -> list[Node]:
    given = context.launch_configurations
    params_file = Path(given["params_file"]).expanduser()
    if not params_file.is_file():
        raise FileNotFoundError(f"params_file {params_file} does not exist.")
    shared = {n: typed(n, given[n], kind) for n, (kind, _) in PARAMETERS.items() if given[n]}

    namespace, deaths = given["namespace"], []

    def node(name: str, **parameters: object) -> Node:
        def on_exit(event: ProcessExited, context: LaunchContext) -> Action | None:
            """One that a signal ended, as when memory ran out, is started again."""
            if event.returncode == 0 or context.is_shutdown:
                return None
            deaths.append(monotonic())
            lately = sum(monotonic() - then < RESTARTS_WITHIN_S for then in deaths)
            if event.returncode > 0 or name == "player" or lately > RESTARTS:
                return Shutdown(reason=f"{event.process_name} failed")
            again = node(name, **{k: v for k, v in parameters.items() if k not in FIRST_START})
            return TimerAction(period=RESTART_AFTER_S, actions=[again])

        return Node(
            package=PACKAGE,
            executable=name,
            name=name,
            namespace=namespace,
            parameters=[params_file, shared | parameters],
            output="screen",
            on_exit=on_exit,
        )

    if given["input"]:
        started = [node("player"), node("mapper", **AFTER_PLAYER, **FIRST_START), node("reasoner")]
    else:
        started = [node("mapper"), node("reasoner")]
    if typed("rviz", given["rviz"], bool):
        layout = ["-d", str(CONFIG / "scene.rviz"), "-f", given["map_frame"] or "map"]
        started.append(
            Node(package="rviz2", executable="rviz2", namespace=namespace, arguments=layout)
        )
    return started


def generate_launch_description() -> LaunchDescription:
    arguments = OWN | {name: ("", text) for name, (_, text) in PARAMETERS.items()}
    declared = [
        DeclareLaunchArgument(name, default_value=default, description=text)
        for name, (default, text) in arguments.items()
    ]
    # In a scope, or an empty `autostart` would be what Nav2 finds in a file that includes both.
    return LaunchDescription([GroupAction([*declared, OpaqueFunction(function=nodes)])])
