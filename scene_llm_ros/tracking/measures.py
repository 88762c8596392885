"""What can be measured of an object, and of two that touch. Most are from 0 to 1."""

import math
from collections import defaultdict
from functools import lru_cache

import cv2
import numpy as np

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.things import Vocabulary

SAMPLES = 128
USUAL_VOTE = 0.2
ON_M, FOOT_M = 0.02, 0.05
MAX_SIZE_RATIO, SIZE_SPREAD = 1.15, 0.08  # a thing is rarely longer than this times its usual size


def detected(entry: SceneObject) -> float:
    """DETR's mean score over its sightings."""
    return sum(entry.detector_votes.values()) / max(entry.sightings, 1)


def openly_detected(entry: SceneObject) -> float:
    """The open-vocabulary detector's mean score for its likeliest label."""
    best = max(entry.open_votes.values(), default=0)
    return best / entry.open_sightings if entry.open_sightings else USUAL_VOTE


def share_on(entry: SceneObject, other: SceneObject) -> float:
    """The share of its voxels that lie on the other object's."""
    assert entry.voxels is not None and other.voxels is not None
    reach_m = ON_M + other.voxels.size_m
    return float(np.isfinite(other.voxels.distances(entry.voxels.sample(SAMPLES), reach_m)).mean())


def stands_on(entry: SceneObject, other: SceneObject) -> float:
    """The share of the other object, around this one's base, that is level with that base."""
    assert other.voxels is not None
    reach_m = np.divide(entry.box.size[:2], 2) + 2 * FOOT_M
    if (np.multiply(entry.box.size[:2], 2) > max(other.box.size[:2])).any():
        return 0.0
    if cv2.pointPolygonTest(_footprint(other, entry, 0.0), (0, 0), False) < 0:
        return 0.0  # such as a chair back, of which only the part above the table shows
    points = other.voxels.sample(10 * SAMPLES)
    around = points[(np.abs(points[:, :2] - entry.box.center[:2]) < reach_m).all(axis=1), 2]
    level = np.abs(around - entry.box.low[2]) < FOOT_M
    return float(level.sum() / (len(level) + 5))


def like_a_part(entry: SceneObject, words: Vocabulary) -> float:
    """How strongly the open-vocabulary detector prefers a part's label to any whole object's."""
    things, best = words.things, {True: 0.0, False: 0.02}
    for label, votes in entry.open_votes.items():
        is_part = label in things and bool(things[label].part_of)
        best[is_part] = max(best[is_part], votes)
    return (best[True] / sum(best.values())) ** 2


def part_of(entry: SceneObject, other: SceneObject, words: Vocabulary) -> float:
    """How strongly its labels suggest a part of the other object, such as a bed's headboard."""
    own, wholes = _vote_shares(entry), other.label_scores or _vote_shares(other)
    as_part = sum(
        share * chance
        for label, share in own.items()
        if label in words.things and (belongs := words.wholes_of(label))
        for whole, chance in wholes.items()
        if belongs & words.nouns_for(whole)
    )
    return as_part / (as_part + own.get(other.guess, 0) + 0.2)


def same_furniture(one: SceneObject, other: SceneObject, words: Vocabulary) -> dict[str, float]:
    """For each kind of furniture, how strongly both are labelled as it or as a part of it."""
    first, second = _as_furniture(one, words), _as_furniture(other, words)
    return {kind: math.sqrt(first[kind] * second[kind]) for kind in first.keys() & second.keys()}


@lru_cache(1024)
def _as_furniture(entry: SceneObject, words: Vocabulary) -> dict[str, float]:
    chances = defaultdict[str, float](float)
    for label, chance in (entry.label_scores or _vote_shares(entry)).items():
        for kind in words.furniture_kinds(label):
            chances[kind] += chance
    return chances


def fit_together(one: SceneObject, other: SceneObject, usual_m: float) -> float:
    """Whether one object of that length could cover both footprints."""
    length_m = (
        max(cv2.minAreaRect(np.vstack([_footprint(one, one), _footprint(other, one)]))[1])
        - 2 * FOOT_M
    )
    return 1 / (1 + (max(length_m, 0) / (MAX_SIZE_RATIO * usual_m)) ** (1 / SIZE_SPREAD))


def shared_floor(one: SceneObject, other: SceneObject) -> float:
    """The share of the smaller footprint that lies in the other."""
    plans = _footprint(one, one), _footprint(other, one)
    return cv2.intersectConvexConvex(*plans)[0] / min(map(cv2.contourArea, plans))


def _footprint(entry: SceneObject, origin: SceneObject, margin_m: float = FOOT_M) -> np.ndarray:
    """Its footprint's corners relative to `origin`, since OpenCV works in single precision."""
    box = entry.oriented_box
    centre = box.center[0] - origin.box.center[0], box.center[1] - origin.box.center[1]
    sides_m = box.size[0] + 2 * margin_m, box.size[1] + 2 * margin_m
    return cv2.boxPoints((centre, sides_m, math.degrees(box.yaw)))


def feature_cosine(one: SceneObject, other: SceneObject, around: list[SceneObject]) -> float:
    """The cosine of two features, less what the objects around share, such as light and blur."""
    assert one.feature_2d is not None and other.feature_2d is not None
    features = [entry.feature_2d for entry in around if entry.feature_2d is not None]
    # Shrunk, since the mean of a few objects is unreliable.
    usual = np.sum(features, axis=0) / (len(features) + 2)
    first, second = one.feature_2d - usual, other.feature_2d - usual
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second)))


def widening(one: SceneObject, other: SceneObject) -> float:
    """The log of the ratio of their joint footprint's diagonal to the wider one's."""
    low, high = np.minimum(one.box.low, other.box.low), np.maximum(one.box.high, other.box.high)
    widest_m = max(math.hypot(*entry.box.size[:2]) for entry in (one, other))
    return math.log(math.hypot(*(high - low)[:2]) / widest_m)


def _vote_shares(entry: SceneObject) -> dict[str, float]:
    """The open-vocabulary detector's votes as shares. Squaring suppresses the many small ones."""
    total = sum(votes**2 for votes in entry.open_votes.values())
    return {label: votes**2 / total for label, votes in entry.open_votes.items()}


def overlap(one: dict[str, float], other: dict[str, float]) -> float:
    """The Bhattacharyya coefficient."""
    shared = sum(math.sqrt(weight * other.get(key, 0)) for key, weight in one.items())
    return shared and shared / math.sqrt(sum(one.values()) * sum(other.values()))
