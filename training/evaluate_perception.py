"""Score the mapper on real rooms, real tables and generated flats, each set by itself.

    python -m training.evaluate_perception --data recordings --cache ~/yardstick

`--data` holds `scenes/` and `tables/`. The cache keeps the flats, the maps and what the networks
gave, so a second run takes a fraction of the first. The rules are in docs/reference/benchmarks.md.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import numpy as np
import rich
import typer
from rich.table import Table

from scene_llm_ros.api import (
    InputError,
    Mapper,
    MapperSettings,
    Reasoner,
    load_scene,
    open_recording,
    save_scene,
)
from scene_llm_ros.sensors.video_frame import AnyFrame
from training.commands import run
from training.data.flats import flat_folder
from training.scoring.mapping import mapped
from training.scoring.network_cache import remembering
from training.scoring.perception import Metrics, mark_answers, mark_map, mark_repeat
from training.scoring.truth import read_truth

SETS = ("kitchen", "lounge", "tables", "fit", "test")
SHARES = (
    *("recall", "named", "strictly named", "false or misnamed", "pieces", "colours"),
    *("questions", "same under noise"),
)
SCORE_BINS = (0.0, 0.7, 0.9, np.inf)

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def main(
    cache: Annotated[Path, typer.Option(help="A folder outside the checkout.")],
    data: Annotated[Path | None, typer.Option(help="Without it, only flats are scored.")] = None,
    sets: Annotated[
        str, typer.Option(help=f"Of {', '.join(SETS)}.")
    ] = "kitchen,lounge,tables,test",
    flats: Annotated[int, typer.Option(min=1, help="In each generated set.")] = 20,
    quality: str = "balanced",
    noise: Annotated[bool, typer.Option(help="Map again with one level of noise.")] = False,
    maps: Annotated[Path | None, typer.Option(help="Score the NAME.scene files here.")] = None,
    failures: Annotated[bool, typer.Option(help="List the wrong answers.")] = False,
) -> None:
    if unknown := set(names := sets.split(",")) - set(SETS):
        raise InputError(f"There is no set {min(unknown)!r}. Choose from {', '.join(SETS)}.")
    cache, reasoner, report = cache.expanduser(), Reasoner(), dict[str, Metrics]()
    (kept := cache / quality).mkdir(parents=True, exist_ok=True)
    with remembering(cache / "networks"):
        mapper = None if maps else Mapper(MapperSettings(quality=quality))
    for name in names:
        for folder in folders(name, data, cache, flats):
            path, truth = (maps or kept) / f"{folder.name}.scene", read_truth(folder)
            if mapper:
                save_scene(mapped(mapper, open_recording(folder)), path)
            scene, marks = load_scene(path), report.setdefault(name, defaultdict(list))
            mark_map(marks, scene, truth)
            wrong = mark_answers(marks, scene, truth, reasoner)
            if mapper and noise:
                mark_repeat(marks, scene, mapped(mapper, _with_noise(open_recording(folder))))
            log.info("%s", "\n  ".join([folder.name, *wrong * failures]))
    rich.print(*_tables(report))


def folders(name: str, data: Path | None, cache: Path, flats: int) -> Iterator[Path]:
    if name in ("fit", "test"):
        yield from (flat_folder(cache, name, number) for number in range(flats))
    elif data and name == "tables":
        yield from (path.parent for path in sorted(data.glob("tables/*/things.json")))
    elif data:
        yield data / "scenes" / name


def _with_noise(frames: Iterable[AnyFrame]) -> Iterator[AnyFrame]:
    random = np.random.default_rng(0)
    for frame in frames:
        rgb = np.clip(frame.rgb + random.integers(-1, 2, frame.rgb.shape, np.int16), 0, 255)
        yield replace(frame, rgb=rgb.astype(np.uint8))


def _tables(report: dict[str, Metrics]) -> tuple[Table, Table]:
    scores = Table("Percent", *report)
    calibration = Table("Names that are true, by score", *report)
    scores.add_row(
        "objects", *(f"{sum(m['objects'])} for {len(m['recall'])}" for m in report.values())
    )
    for share in SHARES:
        scores.add_row(share, *(_percent(marks[share]) for marks in report.values()))
    for low, high in pairwise(SCORE_BINS):
        pairs = (zip(m["_scores"], m["false or misnamed"], strict=True) for m in report.values())
        true = ([not wrong for score, wrong in own if low <= score < high] for own in pairs)
        calibration.add_row(f"from {low}", *map(_percent, true))
    return scores, calibration


def _percent(outcomes: Sequence[float]) -> str:
    return f"{100 * np.mean(outcomes):.0f} of {len(outcomes)}" if outcomes else ""


if __name__ == "__main__":
    run(app, "evaluate_perception")
