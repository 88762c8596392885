"""Masks in a keyframe that has no depth: from boxes, from the last keyframe's masks, and points."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown, mask_box, mask_iou, shared_pixels
from scene_llm_ros.mapping.networks import PictureNetworks
from scene_llm_ros.mapping.video.people import LEAST_SCORE, may_be_person, private_pixels
from scene_llm_ros.memory.objects import PERSON
from scene_llm_ros.perception import proposals
from scene_llm_ros.perception.filtering import (
    LIKELY_LABELS,
    MIN_KEPT_SHARE,
    SMALL_SHARE,
    SURE,
    is_called_wall,
)
from scene_llm_ros.perception.proposals import MIN_PIXELS, NESTED_SHARE, Proposal, box_of
from scene_llm_ros.perception.segmenter import EncodedImage
from scene_llm_ros.sensors.video_frame import EDGE_LEVELS, VideoFrame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.vocabulary.things import Vocabulary

MAX_REPROMPTS = 8
FOUND_AGAIN_IOU = 0.5
CROWD = 5
WEAK = 0.03  # the detectors see no thing in a mask of less strength
HIDDEN_SHARE = 0.5  # a thing cannot be named if this much of it is greyed out
TINY_SHARE = 0.01  # of the image: about two patches of the open detector
FAINT = 0.15
SUPPORT_SIZE_M = 0.8  # objects of this usual size or more can have others standing on them
CONFIDENCE_DECAY = (
    0.9  # scales the confidence of a mask that was prompted only by its previous mask
)
AROUND_PX = 41  # the median filter's width: objects up to half as wide stand out from it
STANDS_OUT = 28  # in 8-bit Lab
LAB_WEIGHTS = np.array([0.6, 1.5, 1.5], np.float32)  # shadows change lightness, and not hue
BACKGROUND_SHARE = 0.03  # of the image
BARE_SHARE = 0.2  # of the image
PLAIN_EDGES = 0.02  # the share of a plain mask's pixels that lie on an edge


class Segmented(NamedTuple):
    segments: list[Proposal]
    """They do not overlap."""
    patches: np.ndarray
    people: np.ndarray
    private: np.ndarray
    """Their pixels, and those around them."""


def segment(
    networks: PictureNetworks,
    settings: MapperSettings,
    frames: tuple[VideoFrame, VideoFrame],
    expected: list[Proposal],
    known: np.ndarray,
) -> Segmented:
    """`frames` is the keyframe, whole and reduced, and `known` marks the pixels that the previous
    keyframe showed too."""
    (frame, reduced), threshold = frames, settings.detector_threshold
    image, detections, anything, patches = networks.lanes.run(
        lambda: networks.segmenter.encode(frame.rgb, known.shape),
        lambda: networks.detector.detect(frame.rgb, min(threshold, LEAST_SCORE)),
        lambda: networks.open_detector.detect(frame.rgb),
        lambda: networks.patch_encoder.encode(frame.rgb),
    )
    detections = [d for d in detections if d.score >= threshold or d.label == PERSON]
    boxes = anything.best(networks.effort.open_boxes)
    found = proposals.from_boxes(image, detections, anything, boxes)
    private = private_pixels(found, detections, known.shape)
    people = np.logical_or.reduce([private & False, *(p.mask for p in found if may_be_person(p))])
    found = [
        p
        for p in found
        if not may_be_person(p) and not is_called_wall(p)
        # At this size, DETR sees much that is not there. A weak box needs the other detector too,
        # unless it is too small for that one to see.
        if p.is_confident or p.mask.mean() < TINY_SHARE or max([0, *p.open_votes.values()]) >= WEAK
    ]
    found = [p for p in found if not _is_bare(p, reduced)]
    found = _without_details(_merge_crowds(found), networks.vocabulary)
    # What stands out on a table is another thing. On a bottle, it is the label.
    wholes = (p.mask for p in found if not _is_support(p, networks.vocabulary))
    solid = np.logical_or.reduce([people, *map(_filled, wholes)])
    edges = (cv2.Canny(reduced.grey, 30, 80) > 0) & ~grown(solid, 3)
    more = [
        again
        for again in found_again(image, expected, found, known)
        if solid[again.mask].mean() < 0.5 and not _is_background(again.mask, edges)
    ]
    small = [p.mask for p in found + more if p.mask.mean() < SMALL_SHARE]
    urgent = _standing_out(reduced.rgb) & ~grown(np.logical_or.reduce([solid, *small]), 2)
    taken = np.logical_or.reduce([solid, *(p.mask for p in found + more)])
    more += proposals.from_points(
        image,
        (urgent, ~known),
        (taken & ~grown(urgent, 3)) | solid,
        round(settings.point_prompts * networks.effort.points),
        lambda mask: mask if _is_background(mask, edges) else None,
    )
    found += [replace(p, open_votes=anything.votes_for(box_of(p.mask))) for p in more]
    found = _without_details(found, networks.vocabulary)
    shown = [p for p in found if private[p.mask].mean() < HIDDEN_SHARE]
    return Segmented(_exclusive(shown, people), patches, people, private)


def _merge_crowds(found: list[Proposal]) -> list[Proposal]:
    """Merges many weak boxes of one class, as on a bookshelf, which cannot be tracked singly."""
    doubtful = Counter(p.detector_label for p in found if p.detector_label and not p.is_confident)
    crowds = [label for label, count in doubtful.items() if count >= CROWD]
    kept = [p for p in found if p.is_confident or p.detector_label not in crowds]
    for label in crowds:
        members = [p for p in found if p.detector_label == label and not p.is_confident]
        mask = grown(grown(np.logical_or.reduce([p.mask for p in members]), 3), -3)
        count, parts = cv2.connectedComponents(mask.view(np.uint8))
        kept += [Proposal(parts == part, members[-1].confidence) for part in range(1, count)]
    return kept


def _without_details(found: list[Proposal], vocabulary: Vocabulary) -> list[Proposal]:
    """Drops what lies within a detected thing and belongs to it."""
    masks = [proposal.mask for proposal in found]
    shared = shared_pixels(masks, [grown(grown(mask, 3), -3) for mask in masks])
    areas = shared.diagonal()
    is_within = (shared > NESTED_SHARE * areas[:, None]) & (areas[:, None] < areas)
    return [
        inner
        for inner, outers in zip(found, is_within, strict=True)
        if not any(_is_detail(inner, found[n], vocabulary) for n in np.flatnonzero(outers))
    ]


def _is_detail(inner: Proposal, outer: Proposal, vocabulary: Vocabulary) -> bool:
    """A drawer, a bottle's label and one shelf of a bookshelf are. A mug on a table is not."""
    if outer.box is None or inner.is_confident or inner.strength >= max(outer.strength, SURE):
        return False
    labels = (outer.detector_label or "", *islice(outer.open_votes, LIKELY_LABELS))
    things = vocabulary.things_called(inner.detector_label or inner.open_label)
    wholes = {whole for thing in things for whole in (thing.label, *thing.part_of)}
    is_part = any(wholes & vocabulary.nouns_for(label) for label in labels)
    return is_part or not _is_support(outer, vocabulary) or inner.strength < WEAK


