"""Matching a keyframe's observations to the objects propagated into it."""

from collections.abc import Container
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.geometry.images import shared_pixels

MATCH_IOU = 0.35  # below DEVA's 0.5, since keyframes are far apart and show different sides
OUTLINE_IOU = 0.6  # as of a screen that shows another picture
COVERED_SHARE = 0.6  # of an object's visible pixels lie in a mask that covers it
MIN_KNOWN_SHARE = 0.1  # of a mask must be the object already, for the rest to be added to it


@dataclass(frozen=True)
class Association:
    ids: list[int]
    """The objects in view, one for each column below."""
    of_object: np.ndarray
    """The share of each object's visible pixels that lie in each observation (a row)."""
    of_observation: np.ndarray
    """The share of each observation that lies on each object."""
    matches: dict[int, int]
    """Row to column, one to one."""


def associate(
    masks: list[np.ndarray],
    tracked: dict[int, np.ndarray],
    unlike: Container[int] = (),
    novel: np.ndarray | None = None,
) -> Association:
    """`masks` and `tracked` must hold only pixels that have depth.

    An object that is `unlike` itself may be gone, so only a mask of its very outline bears on it.
    A mask may extend an object far onto `novel` pixels, but not onto what was seen outside it.
    """
    shared = shared_pixels(masks, list(tracked.values()))
    mask_areas = np.array([np.count_nonzero(mask) for mask in masks]).reshape(-1, 1)
    object_areas = np.array([np.count_nonzero(mask) for mask in tracked.values()])
    suspect = np.array([key in unlike for key in tracked], bool)
    shared = shared * (~suspect | (shared >= OUTLINE_IOU * (mask_areas + object_areas - shared)))
    of_object, of_observation = shared / object_areas, shared / mask_areas
    iou = shared / (mask_areas + object_areas - shared)
    extends = (of_object >= COVERED_SHARE) & (of_observation >= MIN_KNOWN_SHARE)
    if novel is not None:
        extends &= shared >= MATCH_IOU * (mask_areas - shared_pixels(masks, [novel]))
    allowed = (iou >= MATCH_IOU) | extends
    rows, columns = linear_sum_assignment(iou * allowed, maximize=True)
    matches = {int(r): int(c) for r, c in zip(rows, columns, strict=True) if allowed[r, c]}
    return Association(list(tracked), of_object, of_observation, matches)
