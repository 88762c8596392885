"""Choosing masks: one for each detected box, then more for what the boxes leave unexplained."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import zip_longest

import cv2
import numpy as np

from scene_llm_ros.geometry.images import box_ious, grown, mask_box
from scene_llm_ros.memory.objects import UNNAMED
from scene_llm_ros.perception.detector import Detection
from scene_llm_ros.perception.open_detector import OpenDetections
from scene_llm_ros.perception.segmenter import PROMPTS_PER_BATCH, EncodedImage, Mask

MIN_PIXELS = 40  # in the reduced frame; a smaller mask cannot be labelled
DETECTOR_WEIGHT = 0.3  # a confident DETR box, on the scale of the open-vocabulary detector's scores
SHAPE_WEIGHT = 0.2  # a mask that a scan's shape confirms, on that scale: a usual detection
CONFIDENT = 0.9  # a DETR score from this up is confident
DUPLICATE_IOU = 0.7
NESTED_SHARE = 0.8  # a mask is nested in another if this share of it lies inside
MIN_QUALITY = 0.6  # the least predicted IoU of a mask from a point prompt
MIN_STABILITY = 0.7
MIN_BOX_STABILITY = 0.5  # a less stable mask from a box is speckle over several objects
# A larger mask wins if its quality is within this of the best, to prefer whole objects.
QUALITY_SLACK = 0.15
MAX_TAKEN_SHARE = 0.3  # the most of a point's mask that may lie on the floor or on chosen masks
GIVE_UP_SHARE = 0.5  # stop after a batch that finds nothing and leaves this share unexplained
MIN_CLEARANCE_PX = 2.5  # a gap narrower than twice this is a seam between masks, not a thing


@dataclass(frozen=True)
class Proposal:
    mask: np.ndarray
    confidence: float
    detector_label: str | None = None
    open_votes: dict[str, float] = field(default_factory=dict)
    """The open detector's labels, best first."""
    box: np.ndarray | None = None
    shape_iou: float = 0.0
    """With the proposal from a scan's shape that agrees with it."""

    @property
    def open_label(self) -> str:
        return next(iter(self.open_votes), "")

    @property
    def is_confident(self) -> bool:
        return self.detector_label is not None and self.confidence >= CONFIDENT

    @property
    def detection(self) -> float:
        """How sure the two detectors are that it is one whole thing."""
        closed = DETECTOR_WEIGHT * self.confidence**2 * bool(self.detector_label)
        return self.open_votes.get(self.open_label, 0.0) + closed

    @property
    def strength(self) -> float:
        """The same, with the support of a scan's shape."""
        return self.detection + SHAPE_WEIGHT * self.shape_iou

    @property
    def votes(self) -> dict[str, float]:
        """The open detector's, and the shape's vote that it is an object of some kind."""
        return self.open_votes | (
            {UNNAMED: SHAPE_WEIGHT * self.shape_iou} if self.shape_iou else {}
        )


def from_boxes(
    image: EncodedImage,
    detections: list[Detection],
    anything: OpenDetections | None = None,
    open_boxes: Iterable[np.ndarray] = (),
) -> list[Proposal]:
    """A mask for each box of either detector, less those that repeat a better one."""
    boxes = np.reshape([detection.box for detection in detections], (-1, 4))
    for box in open_boxes:
        boxes = boxes if any(box_ious(box, boxes) > DUPLICATE_IOU) else np.vstack([boxes, box])
    found = []
    for box, masks, detection in zip_longest(boxes, image.masks_in_boxes(boxes), detections):
        mask = max(masks, key=lambda m: m.quality + box_ious(box, box_of(m.pixels)[None])[0])
        if mask.stability >= MIN_BOX_STABILITY and mask.pixels.sum() >= MIN_PIXELS:
            score, label = (detection.score, detection.label) if detection else (mask.quality, None)
            votes = anything.votes_for(box) if anything else {}
            found.append(Proposal(mask.pixels, score, label, votes, box))
    chosen: list[Proposal] = []
    for proposal in sorted(found, key=lambda proposal: -proposal.strength):
        if not any(_repeats(proposal, better) for better in chosen):
            chosen.append(proposal)
    return chosen


def from_points(
    image: EncodedImage,
    regions: tuple[np.ndarray, np.ndarray],
    taken: np.ndarray,
    prompts: int,
    wall_paint: Callable[[np.ndarray], np.ndarray | None],
) -> list[Proposal]:
    """Prompt the widest regions, a batch at a time, until `prompts` are spent.

    The first batch goes to the first of the two regions.
    """
    chosen: list[Proposal] = []
    left, taken = (regions[0] | regions[1]) & ~grown(taken, 1), taken.copy()
    first = _widest_places(regions[0] & left, min(prompts, PROMPTS_PER_BATCH))
    while prompts > 0 and (
        pixels := first or _widest_places(left, min(prompts, PROMPTS_PER_BATCH))
    ):
        is_first, first, before = bool(first), [], (len(chosen), left.sum())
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
        if not is_first and len(chosen) == before[0] and left.sum() > GIVE_UP_SHARE * before[1]:
            break
    return [proposal for proposal in chosen if proposal.mask.sum() >= MIN_PIXELS]


def box_of(mask: np.ndarray) -> np.ndarray:
    """The mask's box in shares of the image, as a detector gives it."""
    return np.array(mask_box(mask)) / np.tile(mask.shape[::-1], 2)


def _repeats(proposal: Proposal, better: Proposal) -> bool:
    shared = np.count_nonzero(proposal.mask & better.mask)
    areas = np.count_nonzero(proposal.mask), np.count_nonzero(better.mask)
    if proposal.detector_label and proposal.detector_label == better.detector_label:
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
