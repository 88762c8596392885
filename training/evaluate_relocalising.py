"""Score how a saved scene is found in another map frame, and never in the wrong room.

    python -m training.evaluate_relocalising halves recordings/scenes/kitchen --cache ~/yardstick
    python -m training.evaluate_relocalising flats --cache ~/yardstick

The cache is that of training.evaluate_perception, and the maps are kept there too.
"""

import json
import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from scene_llm_ros.api import Frame, Mapper, MapperSettings, Snapshot, open_recording, save_scene
from scene_llm_ros.files import new_folder
from scene_llm_ros.geometry.poses import transformed, turn_between
from scene_llm_ros.mapping.rgbd.relocalising.locating import locate
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.moving import moved_scene
from scene_llm_ros.memory.scene_file import read_scene_file
from scene_llm_ros.sim.recording import CAMERA
from training.commands import run
from training.data.revisits import Visit, first_visit, in_frame, other_frame, return_visit
from training.scoring.mapping import mapped, posed
from training.scoring.network_cache import remembering
from training.scoring.true_masks import maps_so_far

RIGHT_M, RIGHT_DEG = 0.1, 5.0
DAY_NS = 86_400 * 10**9
TRIED_AFTER = 1, 2, 4, 6  # frames of a return visit
TRUE_MASK_STEP_PX = 4  # which gives the size of a scene's depth views

Cache = Annotated[Path, typer.Option(help="A folder outside the checkout.")]
Format1 = Annotated[bool, typer.Option(help="Saved scenes lose their depth views, as format 1.")]

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def halves(
    recording: Path,
    cache: Cache,
    trials: Annotated[int, typer.Option(min=1, help="For each half.")] = 5,
    format_1: Format1 = False,
) -> None:
    """Each half is the saved scene in turn, and the mapper is given the other in a new frame.

    Each trial starts further into that half, and goes round to its start.
    """
    mapper, frames = _mapper(cache, "balanced"), posed(open_recording(recording))
    parts, score = (frames[: len(frames) // 2], frames[len(frames) // 2 :]), Trials()
    for half, own in enumerate(parts):
        folder = cache / f"revisits/{recording.name}-{half}"
        (saved,) = _kept(folder, partial(lambda own: [mapped(mapper, own)], own))
        saved = replace(saved, depth_views=()) if format_1 else saved
        other = parts[1 - half]
        for trial in range(trials):
            first = trial * len(other) // trials
            shown = zip(other[first:] + other[:first], other, strict=True)
            again = (replace(frame, stamp_ns=clock.stamp_ns) for frame, clock in shown)
            move = other_frame(np.random.default_rng([half, trial]))
            found = _resumed(mapper, saved, in_frame(again, move, DAY_NS))
            score.mark(saved, move, found, mapper.keyframes)
            log.info("Half %d, trial %d: %s", half, trial, score.summary())
    print(json.dumps(score.summary(), indent=1))


@app.command()
def flats(
    cache: Cache,
    first: Annotated[int, typer.Option(min=0, help="The first seed.")] = 100,
    count: Annotated[int, typer.Option(min=1)] = 50,
    networks: Annotated[bool, typer.Option(help="Map with them, and not by true masks.")] = False,
    format_1: Format1 = False,
) -> None:
    """Each return visit, as it grows, is tried against the map of every flat."""
    mapper, seeds = _mapper(cache, "fast") if networks else None, range(first, first + count)
    camera = CAMERA if networks else CAMERA.strided(TRUE_MASK_STEP_PX)

    def maps(visit: Callable[..., Visit], seed: int, wanted: slice) -> list[Snapshot]:
        folder = cache / f"revisits/{visit.__name__}-{seed}{'-networks' * networks}"
        return _kept(folder, lambda: list(_maps_so_far(mapper, visit(seed, camera)))[wanted])

    whole = {seed: maps(first_visit, seed, np.s_[-1:])[0] for seed in seeds}
    saved = {n: Survey(replace(s, depth_views=()) if format_1 else s) for n, s in whole.items()}
    score, wrong = Trials(), []
    for seed in seeds:
        move = other_frame(np.random.default_rng(seed))
        stages = maps(return_visit, seed, np.s_[:])
        today = [Survey(moved_scene(stages[n - 1], move)) for n in TRIED_AFTER if n <= len(stages)]
        score.mark(whole[seed], move, *_first_match(saved[seed], today))
        others = (other for other in seeds if other != seed)
        wrong += [(seed, other) for other in others if _first_match(saved[other], today)[1]]
        log.info("Up to flat %d: %d wrong rooms", seed, len(wrong))
    report = {"own flat": score.summary(), "other flats tried": count * (count - 1)}
    print(json.dumps(report | {"wrong rooms": wrong}))


def _mapper(cache: Path, quality: str) -> Mapper:
    with remembering(cache / "networks"):
        return Mapper(MapperSettings(quality=quality))


def _kept(folder: Path, make: Callable[[], list[Snapshot]]) -> list[Snapshot]:
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with new_folder(folder) as draft:
            for number, scene in enumerate(make()):
                save_scene(scene, draft / f"{number:02d}.scene")
    return [read_scene_file(path) for path in sorted(folder.iterdir())]


def _maps_so_far(mapper: Mapper | None, visit: Visit) -> Iterator[Snapshot]:
    if mapper is None:
        yield from maps_so_far(*visit)
        return
    mapper.reset()
    for frame, _ in visit[1]:
        mapper.update(frame)
        yield mapper.snapshot()


def _first_match(saved: Survey, stages: Iterable[Survey]) -> tuple[np.ndarray | None, int]:
    """The first answer counts, as it does in the mapper. With it, the keyframes that it took."""
    for today in stages:
        if (found := locate(saved, today)) is not None:
            return found, len(today.scene.depth_views)
    return None, 0


def _resumed(mapper: Mapper, saved: Snapshot, frames: Iterable[Frame]) -> np.ndarray | None:
    mapper.reset(saved)
    for frame in frames:
        mapper.update(frame)
        if not mapper.paused:
            break
    else:
        mapper.finish()
    return mapper.today_from_saved


class Trials:
    def __init__(self) -> None:
        self._count = 0
        self._found: list[Sequence[float]] = []

    def mark(
        self, saved: Snapshot, true: np.ndarray, found: np.ndarray | None, keyframes: int
    ) -> None:
        """The error in metres is the mean over the saved objects, seen today or not."""
        self._count += 1
        if found is not None:
            centres = np.array([entry.box.center for entry in saved.present])
            gaps_m = np.linalg.norm(
                transformed(found, centres) - transformed(true, centres), axis=1
            )
            self._found.append((gaps_m.mean(), math.degrees(turn_between(found, true)), keyframes))

    def summary(self) -> dict[str, object]:
        right = sum(bool(m < RIGHT_M and deg < RIGHT_DEG) for m, deg, _ in self._found)
        report: dict[str, object] = {
            "trials": self._count,
            "found": len(self._found),
            "right": right,
        }
        for name, values in zip(("m", "deg", "keyframes"), np.transpose(self._found), strict=False):
            report[f"median and worst {name}"] = np.quantile(values, [0.5, 1]).round(3).tolist()
        return report


if __name__ == "__main__":
    run(app, "evaluate_relocalising")
