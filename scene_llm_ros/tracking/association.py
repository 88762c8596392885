"""Matching a keyframe's observations to the objects propagated into it."""

from collections.abc import Container
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.geometry.images import shared_pixels

MATCH_IOU = 0.35  # below DEVA's 0.5, since keyframes are far apart and show different sides
OUTLINE_IOU = 0.6  # the IoU that an object needs if its appearance changed, as a screen's does
COVERED_SHARE = 0.6  # a mask covers an object if it has this share of the object's visible pixels
MIN_KNOWN_SHARE = 0.1  # this share of a mask must lie on the object for the rest to be added to it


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

    An object in `unlike` has changed appearance and may be gone, so it only matches a mask with the
    same outline. A mask may extend an object far onto `novel` pixels, but not onto surfaces that
    were seen before as something else.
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
