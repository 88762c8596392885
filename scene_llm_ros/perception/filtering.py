"""Making a keyframe's masks exclusive, and dropping those that are floor, wall or leftovers."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.perception.surfaces import Surfaces
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.vocabulary.things import usual_size_m

MIN_KEPT_SHARE = 0.4  # of a mask must survive, or what is left is a rim around something else
FLAT_THING_M = 0.35  # a detected thing of this usual size may be too thin to stand off the floor
ON_WALL_SHARE = 0.7
MIN_SOLIDITY = 0.8  # of its convex hull is filled by a thing on a wall; the wall wraps around them
WALL_CONTRAST = 25.0  # in RGB levels, between a wall and a thing on it that the image cuts off


def exclusive(proposals: list[Proposal], frame: Frame, surfaces: Surfaces) -> Iterator[Proposal]:
    """A pixel goes to the smallest mask that has it: to the mug, and not to its table."""
    free = np.ones_like(frame.valid)
    for proposal in sorted(proposals, key=lambda proposal: np.count_nonzero(proposal.mask)):
        mask = proposal.mask & free
        if not _lies_flat(proposal, surfaces.floor):
            mask &= ~surfaces.floor
        if mask.sum() < MIN_KEPT_SHARE * proposal.mask.sum():
            continue
        if not any(_is_bare_wall(proposal.mask, wall, frame) for wall in surfaces.walls):
            free &= ~mask
            yield replace(proposal, mask=mask)


def _lies_flat(proposal: Proposal, floor: np.ndarray) -> bool:
    size_m = usual_size_m(proposal.detector_label or "")
    return size_m is not None and size_m <= FLAT_THING_M and floor[proposal.mask].mean() > 0.5


def _is_bare_wall(mask: np.ndarray, wall: np.ndarray, frame: Frame) -> bool:
    measured = mask & frame.valid
    if np.count_nonzero(measured & wall) <= ON_WALL_SHARE * np.count_nonzero(measured):
        return False
    hull = np.zeros(mask.shape, np.uint8)
    cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))), 1)
    # What stands in front of a door hides part of it, and says nothing of its shape.
    if np.count_nonzero(measured) < MIN_SOLIDITY * np.count_nonzero(
        hull.view(bool) & (wall | measured)
    ):
        return True
    cut_off = (mask & ~grown(np.pad(frame.valid | mask, 1), -3)[1:-1, 1:-1]).sum() > np.sqrt(
        mask.sum()
    )
    own, usual = (np.median(frame.rgb[pixels], axis=0) for pixels in (measured, wall))
    plain = np.median(np.abs(frame.rgb[measured] - own)) < WALL_CONTRAST
    return bool(cut_off and plain and np.abs(own - usual).max() < WALL_CONTRAST)
