"""The nodes' own settings, and reading any settings class from ROS parameters."""

from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, fields
from difflib import get_close_matches
from typing import Any, TypeVar

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult

from scene_llm_ros import settings
from scene_llm_ros.errors import SettingsError
from scene_llm_ros.settings import Settings, allowed, setting

Group = TypeVar("Group", bound=Settings)

KINDS: dict[Any, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
}


@dataclass(frozen=True)
class LifecycleSettings(Settings):
    autostart: bool = setting(True, "Configure and activate without a lifecycle manager.")


@dataclass(frozen=True)
class MapperNodeSettings(Settings):
    best_effort: bool = setting(
        False, "Never ask the camera to send a lost image again, which suits Wi-Fi."
    )
    scene_dir: str = setting("~/.ros/scenes", "Where scene/save and scene/load keep their files.")
    scene: str = setting(
        "",
        "The name in scene_dir that the memory is saved under. Empty means autosave or, in the "
        "namespace robot1, autosave-robot1.",
    )
    autosave_s: float = setting(
        30.0,
        "How often it is saved if it has changed. New objects and corrections are saved sooner, "
        "and all on exit. 0 never saves.",
        low=0.0,
    )
    resume: bool = setting(
        True,
        "Carry on with that scene if it fits what the camera sees. Otherwise it is kept, "
        "and a new one is started.",
    )
    recover_within_s: float = setting(
        600.0,
        "If the last mapper was killed less long ago than this, resume its scene in any case.",
        low=0.0,
    )
    niceness: int = setting(
        10, "As for nice: raising it lets questions and other programs go first.", low=0, high=19
    )
    max_cloud_points: int = setting(200_000, "scene/cloud is thinned to this.", low=1)


@dataclass(frozen=True)
class ReasonerNodeSettings(Settings):
    base_frame: str = setting(
        "base_link", "Where the robot is, and the viewpoint of a question that gives none."
    )
    look_s: float = setting(
        10.0,
        "Before it says that a thing is not there, how long it waits for the mapper to look at the "
        "present view and at those that wait. 0 answers from memory at once.",
        low=0.0,
    )
    occupancy_topic: str = setting(
        "map",
        "An OccupancyGrid for approach poses, used if it is published. Empty always takes the "
        "floor that the camera has seen.",
    )


@dataclass(frozen=True)
class PlayerSettings(Settings):
    input: str = setting("", "The recording to play, or demo for a simulated walk.")
    realtime: bool = setting(False, "Play at the recorded speed, and not at the mapper's.")
    loop: bool = setting(
        False, "Play it again and again, no faster than it was recorded, with time running on."
    )


EVERY_GROUP: dict[type[Settings], str] = {
    settings.CameraSettings: "Camera: mapper, player and `scene-llm map`",
    settings.RecordingSettings: "Recordings: player and `scene-llm map`",
    settings.MapperSettings: "Mapping: mapper and `scene-llm map`",
    settings.ReasonerSettings: "Answering: reasoner, `scene-llm ask` and `scene-llm show`",
    settings.ApproachSettings: "Approach poses: reasoner, `scene-llm ask` and `scene-llm show`",
    settings.ModelSettings: "Models: mapper, reasoner and the command line",
    MapperNodeSettings: "Mapper node",
    ReasonerNodeSettings: "Reasoner node",
    LifecycleSettings: "Lifecycle: mapper and reasoner",
    PlayerSettings: "Player",
}
"""Each settings class, with its heading in the reference."""


def declare(node: Any, *groups: type[Settings], fixed: Callable[[], str]) -> None:
    """Declare the parameters. While `fixed` returns a reason, changes are refused with it."""
    owners = {item.name: group for group in groups for item in fields(group)}
    for item in (item for group in groups for item in fields(group)):
        # Types are checked in `_typed`, where 5 will do for 5.0 and a mistake gets a plain message.
        descriptor = ParameterDescriptor(
            description=item.metadata["description"],
            additional_constraints=", ".join(filter(None, [KINDS[item.type], allowed(item)])),
            dynamic_typing=True,
        )
        node.declare_parameter(item.name, item.default, descriptor)

    def check(changes: list[Any]) -> SetParametersResult:
        values = {change.name: change.value for change in changes if change.name in owners}
        try:
            for group in {owners[name] for name in values}:
                read(node, group, values)
        except SettingsError as error:
            return SetParametersResult(successful=False, reason=str(error))
        reason = fixed() * bool(values)
        return SetParametersResult(successful=not reason, reason=reason)

    node.add_on_set_parameters_callback(check)
    _warn_of_unknown(node)


def read(node: Any, group: type[Group], changes: Mapping[str, Any] | None = None) -> Group:
    given = {item.name: node.get_parameter(item.name).value for item in fields(group)}
    given |= changes or {}
    return group(**{item.name: _typed(item, given[item.name]) for item in fields(group)})


def _typed(item: Field[Any], value: Any) -> Any:
    wanted: type = type(item.default)
    if type(value) is not wanted and (type(value), wanted) != (int, float):
        raise SettingsError(f"{item.name} is {value!r}; it must be {KINDS[wanted]}.")
    return wanted(value)


def _warn_of_unknown(node: Any) -> None:
    """rclpy silently ignores a misspelt name. Other nodes' names are allowed, as they share
    a file."""
    known = [item.name for group in EVERY_GROUP for item in fields(group)]
    for name in node._parameter_overrides:  # rclpy has no public accessor for them
        if name not in known and not node.has_parameter(name) and "." not in name:
            hint = "".join(f" Is it {near}?" for near in get_close_matches(name, known, 1))
            node.get_logger().warning(f"There is no parameter {name}, so it is ignored.{hint}")
