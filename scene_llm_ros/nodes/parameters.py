"""The nodes' own settings, and reading any settings class from ROS parameters."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

from rcl_interfaces.msg import ParameterDescriptor

from scene_llm_ros.errors import SettingsError
from scene_llm_ros.settings import Settings, setting

Group = TypeVar("Group", bound=Settings)


@dataclass(frozen=True)
class LifecycleSettings(Settings):
    autostart: bool = setting(True, "Configure and activate without a lifecycle manager.")


@dataclass(frozen=True)
class MapperNodeSettings(Settings):
    best_effort: bool = setting(
        False, "Never ask the camera to send a lost image again, which suits Wi-Fi."
    )
    scene_dir: str = setting("~/.ros/scenes", "Where scene/save and scene/load keep their files.")
    scene: str = setting("autosave", "The name in scene_dir that the memory is saved under.")
    autosave_s: float = setting(
        30.0,
        "How often it is saved, if it has changed, and once more on exit. 0 never saves.",
        low=0.0,
    )
    resume: bool = setting(False, "Start from that scene, if it exists, and not from nothing.")
    niceness: int = setting(
        10, "As for nice: raising it lets questions and other programs go first.", low=0, high=19
    )
    max_cloud_points: int = setting(200_000, "scene/cloud is thinned to this.", low=1)


@dataclass(frozen=True)
class ReasonerNodeSettings(Settings):
    base_frame: str = setting("base_link", "The viewpoint of a question that gives none.")


@dataclass(frozen=True)
class PlayerSettings(Settings):
    input: str = setting("", "The recording to play, or demo for a simulated walk.")
    realtime: bool = setting(False, "Play at the recorded speed, and not at the mapper's.")


def declare(node: Any, *groups: type[Settings]) -> None:
    for item in (item for group in groups for item in fields(group)):
        # Types are checked in `read`, where 5 will do for 5.0 and a mistake gets a plain message.
        descriptor = ParameterDescriptor(
            description=item.metadata["description"], dynamic_typing=True
        )
        node.declare_parameter(item.name, item.default, descriptor)


def read(node: Any, group: type[Group]) -> Group:
    values = {}
    for item in fields(group):
        value = node.get_parameter(item.name).value
        wanted: type = type(item.default)
        if type(value) is not wanted and (type(value), wanted) != (int, float):
            raise SettingsError(f"{item.name} is {value!r}; it must be of type {wanted.__name__}.")
        values[item.name] = wanted(value)
    return group(**values)
