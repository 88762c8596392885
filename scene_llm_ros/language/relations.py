"""How well one object stands in a relation to another, from 0 to 1. The map's z is up."""

from collections.abc import Callable

import numpy as np

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.objects import SceneObject

CONTACT_M = 0.08  # what noise, and an underside that was never seen, put between touching things
NEAR_M = 0.4  # a gap up to this is plainly near; three times this is not near at all
WALL_REACH_M = 0.2
SAMPLES = 300


def ramp(value: float, full: float, none: float) -> float:
    """1 at `full`, 0 at `none`, and linear between."""
    return float(np.clip((value - none) / (full - none), 0, 1))


def gap_m(first: SceneObject, second: SceneObject) -> float:
    """Between the surfaces where both have voxels, and otherwise between the boxes."""
    box_gap = first.box.gap(second.box)
    if first.voxels is None or second.voxels is None or box_gap > 3 * NEAR_M:
        return box_gap
    small, large = sorted((first.voxels, second.voxels), key=len)
    return float(large.distances(small.sample(SAMPLES)).min())


def distance_m(first: SceneObject, second: SceneObject) -> float:
    """For ranking. Gaps alone tie things that touch, and centres alone mislead for long ones."""
    centres = np.linalg.norm(np.subtract(first.box.center, second.box.center))
    return float(first.box.gap(second.box) + centres) / 2


def _footprint_share(box: Box, other: Box, margin_m: float = CONTACT_M) -> float:
    """How much of `box`, seen from above, lies within `margin_m` of `other`."""
    box = box.at_least(0.01)
    shared = np.minimum(box.high, other.high + margin_m) - np.maximum(box.low, other.low - margin_m)
    return float(np.maximum(shared / box.size, 0)[:2].prod())


def on(entry: SceneObject, support: SceneObject) -> float:
    if support.landmark and support.label.lower() != "floor":
        return ramp(gap_m(entry, support), WALL_REACH_M, 2 * WALL_REACH_M)
    box, base = entry.box, support.box
    if support.landmark:
        return ramp(abs(box.low[2] - base.center[2]), 2 * CONTACT_M, 4 * CONTACT_M)
    centred = (np.abs(np.subtract(box.center, base.center)) <= np.divide(base.size, 2))[:2].all()
    over = ramp(_footprint_share(box, base), 0.7, 0.3) * bool(centred)
    if (
        not over
        or box.center[2] <= base.center[2] - CONTACT_M
        or box.radius > 1.2 * base.radius + CONTACT_M
    ):
        return 0.0
    rests = ramp(abs(box.low[2] - base.high[2]), CONTACT_M, 2.5 * CONTACT_M)
    # A seat or a shelf holds things below its own top.
    cradled = box.low[2] > base.low[2] + 2 * CONTACT_M and box.center[2] < base.high[2] + CONTACT_M
    if cradled and box.low[2] < base.high[2] and box.radius < 0.6 * base.radius:
        rests = max(rests, 0.8 * _has_surface_under(box, support))
    higher = box.center[2] > base.center[2] or base.size[2] > 2 * CONTACT_M
    return over * rests * higher


def _has_surface_under(box: Box, support: SceneObject) -> bool:
    if support.voxels is None:
        return _footprint_share(box, support.box, 0) > 0.9
    offsets = np.abs(support.voxels.points - (*box.center[:2], box.low[2]))
    reach = (box.size[0] / 2 + CONTACT_M, box.size[1] / 2 + CONTACT_M, CONTACT_M)
    return bool((offsets <= reach).all(axis=1).any())


def inside(entry: SceneObject, container: SceneObject) -> float:
    box = entry.box.at_least(0.01)
    held = ramp(box.intersection(container.box) / box.volume, 0.5, 0.1)
    return held * (box.radius < container.box.radius)


def above(entry: SceneObject, other: SceneObject) -> float:
    if entry.box.center[2] <= other.box.center[2]:
        return 0.0
    margin_m = 2 * CONTACT_M  # a picture is above the sofa that stands in front of its wall
    shares = (_footprint_share(a.box, b.box, margin_m) for a, b in ((entry, other), (other, entry)))
    # What stands under a table is below its top, but not below its box.
    sheltered = (
        other.box.high[2] < entry.box.high[2] and _footprint_share(other.box, entry.box) > 0.7
    )
    clear = ramp(other.box.high[2] - entry.box.low[2], CONTACT_M, 3 * CONTACT_M)
    return ramp(max(shares), 0.5, 0.1) * max(clear, 0.8 * sheltered)


def under(entry: SceneObject, other: SceneObject) -> float:
    if entry.box.center[2] > other.box.center[2]:
        low_inside = entry.box.high[2] < other.box.high[2] - CONTACT_M and not on(entry, other)
        return 0.8 * low_inside * ramp(_footprint_share(entry.box, other.box, 0), 0.7, 0.3)
    return above(other, entry)


def near(entry: SceneObject, other: SceneObject) -> float:
    gap = gap_m(entry, other)
    return ramp(gap, NEAR_M, 3 * NEAR_M) / (1 + gap)


RELATIONS: dict[str, Callable[[SceneObject, SceneObject], float]] = {
    "on": on,
    "in": inside,
    "under": under,
    "above": above,
    "near": near,
}
