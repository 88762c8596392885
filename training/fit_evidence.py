"""Fit the weights of scene_llm_ros/tracking/evidence.yaml on generated flats.

    python -m training.fit_evidence --cache ~/yardstick

It maps the `fit` flats with the weights that there are, notes each decision with what was true, and
fits four logistic regressions. The weights change what is met, so run it two or three times.
"""

import json
import logging
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import numpy as np
import typer
import yaml
from scipy.optimize import minimize
from scipy.special import log_expit

from scene_llm_ros.api import (
    Frame,
    Mapper,
    SceneObject,
    Snapshot,
    VideoFrame,
    open_recording,
    save_scene,
)
from scene_llm_ros.files import read_text
from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.tracking import evidence
from scene_llm_ros.tracking.evidence import Cues
from scene_llm_ros.tracking.neighbours import Counts
from scene_llm_ros.vocabulary.things import Vocabulary
from training.commands import run
from training.evaluate_changes import by_item, carried_on
from training.evaluate_perception import mapped
from training.yardstick.flats import flat_folder, later_folder
from training.yardstick.marks import OWNED_SHARE
from training.yardstick.memo import remembering
from training.yardstick.truth import BUILDING, Truth, read_truth

HEADER = "# Log-odds for each cue of evidence.py, from training.fit_evidence.\n"
RIDGE = 0.2
LEAST_EXTENT = 0.35  # of an item's size is spanned by an object that stands for it
SETTLED_SIGHTINGS = 6  # later decisions are easy, and would outnumber the rest

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False)


@dataclass
class Cases:
    """Each is its cues, with what was true."""

    objects: list[tuple[Cues, bool]] = field(default_factory=list)
    pairs: list[tuple[Cues, bool]] = field(default_factory=list)
    tracks: list[tuple[Cues, bool]] = field(default_factory=list)
    moves: list[tuple[Cues, bool]] = field(default_factory=list)


@app.command(help=__doc__)
def main(
    cache: Annotated[Path, typer.Option(help="That of training.evaluate_perception.")],
    flats: Annotated[int, typer.Option(min=1)] = 14,
    tables: Annotated[int, typer.Option(min=0, help="Crowded ones.")] = 14,
    videos: Annotated[int, typer.Option(min=1, help="Flats that are mapped without depth.")] = 4,
    output: Path = evidence.WEIGHTS,
) -> None:
    cache, cases = cache.expanduser(), Cases()
    (cache / "balanced").mkdir(parents=True, exist_ok=True)
    with remembering(cache / "networks"):
        mapper = Mapper()
    for number, is_table in [(n, False) for n in range(flats)] + [(n, True) for n in range(tables)]:
        truth = read_truth(folder := flat_folder(cache, "fit", number, is_table))
        scene = watch(mapper, folder, truth, cases)
        save_scene(scene, cache / "balanced" / f"{folder.name}.scene")
        if not is_table:
            cases.moves += move_cases(mapper, truth, later_folder(cache, "fit", number))
        log.info("%s: %s", folder.name, {key: len(own) for key, own in vars(cases).items()})
    for folder in (flat_folder(cache, "fit", number) for number in range(videos)):
        watch_video(mapper, folder, read_truth(folder), cases)
    fitted = {"object": fit_odds(cases.objects), "track": fit_odds(cases.tracks)}
    fitted |= {"pair": fit_odds(cases.pairs), "move": fit_odds(cases.moves)}
    output.write_text(HEADER + yaml.safe_dump(fitted, sort_keys=False))


