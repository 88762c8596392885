"""Every public name as a line of text. `python test/support/surface.py` prints them."""

import inspect
import json
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

import typer

from scene_llm_ros import api
from scene_llm_ros.cli.main import app
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.nodes.parameters import EVERY_GROUP
from scene_llm_ros.settings import Settings

ROOT = Path(__file__).parents[2]
MEMBERS = {
    "Answer": "to_dict",
    "Mapper": "update finish snapshot reset paused",
    "ObjectSummary": "to_dict",
    "Reasoner": "warm_up answer",
    "Recording": "frame_id annotate",
    "SceneObject": "id label name score color state room has_geometry spans point_indices box "
    "oriented_box embedding feature_2d voxels",
    "Snapshot": "objects present landmarks get revision frame_id is_video masks",
}
NOT_MADE_BY_USERS = ("Recording", "SceneObject", "Snapshot")


def ros_types():
    """A whole type to a line, since it may neither gain a field nor lose one."""
    for path in sorted([*ROOT.glob("msg/*.msg"), *ROOT.glob("srv/*.srv")]):
        if path.stem != "FetchObjects":
            lines = (line.partition("#")[0].strip() for line in path.read_text().splitlines())
            yield f"type {path.name}: {'; '.join(filter(None, lines))}"


def parameters():
    for item in (item for group in EVERY_GROUP for item in fields(group)):
        yield f"parameter {item.name} = {json.dumps(item.default)}"
        yield from (f"parameter {item.name} takes {own}" for own in item.metadata["choices"])


def commands():
    settings = {item.name for group in EVERY_GROUP for item in fields(group)}
    for name, command in typer.main.get_command(app).commands.items():
        places = [own for own in command.params if own.param_type_name == "argument"]
        for place, own in enumerate(places):
            yield f"command {name} argument {place} {own.name}" + " required" * own.required
        for own in (own for own in command.params if own not in places):
            default = "" if own.name in settings else f" = {own.default}"
            yield from (f"command {name} {flag}{default}" for flag in own.opts + own.secondary_opts)


def python_names():
    for name in api.__all__:
        yield f"python {name}"
        own = getattr(api, name)
        if isinstance(own, type) and issubclass(own, Enum):
            yield from (f"python {name}.{member.name} = {member.value}" for member in own)
        elif isinstance(own, type) and issubclass(own, Exception):
            yield f"python {name} is a {own.__base__.__name__}"
        elif isinstance(own, type) and issubclass(own, Settings):
            yield from (f"python {name}.{item.name}" for item in fields(own))
        elif name not in NOT_MADE_BY_USERS:
            yield from _arguments(name, own)
        known = {*dir(own), *getattr(own, "__annotations__", ())}
        known |= {item.name for item in fields(own)} if is_dataclass(own) else set()
        for member in known & set(MEMBERS.get(name, "").split()):
            yield f"python {name}.{member}"
            if inspect.isfunction(method := getattr(own, member, None)):
                yield from _arguments(f"{name}.{member}", method)


def json_keys():
    summary = api.ObjectSummary.of(api.SceneObject(1, "mug", Box((0, 0, 0), (1, 1, 1))))

    def keys(prefix, value):
        for key, own in value.items() if isinstance(value, dict) else ():
            yield f"json {prefix}.{key}"
            yield from keys(f"{prefix}.{key}", own)

    yield from keys("answer", api.Answer(api.Status.ANSWERED, "").to_dict())
    yield from keys("object", summary.to_dict())


def _arguments(name, function):
    for place, own in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if own.kind is own.KEYWORD_ONLY else place
        default = (
            "required" if own.default is own.empty else re.sub(" at 0x.*", "", repr(own.default))
        )
        yield f"python {name} argument {where} {own.name} {default}"


def surface():
    return sorted({*ros_types(), *parameters(), *commands(), *python_names(), *json_keys()})


if __name__ == "__main__":
    print("\n".join(surface()))