def _is_support(proposal: Proposal, vocabulary: Vocabulary) -> bool:
    size_m = vocabulary.usual_size_m(proposal.detector_label or proposal.open_label)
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
        if old.box is not None or not old.open_votes or old.strength >= WEAK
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


def _is_bare(proposal: Proposal, frame: VideoFrame) -> bool:
    """A weak box around a stretch of wall or floor: its mask runs off the image, and is plain
    unless the box is fainter still."""
    if proposal.strength >= SURE or proposal.mask.mean() < BARE_SHARE:
        return False
    inside = frame.edges[grown(proposal.mask, -3)]
    is_plain = (inside > EDGE_LEVELS).sum() < PLAIN_EDGES * inside.size
    return _sides(proposal.mask) >= 2 and bool(is_plain or proposal.strength < FAINT)


def _sides(mask: np.ndarray) -> int:
    return sum(bool(side.any()) for side in (mask[:2], mask[-2:], mask[:, :2], mask[:, -2:]))


def _is_background(mask: np.ndarray, edges: np.ndarray) -> bool:
    """A large mask that runs off two sides of the image, or off one and is plain."""
    if mask.mean() < BACKGROUND_SHARE:
        return False
    plain = (edges & grown(mask, -3)).sum() < PLAIN_EDGES * mask.sum()
    return bool(_sides(mask) + plain >= 2)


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
