"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from scene_llm_ros.cli import comparing, correcting, upkeep
from scene_llm_ros.cli.arguments import AsJson, Masks, SceneName, ScenePath
from scene_llm_ros.cli.options import OptionFormatter, as_options, with_settings
from scene_llm_ros.errors import InputError, SceneLlmError, printable_lines
from scene_llm_ros.settings import (
    REASONERS,
    ApproachSettings,
    CameraSettings,
    MapperSettings,
    ModelSettings,
    ReasonerSettings,
    RecordingSettings,
)

app = typer.Typer(
    help="Map what a camera saw, and ask about it.",
    add_completion=False,
    pretty_exceptions_enable=False,
)

# Typer exports no name for it, and newer releases carry their own copy of Click.
UsageError: Any = typer.BadParameter.__base__


@app.command("map")
@with_settings
def map_recording(
    recording: Annotated[
        str,
        typer.Argument(
            metavar="INPUT",
            help="A bag, an RGB-D folder, a scan, a video, a folder of images, or demo.",
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The scene file to write.")],
    resume: Annotated[bool, typer.Option("--resume", help="Carry on from that file.")] = False,
    *,
    reading: RecordingSettings,
    camera: CameraSettings,
    settings: MapperSettings,
    models: ModelSettings,
) -> None:
    """Map a recording into a scene file."""
    from scene_llm_ros.cli.mapping import map_to_file

    map_to_file(recording, reading, camera, output.expanduser(), resume, settings, models)


@app.command()
def objects(
    path: ScenePath, as_json: AsJson = False, masks: Masks = None, scene: SceneName = None
) -> None:
    """List the objects in a scene."""
    from scene_llm_ros.cli.printing import object_table
    from scene_llm_ros.cli.sources import open_source
    from scene_llm_ros.language.answer import ObjectSummary
    from scene_llm_ros.view.export import save_masks

    with open_source(path, scene) as source:
        snapshot = source.snapshot()
    summaries = [ObjectSummary.of(entry) for entry in snapshot.objects]
    if masks is not None:
        save_masks(snapshot, summaries, masks.expanduser())
    rows = [summary.to_dict() for summary in summaries]
    print(json.dumps({"objects": rows}) if as_json else object_table(summaries))


@app.command()
@with_settings
def ask(
    path: ScenePath,
    question: Annotated[str | None, typer.Argument(metavar="QUESTION", show_default=False)] = None,
    questions: Annotated[
        Path | None, typer.Option(help='JSON lines, each with a "question". One answer a line.')
    ] = None,
    as_json: AsJson = False,
    masks: Masks = None,
    views: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save the pictures that each answer rests on here."),
    ] = None,
    draw: Annotated[bool, typer.Option(help="Draw those pictures, in a terminal.")] = True,
    reasoner: Annotated[str, typer.Option(help=f"One of {', '.join(REASONERS)}.")] = "auto",
    viewpoint: Annotated[
        tuple[float, float, float, float] | None,
        typer.Option(metavar="X Y Z YAW", help="Where the asker is. By default, the last camera."),
    ] = None,
    situation: Annotated[str, typer.Option(help="The same in words: 'I face the door'.")] = "",
    scene: SceneName = None,
    *,
    settings: ReasonerSettings,
    approach: ApproachSettings,
    models: ModelSettings,
) -> None:
    """Answer a question about a scene, or a file of them. With neither, hold a conversation."""
    from scene_llm_ros.cli.asking import ask_file, ask_one
    from scene_llm_ros.cli.pictures import Pictures
    from scene_llm_ros.cli.prompt import converse
    from scene_llm_ros.cli.sources import open_source
    from scene_llm_ros.language.request import Request

    if reasoner not in REASONERS:
        raise InputError(f"There is no reasoner {reasoner!r}. Choose from {', '.join(REASONERS)}.")
    if question is not None and questions is not None:
        raise InputError("Give either a question, in quotes, or --questions FILE.")
    if masks is not None and question is None:
        raise InputError("--masks goes with one question.")
    request = Request(question or "", situation, viewpoint, reasoner)
    pictures = Pictures(draw and not as_json and questions is None, views)
    with open_source(path, scene, (settings, models, approach)) as source:
        if question is not None:
            ask_one(source, request, as_json, masks, pictures)
        elif questions is not None:
            ask_file(source, questions, request, as_json, pictures)
        else:
            converse(source, request, as_json, pictures)


@app.command()
@with_settings
def show(
    path: ScenePath,
    question: Annotated[
        str | None, typer.Argument(metavar="QUESTION", help="Its answer is lit up.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a picture, or a video, instead.")
    ] = None,
    host: Annotated[
        str, typer.Option(help="Where the page listens. 0.0.0.0 lets the whole network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8080,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    video: Annotated[str | None, typer.Option(help="The mapped video, if it has moved.")] = None,
    scene: SceneName = None,
    *,
    settings: ReasonerSettings,
    approach: ApproachSettings,
    models: ModelSettings,
) -> None:
    """Open a page with the scene and a question box."""
    from scene_llm_ros.cli.showing import show_in_file, show_page
    from scene_llm_ros.cli.sources import open_source

    with open_source(path, scene, (settings, models, approach)) as source:
        if output is None:
            show_page(source, question, host, port, browser)
        else:
            show_in_file(source, question, output.expanduser(), video)


@app.command()
def export(
    path: ScenePath,
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder to write.")],
    scene: SceneName = None,
) -> None:
    """Write the objects as an object list, and their masks as PLY."""
    from scene_llm_ros.cli.sources import open_source
    from scene_llm_ros.view.export import export_scene

    with open_source(path, scene) as source:
        export_scene(source.snapshot(), output.expanduser())
    print(output)


app.add_typer(comparing.app)
app.add_typer(correcting.app)
app.add_typer(upkeep.app)


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    log = logging.getLogger("scene_llm_ros")
    handler = logging.StreamHandler()
    handler.setFormatter(OptionFormatter())
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        sys.exit(app(standalone_mode=False))
    except UsageError as error:
        print(f"scene-llm: {error.format_message()} See scene-llm --help.", file=sys.stderr)
        sys.exit(2)
    except SceneLlmError as error:
        print(f"scene-llm: {as_options(printable_lines(error))}", file=sys.stderr)
        sys.exit(2)
