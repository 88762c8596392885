"""Which things of two aligned scenes are one thing, still in its place."""

import numpy as np
from scipy.spatial.distance import cdist

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.objects import SceneObject

SAMPLES = 100
REACH_PER_RADIUS, LEAST_REACH_M, MOST_REACH_M = 0.25, 0.025, 0.08
ON_SHARE = 0.5  # this share of one must lie on the other
SAME_LOOK = 0.75  # the least mean cosine


def in_place(saved: Survey, today: Survey, saved_from_today: np.ndarray) -> dict[int, int]:
    """For rows of today's things, the row of the saved one. Several may be pieces of one."""
    looks, back = today.looks @ saved.looks.T, inverse(saved_from_today)
    fits = np.zeros_like(looks)
    for row, column in np.argwhere(candidates(saved, today, saved_from_today)).tolist():
        new, old = today.things[row], saved.things[column]
        shares = share_on(new, old, saved_from_today), share_on(old, new, back)
        fits[row, column] = (max(shares) >= ON_SHARE) * sum(shares) * looks[row, column]
    return {row: int(own.argmax()) for row, own in enumerate(fits) if own.any()}


def candidates(
    saved: Survey, today: Survey, saved_from_today: np.ndarray, slack_m: float = 0.0
) -> np.ndarray:
    """Which look alike and are near each other, with a row for each of today's things."""
    apart_m = cdist(transformed(saved_from_today, today.centres), saved.centres)
    near = apart_m < np.maximum(today.radii_m[:, None], saved.radii_m) + LEAST_REACH_M + slack_m
    return near & (today.looks @ saved.looks.T >= SAME_LOOK)


def share_on(entry: SceneObject, other: SceneObject, other_from_own: np.ndarray) -> float:
    assert entry.voxels and other.voxels
    radius_m = min(entry.box.radius, other.box.radius)
    reach_m = float(np.clip(REACH_PER_RADIUS * radius_m, LEAST_REACH_M, MOST_REACH_M))
    points = transformed(other_from_own, entry.voxels.sample(SAMPLES))
    return float(np.isfinite(other.voxels.distances(points, reach_m)).mean())
