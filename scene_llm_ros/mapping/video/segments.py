"""Masks in a keyframe that has no depth: from boxes, from the last keyframe's masks, and points."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown, mask_box, mask_iou
from scene_llm_ros.memory.objects import PERSON
from scene_llm_ros.perception import proposals
from scene_llm_ros.perception.filtering import MIN_KEPT_SHARE, SMALL_SHARE
from scene_llm_ros.perception.perceiver import Perceiver, is_person
from scene_llm_ros.perception.proposals import MIN_PIXELS, Proposal
from scene_llm_ros.perception.segmenter import EncodedImage
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.vocabulary.things import Vocabulary

MAX_REPROMPTS = 16
FOUND_AGAIN_IOU = 0.5
CROWD = 5
SUPPORT_SIZE_M = 0.8  # objects of this usual size or more can have others standing on them
CONFIDENCE_DECAY = (
    0.9  # scales the confidence of a mask that was prompted only by its previous mask
)
AROUND_PX = 41  # the median filter's width: objects up to half as wide stand out from it
STANDS_OUT = 28  # in 8-bit Lab
LAB_WEIGHTS = np.array([0.6, 1.5, 1.5], np.float32)  # shadows change lightness, and not hue
BACKGROUND_SHARE = 0.03  # of the image
PLAIN_EDGES = 0.02  # the share of a plain mask's pixels that lie on an edge


def segment(
    perceiver: Perceiver,
    settings: MapperSettings,
    frames: tuple[VideoFrame, VideoFrame],
    expected: list[Proposal],
    known: np.ndarray,
) -> tuple[list[Proposal], np.ndarray]:
    """The masks and the patch features. `frames` is the keyframe, whole and reduced, and `known`
    marks the pixels that the previous keyframe showed too."""
    frame, reduced = frames
    detections, image, patches = perceiver.lanes.run(
        lambda: perceiver.video_detector.detect(frame.rgb, settings.detector_threshold),
        lambda: perceiver.segmenter.encode(frame.rgb, known.shape),
        lambda: perceiver.patch_encoder.encode(frame.rgb),
    )
    found = proposals.from_boxes(image, detections)
    nothing = np.zeros_like(known)
    people = np.logical_or.reduce([nothing, *(p.mask for p in found if is_person(p))])
    found = [
        replace(p, detector_label=None) if p.detector_label == PERSON else p
        for p in found
        if not is_person(p)
    ]
    found = _merge_crowds(found)
    # What stands out on a table is another thing. On a bottle, it is the label.
    wholes = (p.mask for p in found if not _is_support(p, perceiver.vocabulary))
    solid = np.logical_or.reduce([people, *map(_filled, wholes)])
    edges = (cv2.Canny(reduced.grey, 30, 80) > 0) & ~grown(solid, 3)
    found += [
        again
        for again in found_again(image, expected, found, known)
        if solid[again.mask].mean() < 0.5 and not _is_background(again.mask, edges)
    ]
    small = [p.mask for p in found if p.mask.mean() < SMALL_SHARE]
    urgent = _standing_out(reduced.rgb) & ~grown(np.logical_or.reduce([solid, *small]), 2)
    taken = np.logical_or.reduce([solid, *(p.mask for p in found)])
    found += proposals.from_points(
        image,
        (urgent, ~known),
        (taken & ~grown(urgent, 3)) | solid,
        settings.point_prompts * 2 // 3,  # a third of the budget is for finding earlier masks again
        lambda mask: mask if _is_background(mask, edges) else None,
    )
    return _exclusive(found, people), patches


def _merge_crowds(found: list[Proposal]) -> list[Proposal]:
    """Merges many weak boxes of one class, as on a bookshelf, which cannot be tracked singly."""
    doubtful = Counter(p.detector_label for p in found if not p.is_confident)
    crowds = [label for label, count in doubtful.items() if count >= CROWD]
    kept = [p for p in found if p.is_confident or p.detector_label not in crowds]
    for label in crowds:
        members = [p for p in found if p.detector_label == label and not p.is_confident]
        mask = grown(grown(np.logical_or.reduce([p.mask for p in members]), 3), -3)
        count, parts = cv2.connectedComponents(mask.view(np.uint8))
        kept += [Proposal(parts == part, members[-1].confidence) for part in range(1, count)]
    return kept


def _is_support(proposal: Proposal, vocabulary: Vocabulary) -> bool:
    size_m = vocabulary.usual_size_m(proposal.detector_label or "")
    return size_m is None or size_m >= SUPPORT_SIZE_M


def _filled(mask: np.ndarray) -> np.ndarray:
    return grown(grown(mask, 2), -2)


def found_again(
    image: EncodedImage, expected: list[Proposal], found: list[Proposal], known: np.ndarray
) -> list[Proposal]:
    """Prompt with the box of each mask that flow has brought, and no detection accounts for."""
    lacking = [
        old
        for old in sorted(expected, key=lambda old: -old.confidence)
        if all(mask_iou(old.mask, new.mask & known) < FOUND_AGAIN_IOU for new in found)
    ][:MAX_REPROMPTS]
    boxes = np.array([mask_box(old.mask) for old in lacking]).reshape(-1, 4)
    again = []
    for old, masks in zip(
        lacking, image.masks_in_boxes(boxes / np.tile(known.shape[::-1], 2)), strict=True
    ):
        ious = [mask_iou(old.mask, mask.pixels & known) for mask in masks]
        iou, best = max(zip(ious, masks, strict=True), key=lambda pair: pair[0] + pair[1].quality)
        if iou >= FOUND_AGAIN_IOU and best.stability >= proposals.MIN_STABILITY:
            again.append(Proposal(best.pixels, CONFIDENCE_DECAY * old.confidence))
    return again


def _standing_out(rgb: np.ndarray) -> np.ndarray:
    """Blobs of another colour than what is around them, as things on a table are."""
    lab = cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)
    excess = cv2.absdiff(lab, cv2.medianBlur(lab, AROUND_PX)) * LAB_WEIGHTS
    return grown(grown(np.linalg.norm(excess, axis=2) > STANDS_OUT, 1), -1)


def _is_background(mask: np.ndarray, edges: np.ndarray) -> bool:
    """A large mask that runs off two sides of the image, or off one and is plain."""
    if mask.mean() < BACKGROUND_SHARE:
        return False
    sides = sum(side.any() for side in (mask[:2], mask[-2:], mask[:, :2], mask[:, -2:]))
    plain = (edges & grown(mask, -3)).sum() < PLAIN_EDGES * mask.sum()
    return bool(sides + plain >= 2)


def _exclusive(found: list[Proposal], people: np.ndarray) -> list[Proposal]:
    """A pixel goes to the smallest mask that has it. A detected object keeps pixels under a
    hand."""
    free, kept = np.ones_like(people), []
    for proposal in sorted(found, key=lambda proposal: np.count_nonzero(proposal.mask)):
        mask = proposal.mask & free & (~people | bool(proposal.detector_label))
        if mask.sum() >= max(MIN_KEPT_SHARE * proposal.mask.sum(), MIN_PIXELS):
            free &= ~mask
            kept.append(replace(proposal, mask=mask))
    return kept
