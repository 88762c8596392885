"""Score a reasoner on a public benchmark.

    python -m training.evaluate nr3d nr3d_test.csv --objects gt.json --limit 200
    python -m training.evaluate scanrefer ScanRefer_filtered_val.json --objects gt.json \
        --proposals mask3d.json --failures failures.jsonl

The formats and the rules are in training/benchmarks/README.md.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from scene_llm_ros.api import InputError, ModelSettings, Reasoner, ReasonerSettings
from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.rooms.loading import Scenes
from scene_llm_ros.settings import REASONERS
from training.benchmarks.marking import Benchmark, Examiner
from training.benchmarks.metrics import has_java
from training.benchmarks.report import ask, check, failure, summary
from training.benchmarks.scannet import LABELS_FILE, SCENE_META_FILE, ScanNet
from training.commands import run

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
@with_settings
def evaluate(
    benchmark: Annotated[Benchmark, typer.Argument(metavar="BENCHMARK", help=", ".join(Benchmark))],
    annotations: Annotated[list[Path], typer.Argument(help="Its files, plain or gzipped.")],
    objects: Annotated[Path, typer.Option(help="An object list of the true objects.")],
    proposals: Annotated[
        Path | None, typer.Option(help="An object list that the reasoner sees instead.")
    ] = None,
    reasoner: Annotated[str, typer.Option(help=f"One of {', '.join(REASONERS)}.")] = "auto",
    scenes: Annotated[str, typer.Option(help="all, even, odd, or a file of scene names.")] = "all",
    limit: Annotated[int | None, typer.Option(min=1, help="Score a fixed sample.")] = None,
    failures: Annotated[
        Path | None, typer.Option(help="Write the wrong answers here, as JSON lines.")
    ] = None,
    labels: Annotated[
        Path | None, typer.Option(help=f"By default {LABELS_FILE}, beside the objects.")
    ] = None,
    scene_meta: Annotated[
        Path | None, typer.Option(help=f"By default {SCENE_META_FILE}, beside the objects.")
    ] = None,
    raw_references: Annotated[
        bool, typer.Option("--raw-references", help="Do not normalise the true short answers.")
    ] = False,
    meteor: Annotated[bool, typer.Option("--meteor", help="Add METEOR, which needs Java.")] = False,
    rooms: Annotated[
        bool, typer.Option("--rooms/--no-rooms", help="Search room first, or take all as one room.")
    ] = True,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Score a reasoner on a public benchmark, and print a JSON report."""
    if reasoner not in REASONERS:
        raise InputError(f"There is no reasoner {reasoner!r}. Choose from {', '.join(REASONERS)}.")
    if meteor and not has_java():
        raise InputError("METEOR needs java on the PATH. Install it, or leave out --meteor.")
    if benchmark is Benchmark.REVERIE and proposals:
        raise InputError("REVERIE is scored by ID, so it takes no --proposals.")
    scannet = ScanNet(objects, labels, scene_meta)
    examiner = Examiner(
        benchmark, scannet, Scenes(proposals) if proposals else None, raw_references, rooms
    )
    rows = examiner.rows(annotations, scenes, limit)
    check(examiner, rows)
    if failures:
        _write_lines(failures, [])  # so that a bad path is found before the run

    answerer = Reasoner(settings, models)
    console = Console(stderr=True)
    shown = track(rows, "Asking", console=console, transient=True, disable=not console.is_terminal)
    results = ask(examiner, shown, answerer, reasoner)
    heading = {
        "benchmark": benchmark.value,
        "reasoner": reasoner,
        "boxes": "proposals" if proposals else "true",
    }
    if benchmark is Benchmark.REVERIE or not rooms:
        heading["rooms"] = "on" if rooms else "off"
    if benchmark in (Benchmark.SCANQA, Benchmark.SQA3D):
        heading["references"] = "raw" if raw_references else "normalised"
    print(json.dumps(heading | summary(examiner, results, meteor), indent=1))
    if failures:
        _write_lines(failures, (failure(examiner, result) for result in results if result.failed))


def _write_lines(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    try:
        path.expanduser().write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def main() -> None:
    run(app, "evaluate")


if __name__ == "__main__":
    main()
