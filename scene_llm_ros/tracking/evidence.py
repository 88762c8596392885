"""Whether an object exists, is still there, or is the same as another: cues, summed as log-odds.

Evidence against is negative. The weights are in evidence.yaml, which `python -m
training.fit_evidence` fits on generated flats.
"""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from scipy.special import expit, logit

from scene_llm_ros.memory.objects import MISSING, SceneObject
from scene_llm_ros.tracking import measures
from scene_llm_ros.tracking.neighbours import REACH_M, Counts
from scene_llm_ros.vocabulary.things import Vocabulary

WEIGHTS = Path(__file__).with_name("evidence.yaml")
REFUTED = 0.1  # a tentative object that is less likely is dropped
DOUBTFUL = 0.25  # one that is this likely gets a second keyframe or, in a video, an ID
LIKELY = 0.5  # and one that is this likely gets an ID
SURE = 0.85  # two objects that are this likely to be the same are merged, which cannot be undone
# The log-odds that decide that an object is in its place, or is not.
CLEAR_LOGITS = float(logit(SURE))
# An object that vanishes much sooner after it was found was probably a false detection.
STAY_NS = 60e9
THICK_M, LARGE_M = 0.12, 0.5

Cues = dict[str, Any]
"""By name, a number or an array of them."""
Neighbours = Mapping[SceneObject, float]
"""The objects that touch an object, each with the probability that the two are the same."""


class Shares(NamedTuple):
    """Shares of an object's voxels in one frame. The rest are hidden, out of view or lack depth."""

    solid: float
    """Depth shows a surface at the voxel."""
    same: float
    """The surface has the same colour."""
    recolored: float
    """The surface has another colour, as where a flat object used to lie."""
    empty: float
    """The camera sees through to something behind."""


def existence(entry: SceneObject, neighbours: Neighbours, words: Vocabulary) -> float:
    """The probability that it is a whole object, and not a fragment of one or of the building."""
    odds = logits("object", object_cues(entry, neighbours, words))
    if entry.state == MISSING:  # times the chance that a real thing had left by then
        odds += math.log(
            -math.expm1(-max(entry.missing_since_ns - entry.first_seen_ns, 1) / STAY_NS)
        )
    return float(expit(odds))


def presence(entry: SceneObject, shares: Shares) -> float:
    """The log-odds that one frame gives for the object being in its place. 0 if it shows none."""
    return float(logits("look", look_cues(entry, shares)))


def sameness(
    first: SceneObject,
    second: SceneObject,
    counts: Counts,
    around: list[SceneObject],
    words: Vocabulary,
) -> float:
    """The probability that two touching objects are the same object."""
    small, large = sorted((first, second), key=lambda entry: entry.box.radius)
    return float(expit(logits("pair", pair_cues(small, large, counts, around, words))))


def track_existence(entry: SceneObject) -> float:
    """The same as `existence`, for an object in a video, which has no size and no place."""
    return float(expit(logits("track", track_cues(entry))))


def segment_existence(support: float, score: float, is_detected: bool) -> float:
    """The same as `existence`, for one mask. `support` is its summed IoU with masks of the
    keyframes around it."""
    return float(expit(logits("segment", segment_cues(support, score, is_detected))))


def object_cues(entry: SceneObject, neighbours: Neighbours, words: Vocabulary) -> Cues:
    larger = [other for other in neighbours if other.box.radius > entry.box.radius]
    joined = max((neighbours[other] for other in larger), default=0)
    return {
        "prior": 1.0,
        "sightings": math.log(max(entry.sightings, 1)),
        "misses": -math.log1p(entry.misses),
        "detector": measures.detected(entry),
        "open detector": math.log(measures.openly_detected(entry) + 0.02),
        "clear view": math.log(entry.views[0].quality / entry.box.radius**0.5),
        "stands on another": max((measures.stands_on(entry, e) for e in larger), default=0),
        "like a part": -measures.like_a_part(entry, words),
        "one with another": math.log(1 - min(joined, 0.99)),
    }


def look_cues(entry: SceneObject, shares: Shares) -> Cues:
    """Leaves and legs look partly empty from any new side, so large objects get some allowance."""
    is_large = min(entry.box.radius / LARGE_M, 1)
    return {
        "a surface that stands out": shares.solid * min(min(entry.oriented_box.size) / THICK_M, 1),
        "same colour": shares.same,
        "other colour": -shares.recolored,
        "seen through": -shares.empty,
        "but large and partly there": shares.empty * is_large * math.sqrt(shares.solid),
    }


def segment_cues(support: float, score: float, is_detected: bool) -> Cues:
    return {
        "prior": 1.0,
        "support": support,
        "detector": score**2 * is_detected,
        "segmenter": score**2 * (not is_detected),
    }


def track_cues(entry: SceneObject) -> Cues:
    """The number of sightings is no cue here, since a fragment is tracked as well as an object."""
    return {
        "prior": 1.0,
        "detector": measures.detected(entry),
        "clear view": math.log(entry.views[0].quality),
        "a name fits": max(entry.label_scores.values(), default=0.0),
    }


def pair_cues(
    small: SceneObject,
    large: SceneObject,
    counts: Counts,
    around: list[SceneObject],
    words: Vocabulary,
) -> Cues:
    loose = measures.stands_on(small, large)
    own = measures.openly_detected(small) ** 0.5 + measures.detected(small) / 2
    furniture = measures.same_furniture(small, large, words)
    as_one = (
        chance * measures.fit_together(small, large, words.usual_size_m(kind) or 1)
        for kind, chance in furniture.items()
    )
    fits = max(as_one, default=0)
    return {
        "prior": 1.0,
        "mostly in one mask": max(counts.one_mask - counts.two_masks, 0) * (1 - loose),
        "in two masks": -math.log1p(counts.two_masks),
        "in one box": math.log1p(counts.one_box) * (1 - loose),
        "small lies on large": measures.share_on(small, large) * (1 - loose),
        "large lies on small": measures.share_on(large, small),
        "small is a thing itself": -own,
        "and was cut out as one": -own * bool(counts.two_masks) * (not counts.one_mask),
        "one is a part of the other": max(
            measures.part_of(small, large, words), measures.part_of(large, small, words)
        ),
        "same furniture, of one's size": fits,
        "same furniture, on one spot": max(furniture.values(), default=0)
        * measures.shared_floor(small, large),
        "apart": -small.box.gap(large.box) / REACH_M,
        "same texture": measures.feature_cosine(small, large, around),
        "same colours": measures.overlap(small.color_shares, large.color_shares),
        "wider together": -measures.widening(small, large),
    }


def move_cues(lost: SceneObject, found: SceneObject) -> Cues:
    """Cues that two objects, seen at different times and places, are the same."""
    assert lost.embedding is not None and found.embedding is not None
    lengths_m = [max(entry.oriented_box.size) for entry in (lost, found)]
    return {
        "prior": 1.0,
        "same look": 10 * (float(lost.embedding @ found.embedding) - 1),
        "same colours": measures.overlap(lost.color_shares, found.color_shares),
        "same names": measures.overlap(lost.label_scores, found.label_scores),
        "other size": -abs(math.log(lengths_m[0] / lengths_m[1])),
    }


def logits(decision: str, cues: Mapping[str, Any]) -> np.ndarray:
    return np.asarray(sum(weights()[decision][name] * cue for name, cue in cues.items()))


@cache
def weights() -> dict[str, dict[str, float]]:
    return dict(yaml.safe_load(WEIGHTS.read_bytes()))
