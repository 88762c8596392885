"""How likely each object is to be meant, before anything that was said of it is checked."""

import numpy as np

from scene_llm_ros.language.query import Description
from scene_llm_ros.language.spatial.fits import Fit
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.spatial.relations import MEASURES, RowPairs
from scene_llm_ros.memory.objects import SceneObject

SALIENT_M = 0.6  # the radius from which a thing is as noticeable as any
WELL_SEEN = 6  # keyframes
FRAGMENT = 0.6  # of its usual size. A detection that is smaller is likely a piece of another
PART = 0.3  # the weight of a part, or of a label that the vocabulary lacks
LIKE_LANDMARK = 0.3  # "what is next to the chair?" seldom wants another chair
STACKED_DOUBT = 0.7  # what a thing loses as a neighbour by being over or under the landmark
LEAST_REACH_M = 0.05
MAX_LANDMARKS = 24


def prior(description: Description, layout: Layout, rows: np.ndarray) -> np.ndarray:
    weights = np.array([_existence(layout.entries[row]) for row in rows])
    if usual_m := description.noun and layout.vocabulary.usual_size_m(description.noun):
        longest_m = 2 * layout.boxes.half[rows].max(axis=1)
        is_detected = [layout.entries[row].score < 1 and layout.has_sizes for row in rows]
        weights = weights * np.minimum(longest_m / (FRAGMENT * usual_m), 1) ** is_detected
    constraints = description.constraints
    if not description.is_anything or any(c.rank and c.name != "clock" for c in constraints):
        return weights
    if nouns := [mark.noun for c in constraints for mark in c.landmarks if mark.noun]:
        weights = weights * np.where(layout.called(*nouns)[rows], LIKE_LANDMARK, 1)
    if any(c.reverse and c.name in ("on", "in") for c in constraints):
        # A pen on a notebook on a desk is on the notebook.
        return weights / (1 + layout.boxes.radius[rows] / SALIENT_M)
    return weights * salience(layout, rows, power=0.5)


def as_neighbour(layout: Layout, rows: np.ndarray, marks: np.ndarray, relation: str) -> Fit:
    """A neighbour is near for the landmark's size, and neither over it nor under it.

    The table is not "next to the mug" at all. But a pillow may be "on the left of the bed".
    """
    pairs = RowPairs(layout, rows, marks[:MAX_LANDMARKS])
    others = rows[:, None] != pairs.others
    rests, carries = MEASURES["on"](pairs), MEASURES["on"](pairs.swapped).T
    over = np.maximum(MEASURES["above"](pairs), MEASURES["above"](pairs.swapped).T)
    stacked = np.max([rests, carries, over * (pairs.level_gap_m < LEAST_REACH_M)], axis=0)
    closeness = np.exp(-pairs.gap_m / (2 * pairs.second.radius + LEAST_REACH_M)) + 1e-3
    likelihood = (closeness * (1 - STACKED_DOUBT * stacked) * others).max(axis=1) + 1e-6
    ruled_out = np.maximum(carries, rests * (relation == "near")) * others
    return Fit(1 - ruled_out.max(axis=1), likelihood)


def best_of_duplicates(layout: Layout, rows: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The indices to keep, so that a thing that was detected twice is one candidate."""
    order = np.argsort(-scores, kind="stable")
    return np.sort(order[np.unique(layout.identity[rows[order]], return_index=True)[1]])


def salience(layout: Layout, rows: np.ndarray, power: float = 1.0) -> np.ndarray:
    """People name a large thing before a small one, or a part."""
    things = [layout.vocabulary.things_called(layout.entries[row].label) for row in rows]
    whole = np.array([bool(found) and not found[0].part_of for found in things], bool)
    size = np.minimum(layout.boxes.radius[rows] / SALIENT_M + 0.1, 1) ** power
    return size * np.where(whole, 1, PART)


def _existence(entry: SceneObject) -> float:
    """Of two that fit, the one seen more often, or detected more surely, is likelier to be real."""
    if entry.sightings:
        return 0.7 + 0.3 * min(entry.sightings / WELL_SEEN, 1.0)
    return min(max(entry.score, 0.05), 1.0)