def watch(mapper: Mapper, folder: Path, truth: Truth, cases: Cases) -> Snapshot:
    """Map a flat, and add each state of an object or a pair that the mapper weighed, once."""
    object_cues, pair_cues = evidence.object_cues, evidence.pair_cues
    objects, pairs = dict[Any, tuple[Cues, bool]](), dict[Any, tuple[Cues, bool]]()

    def owner(entry: SceneObject) -> int:
        return int(truth.shares_of(entry).argmax())

    def on_object(entry: SceneObject, neighbours: evidence.Neighbours, words: Vocabulary) -> Cues:
        cues, key = object_cues(entry, neighbours, words), (entry.voxels, entry.misses)
        if key not in objects and entry.sightings <= SETTLED_SIGHTINGS:
            item, radius_m = owner(entry), entry.box.radius
            is_whole = (
                item != BUILDING
                and truth.shares_of(entry).max() >= OWNED_SHARE
                and radius_m >= LEAST_EXTENT * truth.objects[item - 1].box.radius
                and not any(e.box.radius > radius_m and owner(e) == item for e in neighbours)
            )
            objects[key] = cues, is_whole
        return cues

    def on_pair(small: SceneObject, large: SceneObject, counts: Counts, *rest: Any) -> Cues:
        cues = pair_cues(small, large, counts, *rest)
        if (items := {owner(small), owner(large)}) != {BUILDING}:
            pairs[small.id, small.sightings, large.id, counts] = cues, len(items) == 1
        return cues

    with patch.multiple(evidence, object_cues=on_object, pair_cues=on_pair):
        scene = mapped(mapper, open_recording(folder))
    cases.objects += objects.values()
    cases.pairs += pairs.values()
    return scene


def watch_video(mapper: Mapper, folder: Path, truth: Truth, cases: Cases) -> None:
    """The same from colour alone. Depth only says which item each pixel is."""
    frames, track_cues = list(open_recording(folder)), evidence.track_cues
    reduced = {
        frame.stamp_ns: frame.reduced(np.inf) for frame in frames if isinstance(frame, Frame)
    }
    items_at = lru_cache(lambda stamp_ns: truth.items_in(reduced[stamp_ns]))
    tracks = dict[Any, tuple[Cues, bool]]()

    def on_track(entry: SceneObject) -> Cues:
        key = entry.id, entry.sightings, entry.label
        if key not in tracks and entry.label and not entry.landmark:
            mask, items = entry.best_glimpse.mask, items_at(entry.best_glimpse.stamp_ns)
            item = np.bincount(items[mask]).argmax()
            is_whole = item != BUILDING and mask_iou(mask, items == item) >= LEAST_EXTENT
            tracks[key] = track_cues(entry), bool(is_whole)
        return track_cues(entry)

    with patch.object(evidence, "track_cues", on_track):
        mapped(mapper, (VideoFrame(frame.stamp_ns, frame.rgb) for frame in frames))
    cases.tracks += tracks.values()


def move_cases(mapper: Mapper, truth: Truth, later: Path) -> list[tuple[Cues, bool]]:
    """Each object of the mapper's scene, with each after a second visit. Look-alikes are left out,
    and so is a thing that has stayed, whose pictures are the same ones."""
    then = by_item(mapper.snapshot(), truth)
    now = by_item(carried_on(mapper, open_recording(later)), after := read_truth(later))
    moved = json.loads(read_text(later / "changes.json"))["moved"]
    model = {e.id: (e.label, round(e.box.size[2], 3)) for e in (*truth.objects, *after.objects)}
    return [
        (evidence.move_cues(lost, found), one == other)
        for (one, lost), (other, found) in product(then.items(), now.items())
        if model[one] != model[other] or (one == other and one in moved)
    ]


def fit_odds(cases: list[tuple[Cues, bool]]) -> dict[str, float]:
    names = list(cases[0][0])
    signed = np.array([[cues[n] * (2 * is_so - 1) for n in names] for cues, is_so in cases])
    # Generated flats may set how much a cue counts, but not which way.
    bounds = [(None if name == "prior" else 0, None) for name in names]

    def loss(weights: np.ndarray) -> float:
        return -log_expit(signed @ weights).sum() + RIDGE * np.sum(weights**2) / 2

    best = minimize(loss, np.zeros(len(names)), bounds=bounds)
    return {name: round(float(weight), 2) for name, weight in zip(names, best.x, strict=True)}


if __name__ == "__main__":
    run(app, "fit_evidence")
