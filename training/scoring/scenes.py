"""Scoring a map, and answers about it, against a labelled list of objects."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.geometry import boxes
from scene_llm_ros.memory.objects import SceneObject

HELD_SHARE = 0.7
ARTICLES = {"a", "an", "the"}

Objects = Sequence[SceneObject]
Matcher = Callable[[Objects, Objects], np.ndarray]
"""How well each found object matches each listed one, and 0 where they do not."""


def match_ious(found: Objects, listed: Objects) -> np.ndarray:
    return boxes.match_ious([entry.box for entry in found], [entry.box for entry in listed])


def match_points(found: Objects, listed: Objects) -> np.ndarray:
    """For things that are listed as a point on them, and their longest side."""
    fits = np.zeros((len(found), len(listed)))
    for (row, column), _ in np.ndenumerate(fits):
        box, longest_m = found[row].box, max(listed[column].box.size)
        around, point = box.grown(0.02 + 0.05 * longest_m), listed[column].box.center
        inside = (around.low <= point).all() and (point <= around.high).all()
        if inside and 0.4 * longest_m <= max(box.size) <= 1.6 * longest_m + 0.05:
            fits[row, column] = min(max(box.size) / longest_m, longest_m / max(box.size))
    return fits


def is_named_as(found: SceneObject, listed: SceneObject) -> bool:
    last_words = {name.lower().split()[-1] for name in (listed.label, *listed.aliases)}
    return found.label.lower().split()[-1] in last_words


def one_to_one(allowed: np.ndarray) -> int:
    """The size of the largest matching."""
    return int(allowed[linear_sum_assignment(allowed, maximize=True)].sum())


def map_scores(found: Objects, listed: Objects, match: Matcher = match_ious) -> dict[str, float]:
    ious = match(found, listed)
    named = np.array([[is_named_as(a, b) for b in listed] for a in found], bool).reshape(ious.shape)
    owners = [_owner(*case, listed) for case in zip(found, ious, named, strict=True)]
    pieces = [owner for owner in owners if owner is not None]
    return {
        "recall": one_to_one(ious > 0) / len(listed),
        "named_recall": one_to_one((ious > 0) & named) / len(listed),
        "copies": len(pieces) / max(len(set(pieces)), 1),
        "size": len(found) / len(listed),
    }


def _owner(found: SceneObject, ious: np.ndarray, named: np.ndarray, listed: Objects) -> int | None:
    """The index of the listed object that `found` is a piece of."""
    if ious.any():
        return int(ious.argmax())
    box = found.box.at_least(1e-3)
    held = named * [box.intersection(entry.box) / box.volume for entry in listed]
    return int(held.argmax()) if held.max() >= HELD_SHARE else None


def is_right(
    question: dict[str, Any],
    short_answer: str,
    found: Objects,
    targets: Objects,
    match: Matcher = match_ious,
) -> bool:
    kind = question["kind"]
    if kind in ("count", "qa"):
        words = (word for word in short_answer.lower().split() if word not in ARTICLES)
        return " ".join(words) in question["answers"]
    if kind == "absent":
        return not found
    if kind == "multi":
        return one_to_one(match(found, targets) > 0) == len(found) == len(targets)
    return bool(match(found[:1], targets).any())
