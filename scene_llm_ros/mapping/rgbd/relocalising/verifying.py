"""Whether two scenes, laid over each other, show one place."""

import numpy as np
from scipy.spatial import cKDTree

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.mapping.rgbd.relocalising.pairing import candidates, in_place
from scene_llm_ros.mapping.rgbd.relocalising.survey import SMALL_M, THING_SAMPLES, Survey
from scene_llm_ros.memory.moving import moved_object
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.tracking.presence import LOGS, differs_in_logs

MARGIN = 1.5  # in depth tolerances, since two runs bend a room differently
LEVEL_WORTH = 0.2  # any floor agrees with any other
PAINT_SAMPLES, PAINT_REACH_M = 2000, 0.04
MAX_TINT, MAX_EXPOSURE = 0.2, 0.5  # what other light does to a whole scene, in the log of a channel
# Rooms of one kind have the same kinds of thing in much the same places. So a thing is a witness
# only if it has the same shape and colour too: this little of it lies in the other's empty space,
# at this many depth tolerances, and its colour differs by this little, in the log of a channel.
MAX_STRAY, TIGHT_MARGIN, MAX_HUE, MAX_LEVEL = 0.2, 0.5, 0.12, 0.45
REPEAT_WORTH = 0.5  # of a witness with another's label: a set of chairs is bought together
# The least is enough only if nothing speaks against it. Two missing things, or a step of conflict,
# ask for one more. A scene with fewer things than would be ample needs one fewer.
LEAST_WITNESSES, AMPLE_WITNESSES, MISSING_WORTH, CONFLICT_STEP = 4, 6, 0.5, 0.025
# Auto-exposure can leave few things their colours. This many in place are no accident in any case.
BEYOND_CHANCE = 12
# On a table top all but the table may have been moved. Most small things must then have a twin.
TWIN_LOOK, TWIN_SHARE = 0.88, 0.6
MAX_CONFLICT = 0.25
MAX_RECOLORED = 0.45  # exposure alone recolours a third of a room that has windows
# Two rooms with the same furniture in the same corner differ in their walls. The more things are
# in place, the less likely that is, and the likelier that a door was opened or a sofa moved.
FIXED_CONFLICT_PER_THING, FIXED_CONFLICTS = 0.012, (0.06, 0.15)


def is_promising(
    saved: Survey, today: Survey, saved_from_today: np.ndarray, slack_m: float = 0.0
) -> bool:
    """A quick test that a pose, which may be this far out, could have witnesses enough."""
    near = candidates(saved, today, saved_from_today, slack_m).any(axis=0)
    labels = [saved.things[column].label for column in np.flatnonzero(near)]
    return _worth(labels) >= _least(saved) or (len(labels) > 1 and _is_rearranged(saved, today))


def is_one_place(saved: Survey, today: Survey, saved_from_today: np.ndarray) -> bool:
    back, pairs = inverse(saved_from_today), in_place(saved, today, saved_from_today)
    things, least = len(set(pairs.values())), _least(saved)
    is_rearranged = _is_rearranged(saved, today)
    if things < (1 if is_rearranged else least):
        return False
    conflict, fixed = np.maximum(
        conflicts(today, saved, saved_from_today), conflicts(saved, today, back)
    )
    most_fixed = np.clip(FIXED_CONFLICT_PER_THING * things, *FIXED_CONFLICTS)
    if conflict > MAX_CONFLICT or fixed > most_fixed:
        return False
    change = _color_changes(*today.paint, *saved.paint, saved_from_today)
    if not len(change) or differs_in_logs((change - _light(change)).T).mean() > MAX_RECOLORED:
        return False
    if is_rearranged or things >= BEYOND_CHANCE:
        return True
    worth = _witnesses(saved, today, saved_from_today, pairs, _light(change))
    if not least <= worth < AMPLE_WITNESSES:
        return worth >= AMPLE_WITNESSES
    missing = _missing(today, saved, saved_from_today, set(pairs))
    missing += _missing(saved, today, back, set(pairs.values()))
    return bool(worth >= least + MISSING_WORTH * missing + conflict // CONFLICT_STEP)


def _least(saved: Survey) -> int:
    return LEAST_WITNESSES - (len(saved.things) < AMPLE_WITNESSES)


def _worth(labels: list[str]) -> float:
    return len(set(labels)) + REPEAT_WORTH * (len(labels) - len(set(labels)))


def _is_rearranged(saved: Survey, today: Survey) -> bool:
    now, then = (own.looks[own.radii_m < SMALL_M] for own in (today, saved))
    twins = now @ then.T >= TWIN_LOOK
    twinned = min(twins.any(axis=0).sum(), twins.any(axis=1).sum())
    return bool(twinned >= max(AMPLE_WITNESSES, TWIN_SHARE * min(twins.shape)))


def _witnesses(
    saved: Survey,
    today: Survey,
    saved_from_today: np.ndarray,
    pairs: dict[int, int],
    light: np.ndarray,
) -> float:
    """What the things that are exactly as they were are worth together."""
    labels, back = {}, inverse(saved_from_today)
    for new, old in ((today.things[row], saved.things[column]) for row, column in pairs.items()):
        assert new.voxels and old.voxels
        now, then = ((own.tree, own.colors) for own in (new.voxels, old.voxels))
        if len(change := _color_changes(*now, *then, saved_from_today)):
            level = (usual := np.median(change, axis=0) - light).mean()
            is_alike = np.abs(usual - level).max() < MAX_HUE and abs(level) < MAX_LEVEL
            if is_alike and _fits(new, saved, saved_from_today) and _fits(old, today, back):
                labels[old.id] = old.label
    return _worth(list(labels.values()))


def _fits(entry: SceneObject, other: Survey, other_from_own: np.ndarray) -> bool:
    assert entry.voxels
    points = transformed(other_from_own, entry.voxels.sample(THING_SAMPLES))
    solid, empty = other.saw(points, TIGHT_MARGIN)
    return bool(empty.sum() < MAX_STRAY * max((solid | empty).sum(), THING_SAMPLES / 4))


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


def _color_changes(
    here: cKDTree, now: np.ndarray, there: cKDTree, then: np.ndarray, there_from_here: np.ndarray
) -> np.ndarray:
    """In `LOGS`, (N, 3), at a sample of the places that both clouds have."""
    chosen = np.random.default_rng(0).permutation(here.n)[:PAINT_SAMPLES]
    placed = transformed(there_from_here, here.data[chosen])
    apart_m, nearest = there.query(placed, distance_upper_bound=PAINT_REACH_M)
    met = np.isfinite(apart_m)
    return LOGS[now[chosen[met]]] - LOGS[then[nearest[met]]]


def _light(change: np.ndarray) -> np.ndarray:
    """The part of these changes that another light explains."""
    level = (usual := np.median(change, axis=0)).mean()
    return np.clip(usual - level, -MAX_TINT, MAX_TINT) + np.clip(level, -MAX_EXPOSURE, MAX_EXPOSURE)
