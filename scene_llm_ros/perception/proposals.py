"""Choosing masks: one for each detected box, then more for what the boxes leave unexplained."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown, mask_box
from scene_llm_ros.perception.detector import Detection
from scene_llm_ros.perception.segmenter import PROMPTS_PER_BATCH, EncodedImage, Mask

MIN_PIXELS = 40  # of the reduced frame; less cannot be named
DUPLICATE_IOU = 0.7
NESTED_SHARE = 0.8  # of a mask lies in another that it is a part of
MIN_QUALITY = 0.6  # of a mask from a point
MIN_STABILITY = 0.7
MIN_BOX_STABILITY = 0.5  # a mask from a box with less is speckle over several things
QUALITY_SLACK = 0.15  # a larger mask is preferred to a better one by this much: wholes, not parts
MAX_TAKEN_SHARE = 0.3  # of a mask from a point may lie on the floor or on masks already chosen
MIN_CLEARANCE_PX = 2.5  # a gap narrower than twice this is a seam between masks, not a thing


@dataclass(frozen=True)
class Proposal:
    mask: np.ndarray
    confidence: float
    detector_label: str | None = None


def from_boxes(image: EncodedImage, detections: list[Detection]) -> list[Proposal]:
    """A mask for each detection, less those that repeat a better one."""
    chosen: list[Proposal] = []
    candidates = image.masks_in_boxes(np.array([detection.box for detection in detections]))
    for detection, masks in zip(detections, candidates, strict=True):
        fits = [mask.quality + _box_fit(mask.pixels, detection.box) for mask in masks]
        mask = masks[np.argmax(fits)]
        if mask.stability < MIN_BOX_STABILITY:
            continue
        proposal = Proposal(mask.pixels, detection.score, detection.label)
        if proposal.mask.sum() >= MIN_PIXELS and not any(_repeats(proposal, p) for p in chosen):
            chosen.append(proposal)
    return chosen


def from_points(
    image: EncodedImage,
    regions: tuple[np.ndarray, np.ndarray],
    taken: np.ndarray,
    prompts: int,
    wall_paint: Callable[[np.ndarray], np.ndarray | None],
) -> list[Proposal]:
    """Prompt the widest places, a batch at a time, until `prompts` are spent.

    The first of the two regions has first call on one batch.
    """
    chosen = []
    left, taken = (regions[0] | regions[1]) & ~grown(taken, 1), taken.copy()
    first = _widest_places(regions[0] & left, min(prompts, PROMPTS_PER_BATCH))
    while prompts > 0 and (
        pixels := first or _widest_places(left, min(prompts, PROMPTS_PER_BATCH))
    ):
        first = []
        prompts -= len(pixels)
        points = (np.array(pixels)[:, ::-1] + 0.5) / left.shape[::-1]
        for pixel, masks in zip(pixels, image.masks_at_points(points), strict=True):
            if taken[pixel] or not left[pixel]:
                continue
            if (mask := _whole(masks, taken)) is None:  # tried, and gave nothing
                left &= ~min((mask.pixels for mask in masks), key=np.count_nonzero)
            elif (painted := wall_paint(mask.pixels)) is not None:
                left &= ~grown(painted, 1)
            else:
                chosen.append(Proposal(mask.pixels & ~taken, mask.quality * mask.stability))
                taken |= mask.pixels
            left[tuple(slice(max(index - 4, 0), index + 5) for index in pixel)] = False
        left &= ~grown(taken, 1)
    return [proposal for proposal in chosen if proposal.mask.sum() >= MIN_PIXELS]


def _box_fit(mask: np.ndarray, box: np.ndarray) -> float:
    """The IoU of a mask's own box with the box that prompted it."""
    own = np.array(mask_box(mask)) / np.tile(mask.shape[::-1], 2)
    shared = np.maximum(np.minimum(own[2:], box[2:]) - np.maximum(own[:2], box[:2]), 0).prod()
    return float(
        shared / max(np.prod(own[2:] - own[:2]) + np.prod(box[2:] - box[:2]) - shared, 1e-9)
    )


def _repeats(proposal: Proposal, better: Proposal) -> bool:
    shared = np.count_nonzero(proposal.mask & better.mask)
    areas = np.count_nonzero(proposal.mask), np.count_nonzero(better.mask)
    if proposal.detector_label == better.detector_label:
        return bool(shared > NESTED_SHARE * min(areas))
    return bool(shared > DUPLICATE_IOU * (sum(areas) - shared))


def _widest_places(region: np.ndarray, count: int) -> list[tuple[int, int]]:
    """Up to `count` rows and columns deep inside `region`, and apart from each other."""
    padded = np.pad(region, 1).view(np.uint8)
    clearance = cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1].copy()
    places: list[tuple[int, int]] = []
    while len(places) < count and (widest := float(clearance.max())) >= MIN_CLEARANCE_PX:
        row, column = divmod(int(clearance.argmax()), region.shape[1])
        places.append((row, column))
        cv2.circle(clearance, (column, row), round(2 * widest + 10), 0, -1)
    return places


def _whole(masks: list[Mask], taken: np.ndarray) -> Mask | None:
    usable = [
        mask
        for mask in masks
        if mask.quality >= MIN_QUALITY
        and mask.stability >= MIN_STABILITY
        and np.count_nonzero(mask.pixels & taken) <= MAX_TAKEN_SHARE * mask.pixels.sum()
    ]
    best = max((mask.quality for mask in usable), default=0)
    good = (mask for mask in usable if mask.quality >= best - QUALITY_SLACK)
    return max(good, key=lambda mask: np.count_nonzero(mask.pixels), default=None)
