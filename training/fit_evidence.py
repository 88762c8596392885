"""Fit the weights of scene_llm_ros/tracking/evidence.yaml on generated flats.

    python -m training.fit_evidence --cache ~/yardstick

It maps the `fit` flats with the weights that there are, notes each decision with what was true, and
fits four logistic regressions. The weights change what is met, so run it two or three times.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import numpy as np
import typer
import yaml
from scipy.optimize import minimize
from scipy.special import log_expit, softmax

from scene_llm_ros.api import (
    Frame,
    Mapper,
    ModelSettings,
    SceneObject,
    Snapshot,
    VideoFrame,
    open_recording,
    save_scene,
)
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.mapping.naming import AROUND_M, Namer
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.tracking import evidence
from scene_llm_ros.tracking.evidence import Cues
from scene_llm_ros.tracking.neighbours import Counts
from scene_llm_ros.vocabulary.things import Vocabulary, load_vocabulary
from training.commands import run
from training.evaluate_perception import mapped
from training.yardstick.flats import flat_folder
from training.yardstick.marks import OWNED_SHARE, naming
from training.yardstick.memo import remembering
from training.yardstick.truth import BUILDING, Truth, read_truth

HEADER = (
    "# Log-odds for each cue of evidence.py and mapping/naming.py, from training.fit_evidence.\n"
)
RIDGE = 0.2
NAME_RIDGE = 20.0  # toward 1, as the cues of a name are log-likelihoods already
BOUNDS = {"prior": (None, None), "rare": (1, 1)}  # their clutter says nothing of what is rare
LEAST_EXTENT = 0.35  # of an item's size is spanned by an object that stands for it
SETTLED_SIGHTINGS = 6  # later decisions are easy, and would outnumber the rest
FINER = 0.5  # the credit for a kind of the true label, which the catalogue may not tell
UNNAMEABLE = 0.002  # the chance that a piece's catalogue name is not what it looks like

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False)


@dataclass
class Cases:
    """Each is its cues, with what was true."""

    objects: list[tuple[Cues, bool]] = field(default_factory=list)
    pairs: list[tuple[Cues, bool]] = field(default_factory=list)
    tracks: list[tuple[Cues, bool]] = field(default_factory=list)
    names: list[tuple[Cues, np.ndarray]] = field(default_factory=list)


@app.command(help=__doc__)
def main(
    cache: Annotated[Path, typer.Option(help="That of training.evaluate_perception.")],
    flats: Annotated[int, typer.Option(min=1)] = 14,
    tables: Annotated[int, typer.Option(min=0, help="Crowded ones.")] = 14,
    videos: Annotated[int, typer.Option(min=1, help="Flats that are mapped without depth.")] = 4,
    output: Path = evidence.WEIGHTS,
) -> None:
    cache, cases, models = cache.expanduser(), Cases(), ModelSettings()
    (cache / "balanced").mkdir(parents=True, exist_ok=True)
    with remembering(cache / "networks"):
        mapper = Mapper()
    namer = Namer(TextEncoder(Runtime(models), models.image_text_encoder), load_vocabulary())
    for number, is_table in [(n, False) for n in range(flats)] + [(n, True) for n in range(tables)]:
        truth = read_truth(folder := flat_folder(cache, "fit", number, is_table))
        scene = watch(mapper, folder, truth, cases)
        save_scene(scene, cache / "balanced" / f"{folder.name}.scene")
        cases.names += name_cases(scene, truth, namer)
        log.info("%s: %s", folder.name, {key: len(own) for key, own in vars(cases).items()})
    for folder in (flat_folder(cache, "fit", number) for number in range(videos)):
        watch_video(mapper, folder, read_truth(folder), cases)
    fitted = {"object": fit_odds(cases.objects), "track": fit_odds(cases.tracks)}
    fitted |= {"pair": fit_odds(cases.pairs), "name": fit_choice(cases.names)}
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


def name_cases(scene: Snapshot, truth: Truth, namer: Namer) -> list[tuple[Cues, np.ndarray]]:
    """For each object that has an ID, the credit that each name would earn."""
    landmarks, words, cases = Landmarks(memory := SceneMemory(scene)), load_vocabulary(), []
    for entry in (entry for entry in scene.entries.values() if entry.embedding is not None):
        if (item := truth.shares_of(entry).argmax()) == BUILDING:
            credit = [float(thing.is_landmark) for thing in namer.things]
        elif not truth.match([entry], [true := truth.objects[item - 1]]).any():
            continue  # a piece says nothing of how large its whole is
        else:
            credit = [
                (naming(thing.label, true) == "right")
                or FINER * (true.label in words.nouns_for(thing.label))
                for thing in namer.things
            ]
        cases.append(
            (
                namer.cues(entry, landmarks, memory.near(entry.box.grown(AROUND_M))),
                np.array(credit, float),
            )
        )
    return cases


def fit_odds(cases: list[tuple[Cues, bool]]) -> dict[str, float]:
    names = list(cases[0][0])
    signed = np.array([[cues[n] * (2 * is_so - 1) for n in names] for cues, is_so in cases])
    return _minimised(names, lambda weights: -log_expit(signed @ weights).sum(), RIDGE, 0.0)


def fit_choice(cases: list[tuple[Cues, np.ndarray]]) -> dict[str, float]:
    names = list(dict.fromkeys(name for cues, _ in cases for name in cues))
    table = np.array([[cues.get(n, 0 * credit) for n in names] for cues, credit in cases], float)
    credits = np.array([credit for _, credit in cases])

    def loss(weights: np.ndarray) -> float:
        chances = softmax(np.einsum("cnl,n->cl", table, weights), axis=1)
        return -np.log((chances * credits).sum(axis=1) + UNNAMEABLE).sum()

    return _minimised(names, loss, NAME_RIDGE, 1.0)


def _minimised(
    names: list[str], loss: Callable[[np.ndarray], float], ridge: float, usual: float
) -> dict[str, float]:
    start = np.full(len(names), usual)
    # Generated flats may set how much a cue counts, but not which way.
    bounds = [BOUNDS.get(name, (0, None)) for name in names]
    best = minimize(lambda w: loss(w) + ridge * np.sum((w - usual) ** 2) / 2, start, bounds=bounds)
    return {name: round(float(weight), 2) for name, weight in zip(names, best.x, strict=True)}


if __name__ == "__main__":
    run(app, "fit_evidence")
