"""Map simulated flats of several rooms, and score rooms, masks, approach poses and lessons.

    python -m training.evaluate_flats --seeds 100 101 --rooms 2

A room takes about a minute on two cores. The rules are in docs/reference/benchmarks.md.
"""

import argparse
import json
import math
import sys
from collections import defaultdict
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.api import ApproachSettings, Mapper, SceneLlmError, SceneObject, Snapshot
from scene_llm_ros.memory.examples import Example
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.navigation.approach import Approacher
from scene_llm_ros.sim.flat import Flat
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.recording import simulate
from scene_llm_ros.sim.truth import object_rows
from training.scoring.approach import TrueFloor
from training.scoring.masks import TrueCloud, average_precision, hits
from training.scoring.scenes import is_named_as, match_ious

SMALL_M = 0.3
SCORE_BINS = (0.25, 0.5, 0.75)

Metrics = defaultdict[str, list[float]]


def visit(mapper: Mapper, flat: Flat) -> tuple[Snapshot, TrueCloud]:
    """Map a walk through the flat. The mapper gets only noisy frames."""
    cloud, random = TrueCloud(), np.random.default_rng([abs(flat.seed), 0])
    for exact, ids in simulate(flat, noise=False):
        cloud.add(exact, ids)
        rgb, depth_m = with_noise(exact.rgb, exact.depth_m, random)
        mapper.update(replace(exact, rgb=rgb, depth_m=depth_m))
    mapper.finish()
    return mapper.snapshot(), cloud


def paired(scene: Snapshot, flat: Flat) -> dict[int, tuple[SceneObject, SceneObject]]:
    """By item ID, each true object that was found, with the object that matches it."""
    truth = snapshot_from_rows(object_rows(flat), "the flat").objects
    ious = match_ious(scene.present, truth)
    pairs = zip(*linear_sum_assignment(ious, maximize=True), strict=True)
    return {truth[t].id: (truth[t], scene.present[f]) for f, t in pairs if ious[f, t]}


def mark_map(marks: Metrics, scene: Snapshot, flat: Flat, cloud: TrueCloud) -> None:
    pairs = paired(scene, flat)
    marks["recall"] += [item.id in pairs for item in flat.items]
    marks["small_recall"] += [i.id in pairs for i in flat.items if max(i.box.size) < SMALL_M]
    for true, found in pairs.values():
        marks["right_room"].append(found.room.rstrip("0123456789 ") == true.room)
        if max(true.box.size) < SMALL_M:
            marks["small_centre_error_m"].append(math.dist(true.box.center, found.box.center))
            marks["small_mask_precision"].append(cloud.precision(found, true.id))
    ranked = sorted(scene.present, key=lambda entry: -entry.score)
    items, ious = cloud.ranked_ious(ranked)
    marks["_scores"] += [entry.score for entry in ranked]
    for least in (25, 50):
        marks[f"_hits{least}"] += hits(items, ious, least / 100)
    for true, found in pairs.values():
        low = max((edge for edge in SCORE_BINS if found.score >= edge), default=0)
        marks[f"named_when_score_from_{low}"].append(is_named_as(found, true))


def mark_approach(marks: Metrics, scene: Snapshot, flat: Flat) -> None:
    """The first pose for each thing that was found, from where the walk ended."""
    assert scene.viewpoint is not None
    pairs, settings = paired(scene, flat), ApproachSettings()
    truth = TrueFloor(flat, scene.viewpoint, settings)
    entries = [found for _, found in pairs.values()]
    poses = Approacher(settings).poses(scene, entries, scene.viewpoint, None) or [()] * len(pairs)
    for key, own in zip(pairs, poses, strict=True):
        marks["approach_given"].append(bool(own))
        marks["approach_given_where_possible"] += [bool(own)] * truth.allows(flat.items[key - 1])
        for name, mark in truth.judge(own[0], flat.items[key - 1]).items() if own else ():
            marks[f"approach_{name}"].append(mark)


def mark_lessons(marks: Metrics, scene: Snapshot, flat: Flat) -> None:
    """Each thing that was found is the example in turn."""
    labels = {found.id: true.label for true, found in paired(scene, flat).values()}
    for key, label in labels.items():
        example = Example.of(scene.entries[key], "taught")
        for other in (entry for entry in scene.present if entry.id != key):
            taken, alike = bool(example and example.likeness(other)), labels.get(other.id) == label
            marks["lesson_reaches_its_kind"] += [taken] * alike
            marks["lesson_takes_its_kind_only"] += [alike] * taken


def summary(marks: Metrics) -> dict[str, object]:
    report: dict[str, object] = {}
    for name, values in sorted(marks.items()):
        if values and not name.startswith("_"):
            middle = np.median(values) if name.startswith("small_centre") else np.mean(values)
            report[name] = f"{middle:.3f} of {len(values)}"
    for least in (25, 50):
        found = list(map(bool, marks[f"_hits{least}"]))
        report[f"mask_ap{least}"] = round(
            average_precision(marks["_scores"], found, len(marks["recall"])), 3
        )
    return report


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seeds", type=int, nargs="+", required=True)
    parser.add_argument("--rooms", type=int, default=2)
    arguments = parser.parse_args()
    marks: Metrics = defaultdict(list)
    try:
        mapper = Mapper()
        for seed in arguments.seeds:
            flat = make_flat(seed, arguments.rooms)
            mapper.reset()
            before, cloud = visit(mapper, flat)
            mark_map(marks, before, flat, cloud)
            mark_approach(marks, before, flat)
            mark_lessons(marks, before, flat)
            print(f"Up to seed {seed}: {json.dumps(summary(marks))}", file=sys.stderr, flush=True)
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    print(json.dumps(summary(marks), indent=1))


if __name__ == "__main__":
    main()
