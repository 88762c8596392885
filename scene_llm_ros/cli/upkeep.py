"""The commands that prepare, check and measure an installation."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from scene_llm_ros.cli.arguments import AsJson
from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.errors import InputError
from scene_llm_ros.settings import (
    CameraSettings,
    MapperSettings,
    ModelSettings,
    ReasonerSettings,
    RecordingSettings,
)

app = typer.Typer()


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
