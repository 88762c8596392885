"""Filling in depth for surfaces that return none, such as a black screen or a steel sink."""

from dataclasses import replace

import cv2
import numpy as np
from scipy import ndimage

from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

MEASURED_SHARE = 0.7  # a mask with this much depth is taken as it is
OWN_SHARE = 0.08  # with this share of depth, the rest is filled from the mask's own readings
RIM_PX = 5
RIM_SHARE = 0.5  # if this share of the rim lies in one plane, the object is placed in that plane
PLANE_ROUNDS = 4
MIN_HOLE_PX = 150


def enclosed_holes(frame: Frame) -> np.ndarray:
    """Patches with no depth that have depth around them, and so are not just far away."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(grown(~frame.valid, -2).view("u1"))
    holes = np.zeros_like(frame.valid)
    for label in range(1, count):
        hole = labels == label
        cut = hole[[0, -1]].sum() + hole[:, [0, -1]].sum()
        area_px = stats[label, cv2.CC_STAT_AREA]
        if area_px >= MIN_HOLE_PX and cut < 2 * np.sqrt(area_px):
            holes |= hole
    return holes


def with_holes_filled(
    frame: Frame, solid: np.ndarray, proposals: list[Proposal], floor: np.ndarray
) -> tuple[Frame, np.ndarray, list[Proposal]]:
    """The filled frame, its solid pixels, and the masks that now have depth. The others are
    dropped, since their few readings are of something in front or behind."""
    depth_m, filled, kept = frame.depth_m.copy(), np.zeros_like(solid), []
    for proposal in proposals:
        if not _is_measured(frame, proposal.mask):
            if (guess_m := filled_depth(frame, proposal.mask, solid, floor)) is None:
                continue
            hole = proposal.mask & ~frame.valid
            depth_m[hole], filled = guess_m[hole], filled | hole
        kept.append(proposal)
    return replace(frame, depth_m=depth_m) if filled.any() else frame, solid | filled, kept


def _is_measured(frame: Frame, mask: np.ndarray) -> bool:
    inner = grown(mask, -1)
    return not inner.any() or bool(frame.valid[inner].mean() >= MEASURED_SHARE)


def filled_depth(
    frame: Frame, mask: np.ndarray, solid: np.ndarray, floor: np.ndarray
) -> np.ndarray | None:
    """An estimate of each pixel's depth, or None if there is no evidence.

    The floor around an object is no evidence, since it may be any distance behind.
    """
    inner = grown(mask, -1)
    own = inner & solid & ~floor
    if own.sum() < max(OWN_SHARE * inner.sum(), 10):
        return _plane_of(frame, grown(mask, RIM_PX) & ~grown(mask, 1), mask, floor)
    gap_m = float(3 * depth_tolerance_m(np.median(frame.depth_m[own])))
    own[own] = main_clusters(frame.points[own], gap_m)
    nearest = ndimage.distance_transform_edt(~own, return_distances=False, return_indices=True)
    return frame.depth_m[tuple(nearest)]


def _plane_of(
    frame: Frame, rim: np.ndarray, mask: np.ndarray, floor: np.ndarray
) -> np.ndarray | None:
    """The depth of a plane fitted to the rim. On a plane, inverse depth is linear in the pixels."""
    pixels = np.dstack([*np.indices(rim.shape), np.ones(rim.shape)])
    known = rim & frame.valid & ~floor
    if known.sum() < max(RIM_SHARE * rim.sum(), 10):
        return None
    rows, depth_m = pixels[known], frame.depth_m[known]
    kept = np.ones(len(rows), bool)
    for _ in range(PLANE_ROUNDS):
        plane = np.linalg.lstsq(rows[kept], 1 / depth_m[kept], rcond=None)[0]
        errors_m = np.abs(1 / np.maximum(rows @ plane, 1e-3) - depth_m)
        kept = errors_m <= np.quantile(errors_m, 0.6)
    guess_m = 1 / np.maximum(pixels @ plane, 1e-3)
    level = (errors_m < depth_tolerance_m(depth_m)).sum() >= RIM_SHARE * rim.sum()
    return guess_m if level and guess_m[mask].max() < 1.3 * depth_m.max() else None
