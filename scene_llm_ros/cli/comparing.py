"""`scene-llm compare`."""

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scene_llm_ros.cli.arguments import AsJson

if TYPE_CHECKING:
    from scene_llm_ros.mapping.rgbd.relocalising.comparing import Comparison
    from scene_llm_ros.memory.objects import SceneObject

app = typer.Typer()


@app.command()
def compare(
    before: Annotated[Path, typer.Argument(metavar="BEFORE", help="The earlier scene file.")],
    after: Annotated[Path, typer.Argument(metavar="AFTER", help="The later one, in any frame.")],
    as_json: AsJson = False,
) -> None:
    """Say what was moved, added and removed. Exits with 1 if they do not show one place."""
    from scene_llm_ros.mapping.rgbd.relocalising.comparing import compare_scenes
    from scene_llm_ros.memory.scenes import load_scene

    found = compare_scenes(load_scene(before), load_scene(after))
    print(json.dumps(found.to_dict()) if as_json else _as_text(found))
    raise typer.Exit(0 if found.is_same_place else 1)


def _as_text(found: "Comparison") -> str:
    if not found.is_same_place:
        return "These scenes show different places, or have too little in common to tell."
    lines = [
        f"moved    {_called(old)} by {math.dist(old.box.center, new.box.center):.2f} m, from "
        f"{_place(old)} to {_place(new)}" + f", now ID {new.id}" * (new.id != old.id)
        for old, new in found.moved
    ]
    lines += [f"removed  {_called(entry)} from {_place(entry)}" for entry in found.removed]
    lines += [f"added    {_called(entry)} at {_place(entry)}" for entry in found.added]
    counts = (
        f"{len(found.moved)} moved, {len(found.removed)} removed, {len(found.added)} added and "
        f"{len({old.id for old, _ in found.unchanged})} unchanged. The other scene cannot tell "
        f"about {len(found.only_before)} in the first and {len(found.only_after)} in the second. "
        "Positions are in the second's frame."
    )
    return "\n".join([*lines, counts])


def _called(entry: "SceneObject") -> str:
    return f"{entry.label} {entry.id}" + f" ({entry.name})" * bool(entry.name)


def _place(entry: "SceneObject") -> str:
    return "({:.2f}, {:.2f}, {:.2f})".format(*entry.box.center)
