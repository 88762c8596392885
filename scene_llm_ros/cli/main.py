"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import json
import logging
import sys
import time
from pathlib import Path
from typing import Annotated, Any

import typer

from scene_llm_ros.cli.options import OptionFormatter, as_options, with_settings
from scene_llm_ros.errors import InputError, SceneLlmError
from scene_llm_ros.settings import (
    REASONERS,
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

ScenePath = Annotated[Path, typer.Argument(metavar="SCENE", help="A scene file or an object list.")]
SceneName = Annotated[str | None, typer.Option("--scene", help="Which scene of an object list.")]
Masks = Annotated[
    Path | None,
    typer.Option(help="Write the objects' masks here: .ply, or .json for a video or a scan."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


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
    from scene_llm_ros.language.answer import ObjectSummary
    from scene_llm_ros.rooms.loading import load_scene
    from scene_llm_ros.view.export import save_masks

    snapshot = load_scene(path, scene)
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
    reasoner: Annotated[str, typer.Option(help=f"One of {', '.join(REASONERS)}.")] = "auto",
    viewpoint: Annotated[
        tuple[float, float, float, float] | None,
        typer.Option(metavar="X Y Z YAW", help="Where the asker is. By default, the last camera."),
    ] = None,
    situation: Annotated[str, typer.Option(help="The same in words: 'I face the door'.")] = "",
    scene: SceneName = None,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Answer a question about a scene, or a file of them."""
    from scene_llm_ros.cli.asking import ask_file, ask_one
    from scene_llm_ros.language.reasoner import Reasoner
    from scene_llm_ros.language.request import Request

    if reasoner not in REASONERS:
        raise InputError(f"There is no reasoner {reasoner!r}. Choose from {', '.join(REASONERS)}.")
    if (question is None) == (questions is None):
        raise InputError("Give either a question, in quotes, or --questions FILE.")
    if masks is not None and questions is not None:
        raise InputError("--masks goes with one question, and not with --questions.")
    answerer = Reasoner(settings, models)
    request = Request(question or "", situation, viewpoint, reasoner)
    if questions is None:
        ask_one(path, scene, request, answerer, as_json, masks)
    else:
        ask_file(path, scene, questions, request, answerer, as_json)


@app.command()
@with_settings
def show(
    path: ScenePath,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The picture, or video, to write.")
    ],
    question: Annotated[
        str | None, typer.Argument(metavar="QUESTION", help="Its answer is lit up.")
    ] = None,
    video: Annotated[str | None, typer.Option(help="The mapped video, if it has moved.")] = None,
    scene: SceneName = None,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Draw a scene, and an answer about it."""
    from scene_llm_ros.cli.asking import raise_if_refused
    from scene_llm_ros.language.reasoner import Reasoner
    from scene_llm_ros.rooms.loading import load_scene
    from scene_llm_ros.view.footage import save_footage
    from scene_llm_ros.view.picture import save_picture

    snapshot, answer = load_scene(path, scene), None
    if question is not None:
        answer = Reasoner(settings, models).answer(snapshot, question)
        raise_if_refused(answer)
        print(answer.answer)
    if snapshot.is_video:
        lit = [entry.id for entry in answer.objects] if answer else []
        save_footage(snapshot, output.expanduser(), lit, video)
    else:
        save_picture(snapshot, output.expanduser(), answer)


@app.command()
def export(
    path: ScenePath,
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder to write.")],
    scene: SceneName = None,
) -> None:
    """Write the objects as an object list, and their masks as PLY."""
    from scene_llm_ros.rooms.loading import load_scene
    from scene_llm_ros.view.export import export_scene

    export_scene(load_scene(path, scene), output.expanduser())
    print(output)


@app.command()
def simulate(
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder to write.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same flat.")] = 0,
    rooms: Annotated[int, typer.Option(help="How many rooms the flat has.")] = 1,
    noise: Annotated[bool, typer.Option(help="Add a depth camera's noise.")] = True,
    visit: Annotated[
        int, typer.Option(min=0, max=100, help="How many times things have been moved about.")
    ] = 0,
    drift_m: Annotated[
        float, typer.Option(min=0, max=10, help="Odometry's error at the end, then corrected.")
    ] = 0.0,
) -> None:
    """Furnish a flat, and write a walk through it as a recording with ground truth."""
    from scene_llm_ros.sim.layout import make_flat
    from scene_llm_ros.sim.recording import write_walk

    write_walk(make_flat(seed, rooms), output.expanduser(), noise, visit, drift_m)
    print(output)


@app.command("prepare")
@with_settings
def prepare_networks(
    verify: Annotated[
        bool, typer.Option("--verify", help="Compare each network with FP32, and time it.")
    ] = False,
    frames: Annotated[
        str | None, typer.Option(metavar="INPUT", help="Verify on this recording's pictures.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The report. By default, in the cache.")
    ] = None,
    *,
    settings: MapperSettings,
    reasoning: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Download, export and build ahead of time. Exits with 1 if --verify finds a fault."""
    if not verify and (frames is not None or output is not None):
        raise InputError("--frames and --output go with --verify.")
    from scene_llm_ros.cli.prepare import prepare, prepare_and_verify

    if not verify:
        prepare(settings, reasoning, models)
    elif not prepare_and_verify(settings, reasoning, models, frames, output):
        raise typer.Exit(1)


@app.command()
@with_settings
def bench(
    recording: Annotated[str, typer.Argument(metavar="INPUT", help="As for map.")] = "demo",
    live: Annotated[bool, typer.Option(help="Also map it at its own speed.")] = True,
    baseline_frames: Annotated[
        int, typer.Option(min=0, help="How many frames the baseline is timed on. 0 leaves it out.")
    ] = 3,
    as_json: AsJson = False,
    *,
    reading: RecordingSettings,
    camera: CameraSettings,
    settings: MapperSettings,
    reasoning: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Measure speed and memory on this computer, beside every network on every frame."""
    started = time.monotonic()
    from scene_llm_ros.cli.bench import as_text, measure
    from scene_llm_ros.sim.demo_input import open_input

    imports_s = time.monotonic() - started
    frames = open_input(recording, reading, camera)
    report = measure(frames, imports_s, live, baseline_frames, settings, reasoning, models)
    print(json.dumps(report) if as_json else as_text(report))


@app.command()
@with_settings
def doctor(*, settings: MapperSettings, reasoning: ReasonerSettings, models: ModelSettings) -> None:
    """Check the installation. Exits with 1 if something stops it from working."""
    from scene_llm_ros.cli.doctor import report

    raise typer.Exit(0 if report(settings, reasoning, models) else 1)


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
        print(f"scene-llm: {as_options(str(error))}", file=sys.stderr)
        sys.exit(2)
