"""Where a saved scene lies in today's frame, if the two show one place."""

from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.geometry.registration import aligned
from scene_llm_ros.mapping.rgbd.relocalising import guesses
from scene_llm_ros.mapping.rgbd.relocalising.survey import CELL_M, Survey
from scene_llm_ros.mapping.rgbd.relocalising.verifying import is_one_place, is_promising

# ICP is first upright, to pull a guess in, and then may tilt. Its reach shrinks at every step.
ROUGH_POINTS, ROUGH_STEPS, FINE_POINTS, FINE_STEPS = 500, 6, 2000, 9
LONGEST_REACH_M, LAST_REACH_M = 0.3, 0.03
EXACT_SLACK_M = 0.15  # a camera that was put back by hand
MAX_TILT_DEG = 6.0
# A rough pose is given up if this share of today's surface is so many tolerances into empty space.
HOPELESS_SHARE, ROUGH_MARGIN = 0.25, 3.0
SAME_FIT_M = 0.05
RIVAL_M = 0.3  # a fit that is this far from the best is another answer
RIVAL_SHARE = 0.7  # of the best fit's snugness. A rival with more leaves it undecided
# A camera or a frame that has not moved gives an exact pose, which moved things would pull aside.
EXACT_BONUS = 1.05
SAME_FRAME_M = 0.03  # a smaller move is the error of the fit, and would only add up over runs


class Fit(NamedTuple):
    saved_from_today: np.ndarray
    snugness: float
    """The share of today's surface that lies right on the saved one."""


def locate(saved: Survey, today: Survey) -> np.ndarray | None:
    """`today_from_saved`. None for another place, too little in common, or two possible answers."""
    best = None
    for fit in fits(saved, today):
        pose = fit.saved_from_today
        if best and fit.snugness < RIVAL_SHARE * best.snugness:
            break
        is_other = best is None or _apart_m(pose, best.saved_from_today, today) > RIVAL_M
        if is_other and is_one_place(saved, today, pose):
            if best:
                return None
            best = fit
    if best is None:
        return None
    is_same_frame = _apart_m(best.saved_from_today, np.eye(4), today) < SAME_FRAME_M
    return np.eye(4) if is_same_frame else inverse(best.saved_from_today)


def fits(saved: Survey, today: Survey) -> list[Fit]:
    """The poses that the guesses lead to, the snuggest first. Each lays some things in place."""
    if not (saved.things and today.things):
        return []
    (points, normals), surface = today.samples, saved.surface
    rough = points[:ROUGH_POINTS], normals[:ROUGH_POINTS], surface
    fine = points[:FINE_POINTS], normals[:FINE_POINTS], surface
    exact = [
        pose for pose in guesses.from_cameras(saved, today) if is_promising(saved, today, pose)
    ]
    poses = [(pose, EXACT_BONUS) for pose in exact]
    tried: list[np.ndarray] = []
    put_back = [guesses.Guess(pose, EXACT_SLACK_M) for pose in exact]
    for guess, slack_m in guesses.from_things(saved, today) + put_back:
        first_m = min(slack_m, LONGEST_REACH_M)
        if not is_promising(saved, today, guess, first_m / 2):
            continue
        reaches_m = np.geomspace(first_m, LAST_REACH_M, ROUGH_STEPS + FINE_STEPS).tolist()
        pose = aligned(*rough, guess, reaches_m[:ROUGH_STEPS], may_tilt=False)
        is_new = all(_apart_m(pose, other, today) > SAME_FIT_M for other in tried)
        tried += [pose] * is_new
        if is_new and is_promising(saved, today, pose) and not _is_hopeless(saved, rough[0], pose):
            poses.append((aligned(*fine, pose, reaches_m[ROUGH_STEPS:], may_tilt=True), 1.0))
    found = []
    for pose, bonus in poses:
        if pose[2, 2] > np.cos(np.radians(MAX_TILT_DEG)):
            apart_m = surface.query(transformed(pose, fine[0]), distance_upper_bound=CELL_M)[0]
            found.append(Fit(pose, bonus * np.isfinite(apart_m).mean()))
    return sorted(found, key=lambda fit: -fit.snugness)


def _is_hopeless(saved: Survey, points: np.ndarray, saved_from_today: np.ndarray) -> bool:
    solid, empty = saved.saw(transformed(saved_from_today, points), ROUGH_MARGIN)
    return bool(empty.sum() > HOPELESS_SHARE * (solid | empty).sum())


def _apart_m(one: np.ndarray, other: np.ndarray, today: Survey) -> float:
    """How far apart two poses put today's surfaces, as a root mean square."""
    points = today.samples.points[:ROUGH_POINTS]
    gaps = transformed(one, points) - transformed(other, points)
    return float(np.sqrt((gaps**2).sum(axis=1).mean()))
