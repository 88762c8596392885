"""How likely each object is to be meant, before anything that was said of it is checked."""

import numpy as np

from scene_llm_ros.language.query import Description
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.memory.objects import SceneObject

SALIENT_M = 0.6  # the radius from which a thing is as noticeable as any
WELL_SEEN = 6  # keyframes
FRAGMENT = 0.6  # of its usual size. A detection that is smaller is likely a piece of another
PART = 0.3  # the weight of a part, or of a label that the vocabulary lacks
LIKE_LANDMARK = 0.3  # "what is next to the chair?" seldom wants another chair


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
