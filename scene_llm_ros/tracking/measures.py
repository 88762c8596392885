"""What can be measured of an object, and of two that touch. Most are from 0 to 1."""

import math

import numpy as np

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.things import load_vocabulary

SAMPLES = 128
USUAL_VOTE = 0.2
ON_M, FOOT_M = 0.02, 0.05


def detected(entry: SceneObject) -> float:
    """DETR's mean score over its sightings."""
    return sum(entry.detector_votes.values()) / max(entry.sightings, 1)


def openly_detected(entry: SceneObject) -> float:
    """The open detector's, for its likeliest label."""
    best = max(entry.open_votes.values(), default=0)
    return best / entry.open_sightings if entry.open_sightings else USUAL_VOTE


def share_on(entry: SceneObject, other: SceneObject) -> float:
    """Of its voxels, on the other's."""
    assert entry.voxels is not None and other.voxels is not None
    reach_m = ON_M + other.voxels.size_m
    return float(np.isfinite(other.voxels.distances(entry.voxels.sample(SAMPLES), reach_m)).mean())


def nested(entry: SceneObject, other: SceneObject) -> float:
    """The share of its voxels in the other's box, unless it stands on the other."""
    assert entry.voxels is not None
    box = other.oriented_box
    x, y, z = (entry.voxels.sample(SAMPLES) - box.center).T
    cos, sin = math.cos(box.yaw), math.sin(box.yaw)
    offsets_m = np.abs([cos * x + sin * y, cos * y - sin * x, z]).T
    inside = (offsets_m <= np.divide(box.size, 2) + ON_M).all(axis=1).mean()
    return float(inside * (1 - stands_on(entry, other))) if inside else 0.0


def stands_on(entry: SceneObject, other: SceneObject) -> float:
    """How much of the other, around its foot, is a level surface at the height of that foot."""
    assert other.voxels is not None
    reach_m = np.divide(entry.box.size[:2], 2) + 2 * FOOT_M
    if (np.multiply(entry.box.size[:2], 2) > max(other.box.size[:2])).any():
        return 0.0
    points = other.voxels.sample(10 * SAMPLES)
    around = points[(np.abs(points[:, :2] - entry.box.center[:2]) < reach_m).all(axis=1), 2]
    level = np.abs(around - entry.box.low[2]) < FOOT_M
    return float(level.sum() / (len(level) + 5))


def kinship(one: SceneObject, other: SceneObject) -> float:
    """How far the open detector, or else the namer, takes them for one kind of thing."""
    by_votes = overlap(_leanings(one), _leanings(other))
    return max(by_votes, overlap(one.label_scores, other.label_scores))


def like_a_part(entry: SceneObject) -> float:
    """How far the open detector prefers a thing that is built into others to any whole."""
    things, best = load_vocabulary().things, {True: 0.0, False: 0.02}
    for label, votes in entry.open_votes.items():
        is_part = label in things and bool(things[label].part_of)
        best[is_part] = max(best[is_part], votes)
    return (best[True] / sum(best.values())) ** 2


def part_of(entry: SceneObject, other: SceneObject) -> float:
    """How far it is taken for a part of what the other is taken for, as a headboard of a bed."""
    words, wholes = load_vocabulary(), other.label_scores or _leanings(other)
    own = _leanings(entry)
    as_part = sum(
        share * chance
        for label, share in own.items()
        if label in words.things and (belongs := words.wholes_of(label))
        for whole, chance in wholes.items()
        if belongs & words.nouns_for(whole)
    )
    return as_part / (as_part + own.get(other.guess, 0) + 0.2)


def shortfall(entry: SceneObject) -> float:
    """The log of how much smaller it is than what it is taken for, if it is."""
    guesses = entry.label_scores or entry.open_votes
    usual_m = load_vocabulary().usual_size_m(max(guesses, key=guesses.__getitem__, default=""))
    return min(max(math.log((usual_m or 0.01) / max(entry.box.size)), 0), 1.5)


def feature_cosine(one: SceneObject, other: SceneObject, around: list[SceneObject]) -> float:
    """Without what they share with everything around them, such as the light and the blur."""
    assert one.feature_2d is not None and other.feature_2d is not None
    features = [entry.feature_2d for entry in around if entry.feature_2d is not None]
    usual = np.sum(features, axis=0) / (len(features) + 2)  # two alone are not usual
    first, second = one.feature_2d - usual, other.feature_2d - usual
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second)))


def widening(one: SceneObject, other: SceneObject) -> float:
    """The log of how much more floor the two span together than the wider does alone."""
    low, high = np.minimum(one.box.low, other.box.low), np.maximum(one.box.high, other.box.high)
    widest_m = max(math.hypot(*entry.box.size[:2]) for entry in (one, other))
    return math.log(math.hypot(*(high - low)[:2]) / widest_m)


def _leanings(entry: SceneObject) -> dict[str, float]:
    """The open detector's votes as shares. Squaring them quiets the many small ones."""
    total = sum(votes**2 for votes in entry.open_votes.values())
    return {label: votes**2 / total for label, votes in entry.open_votes.items()}


def overlap(one: dict[str, float], other: dict[str, float]) -> float:
    """The Bhattacharyya coefficient."""
    shared = sum(math.sqrt(weight * other.get(key, 0)) for key, weight in one.items())
    return shared and shared / math.sqrt(sum(one.values()) * sum(other.values()))
