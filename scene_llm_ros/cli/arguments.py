"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ScenePath = Annotated[
    str,
    typer.Argument(
        metavar="SCENE",
        help="A scene file, an object list, or a running robot: ros: or ros:/NAMESPACE.",
    ),
]
SceneName = Annotated[str | None, typer.Option("--scene", help="Which scene of an object list.")]
Masks = Annotated[
    Path | None,
    typer.Option(help="Write the objects' masks here: .ply, or .json for a video or a scan."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
