"""Re-identifying missing objects elsewhere, in one assignment so that look-alikes are not
swapped."""

import math
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.tracking import evidence

# The fitted odds are of any two objects. One that has vanished and one that has turned up are a
# far likelier pair, the more so if the new place was seen empty.
VANISHED_LOGITS, APPEARED_LOGITS = 1.6, 0.6
DISTANCE_LOGITS = 1.0  # the cost of each doubling of distance: most things are not carried far
NEAR_M = 0.3
CLEAR_LOGITS = 0.7  # the margin by which an assignment must beat the best one without that pair
MOVED_M = 0.15  # a smaller shift is within the error between two visits


def likeness(
    lost: SceneObject, found: SceneObject, was_empty: bool | None = None, is_gone: bool = True
) -> float:
    """The log-odds that they are the same object.

    `was_empty`: whether the place of `found` was empty when `lost` was last seen. None if
    unobserved. Unless `is_gone`, `lost` has only been hidden by something new.
    """
    if lost.embedding is None or found.embedding is None or found.landmark:
        return -math.inf
    coexisted = was_empty is False or found.first_seen_ns <= lost.last_seen_ns
    if coexisted or (lost.name and found.name):
        return -math.inf
    by_look = float(evidence.logits("move", evidence.move_cues(lost, found)))
    return by_look + VANISHED_LOGITS * is_gone + APPEARED_LOGITS * bool(was_empty)


def clear_pairs(logits: np.ndarray, distances_m: np.ndarray) -> list[tuple[int, int]]:
    """The rows and columns of the best assignment, without the ambiguous pairs."""
    costs = DISTANCE_LOGITS * np.log2(1 + distances_m / NEAR_M)
    # Distance only chooses among likely pairs, and rules none out.
    gains = np.where(logits > 0, logits + costs.max() - costs + CLEAR_LOGITS, 0)
    rows, columns = linear_sum_assignment(gains, maximize=True)
    best, pairs = gains[rows, columns].sum(), []
    for pair in (own for own in zip(rows.tolist(), columns.tolist(), strict=True) if gains[own]):
        without = gains.copy()
        without[pair] = 0
        if best - without[linear_sum_assignment(without, maximize=True)].sum() > CLEAR_LOGITS:
            pairs.append(pair)
    return pairs


def relocated(lost: SceneObject, found: SceneObject) -> SceneObject:
    """`found`, with the ID and the history of `lost`."""
    moved = math.dist(lost.box.center, found.box.center) > max(MOVED_M, lost.box.radius / 2)
    return replace(
        found,
        id=lost.id,
        name=lost.name or found.name,
        is_new=lost.is_new,
        first_seen_ns=lost.first_seen_ns,
        moved_from=lost.box.center if moved else lost.moved_from,
        moved_ns=found.first_seen_ns if moved else lost.moved_ns,
    )
