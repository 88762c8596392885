"""Starts the mapper and the reasoner: behind a live camera or, with input:=, a recording."""

from functools import partial
from pathlib import Path
from time import monotonic

from ament_index_python.packages import get_package_share_directory
from launch import Action, LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    GroupAction,
    OpaqueFunction,
    Shutdown,
    TimerAction,
)
from launch.events.process import ProcessExited
from launch.substitutions import TextSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from scene_llm_ros.nodes import launching

PACKAGE = "scene_llm_ros"
CONFIG = Path(get_package_share_directory(PACKAGE)) / "config"
ARGUMENTS = launching.arguments(CONFIG)


def on_exit(
    name: str, restarts: launching.Restarts, event: ProcessExited, context: LaunchContext
) -> Action | None:
    if event.returncode == 0 or context.is_shutdown:
        return None
    if not restarts.allows(name, event.returncode, monotonic()):
        return Shutdown(reason=f"{event.process_name} failed")
    # The very command, since a parent's namespace, remappings and parameters are out of scope now.
    again = ExecuteProcess(
        cmd=[[TextSubstitution(text=word)] for word in event.cmd],
        name=name,
        cwd=event.cwd,
        env=event.env,
        prefix="",
        output="screen",
        on_exit=partial(on_exit, name, restarts),
    )
    return TimerAction(period=launching.RESTART_AFTER_S, actions=[again])


def nodes(context: LaunchContext) -> list[Node]:
    given, restarts = context.launch_configurations, launching.Restarts()
    started = [
        Node(
            package=PACKAGE,
            executable=name,
            exec_name=name,
            name=name,
            namespace=given["namespace"],
            parameters=[
                launching.params_file(given),
                {key: ParameterValue(own, value_type=type(own)) for key, own in values.items()},
            ],
            prefix=f"{launching.WITH_PARENT} {given.get('launch-prefix', '')}",
            output="screen",
            on_exit=partial(on_exit, name, restarts),
        )
        for name, values in launching.nodes(given, ARGUMENTS).items()
    ]
    if layout := launching.rviz_arguments(given, CONFIG):
        namespace = given["namespace"]
        started.append(
            Node(package="rviz2", executable="rviz2", namespace=namespace, arguments=layout)
        )
    return started


def generate_launch_description() -> LaunchDescription:
    declared = [
        DeclareLaunchArgument(name, default_value=own.default, description=own.description)
        for name, own in ARGUMENTS.items()
    ]
    # In a scope, or an empty `autostart` would be what Nav2 finds in a file that includes both.
    return LaunchDescription([GroupAction([*declared, OpaqueFunction(function=nodes)])])
