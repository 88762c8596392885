"""Whether two scenes, laid over each other, show one place."""

import numpy as np

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.mapping.rgbd.relocalising.pairing import in_place
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.moving import moved_object
from scene_llm_ros.tracking.presence import LOGS, differs_in_logs

MARGIN = 1.5  # in depth tolerances, since two runs bend a room differently
LEVEL_WORTH = 0.2  # any floor agrees with any other
PAINT_SAMPLES, PAINT_REACH_M = 2000, 0.04
MAX_TINT, MAX_EXPOSURE = 0.2, 0.5  # what other light does to a whole scene, in the log of a channel
# Two offices may have the same desk and chair under a picture. So the least is enough only if
# nothing speaks against it: each missing thing, or each step of conflict, asks for one more.
LEAST_THINGS, AMPLE_THINGS, CONFLICT_STEP = 3, 6, 0.025
# On a table top all but the table may have been moved. Most things must then have a twin.
TWIN_LOOK, TWIN_SHARE = 0.88, 0.6
MAX_CONFLICT = 0.25
MAX_RECOLORED = 0.45  # exposure alone recolours a third of a room that has windows
# Two rooms with the same furniture in the same corner differ in their walls. The more things are
# in place, the less likely that is, and the likelier that a door was opened or a sofa moved.
FIXED_CONFLICT_PER_THING, FIXED_CONFLICTS = 0.012, (0.06, 0.15)


def is_one_place(saved: Survey, today: Survey, saved_from_today: np.ndarray) -> bool:
    back, pairs = inverse(saved_from_today), in_place(saved, today, saved_from_today)
    things, twins = len(set(pairs.values())), today.looks @ saved.looks.T >= TWIN_LOOK
    twinned = min(twins.any(axis=0).sum(), twins.any(axis=1).sum())
    is_rearranged = things and twinned >= max(AMPLE_THINGS, TWIN_SHARE * min(twins.shape))
    if things < LEAST_THINGS and not is_rearranged:
        return False
    conflict, fixed = np.maximum(
        conflicts(today, saved, saved_from_today), conflicts(saved, today, back)
    )
    most_fixed = np.clip(FIXED_CONFLICT_PER_THING * things, *FIXED_CONFLICTS)
    if conflict > MAX_CONFLICT or fixed > most_fixed:
        return False
    if _recolored(saved, today, saved_from_today) > MAX_RECOLORED:
        return False
    if things >= AMPLE_THINGS or is_rearranged:
        return True
    missing = _missing(today, saved, saved_from_today, {*pairs, *twins.nonzero()[0]})
    missing += _missing(saved, today, back, {*pairs.values(), *twins.nonzero()[1]})
    return bool(things >= LEAST_THINGS + max(missing, conflict // CONFLICT_STEP))


def _missing(own: Survey, other: Survey, other_from_own: np.ndarray, known: set[int]) -> int:
    """How many things, besides the `known` rows, have their places seen empty by the other."""
    rest = (entry for row, entry in enumerate(own.things) if row not in known)
    return sum(bool(other.lacks(moved_object(entry, other_from_own))) for entry in rest)


def conflicts(own: Survey, other: Survey, other_from_own: np.ndarray) -> np.ndarray:
    """Of its surface that the other can judge, the share that is where the other saw empty space.
    And the same without the things that a person could have carried off."""
    points, normals = own.samples
    solid, empty = other.saw(transformed(other_from_own, points), MARGIN)
    shared = np.maximum(1 - normals[solid, 2] ** 2, LEVEL_WORTH).sum()
    counts = np.array([empty.sum(), (empty & ~own.portable).sum()])
    return counts / np.maximum(counts + shared, 1)


def _recolored(saved: Survey, today: Survey, saved_from_today: np.ndarray) -> float:
    (there, then), (here, now) = saved.paint, today.paint
    chosen = np.random.default_rng(0).permutation(here.n)[:PAINT_SAMPLES]
    placed = transformed(saved_from_today, here.data[chosen])
    apart_m, nearest = there.query(placed, distance_upper_bound=PAINT_REACH_M)
    if not (met := np.isfinite(apart_m)).any():
        return 1.0
    change = LOGS[now[chosen[met]]] - LOGS[then[nearest[met]]]
    light = np.median(change, axis=0)
    tint = np.clip(light - light.mean(), -MAX_TINT, MAX_TINT)
    return float(
        differs_in_logs(
            (change - tint - np.clip(light.mean(), -MAX_EXPOSURE, MAX_EXPOSURE)).T
        ).mean()
    )
