"""The commands that put a scene right, in a file or on a running robot."""

import re
from pathlib import Path
from typing import Annotated

import typer

from scene_llm_ros.cli.arguments import SceneName, ScenePath
from scene_llm_ros.errors import InputError, printable

app = typer.Typer()

ObjectId = Annotated[str, typer.Argument(metavar="ID", help="13, or <OBJ013>.")]
Name = Annotated[str, typer.Argument(metavar="NAME", help="In quotes. '' takes it away.")]
Robot = Annotated[str, typer.Argument(metavar="ROBOT", help="ros:, or ros:/NAMESPACE.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write this scene file, and leave SCENE.")
]


@app.command()
def name(
    path: ScenePath, object_id: ObjectId, name: Name, output: Output = None, scene: SceneName = None
) -> None:
    """Give an object a name, by which it can then be asked for."""
    _correct(path, scene, output, "name_object", _id_of(object_id), name)


@app.command()
def name_room(
    path: ScenePath,
    room: Annotated[str, typer.Argument(metavar="ROOM", help="What it is called now.")],
    name: Name,
    output: Output = None,
    scene: SceneName = None,
) -> None:
    """Give a room a name."""
    _correct(path, scene, output, "name_room", room, name)


@app.command()
def teach(
    path: ScenePath,
    object_id: ObjectId,
    label: Annotated[str, typer.Argument(metavar="LABEL", help="'' takes the lesson back.")],
    output: Output = None,
    scene: SceneName = None,
) -> None:
    """Give a label to an object, and to all that are like it."""
    _correct(path, scene, output, "teach", _id_of(object_id), label)


@app.command()
def forget(
    path: ScenePath, object_id: ObjectId, output: Output = None, scene: SceneName = None
) -> None:
    """Remove a false object for good."""
    _correct(path, scene, output, "forget", _id_of(object_id))


@app.command()
def pause(robot: Robot = "ros:") -> None:
    """Stop a running robot's mapping. It still answers."""
    _tell_robot(robot, "pause")


@app.command()
def resume(robot: Robot = "ros:") -> None:
    """Let it carry on."""
    _tell_robot(robot, "resume")


def _id_of(text: str) -> int:
    match = re.fullmatch(r"<?(?:obj)?([0-9]{1,10})>?", text.strip(), re.IGNORECASE)
    if match is None or int(match[1]) >= 2**32:
        raise InputError(
            f"{text[:40]!r} is not an ID. Give one such as 13, from scene-llm objects."
        )
    return int(match[1])


def _tell_robot(robot: str, method: str, *values: object) -> None:
    from scene_llm_ros.cli.sources import open_robot

    with open_robot(robot) as client:
        print(printable(client.correct(method, *values)))


def _correct(
    path: str, scene: str | None, output: Path | None, method: str, *values: object
) -> None:
    from scene_llm_ros.cli.sources import LIVE
    from scene_llm_ros.mapping.corrections import Corrections
    from scene_llm_ros.memory.claim import check_unclaimed
    from scene_llm_ros.memory.kept_files import save_keeping
    from scene_llm_ros.memory.scene_file import is_sqlite, save_scene
    from scene_llm_ros.memory.scene_memory import SceneMemory
    from scene_llm_ros.rooms.loading import load_scene

    if path.startswith(LIVE):
        if output is not None:
            raise InputError("-o goes with a file. A running robot saves its own scene.")
        return _tell_robot(path, method, *values)
    memory, target = SceneMemory(load_scene(path, scene)), (output or Path(path)).expanduser()
    if output is None and not is_sqlite(target):
        raise InputError(f"{path} is an object list, and is not written to. Add -o NAME.scene.")
    check_unclaimed(target)
    done = getattr(Corrections(memory), method)(*values)
    loses_something = method == "forget" or output is not None
    (save_keeping if loses_something else save_scene)(memory.snapshot(), target)
    print(printable(done))
