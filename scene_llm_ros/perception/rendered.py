"""Masks for a view rendered from a scan. The detectors were trained on photographs, so they are
trusted less, and the scan's own shape makes up for what they miss."""

from dataclasses import replace

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown, mask_iou
from scene_llm_ros.perception.detector import Detection
from scene_llm_ros.perception.filtering import extent_m
from scene_llm_ros.perception.open_detector import OpenDetections
from scene_llm_ros.perception.proposals import MIN_PIXELS, Proposal, box_of
from scene_llm_ros.perception.segmenter import EncodedImage
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.vocabulary.things import Vocabulary

AGREED_IOU = 0.55  # from this up, a mask and a shape are of the same thing
MAX_SIZE_RATIO = 2.5  # times the usual size of what it is called
FURNITURE_M = 0.5  # a thing that is usually larger is often cut into several shapes
HEAP_SHAPES = 3  # a smaller one may be two, as an open laptop is
MAX_PROMPTS = 24
SLACK_PX = 3  # a shape lacks its foot, which lies within the noise of what it stands on


def seconded(
    detections: list[Detection], anything: OpenDetections, vocabulary: Vocabulary
) -> list[Detection]:
    """Those whose label the open detector gives that box too. By itself, DETR takes a smeared
    table for a sandwich, and a counter for a boat."""

    def is_seconded(detection: Detection) -> bool:
        names = {thing.label for thing in vocabulary.things_called(detection.label)}
        return any(names & vocabulary.nouns_for(own) for own in anything.votes_for(detection.box))

    return list(filter(is_seconded, detections))


def with_shapes(
    boxed: list[Proposal], shapes: np.ndarray, image: EncodedImage, anything: OpenDetections
) -> list[Proposal]:
    """`boxed`, each with the support of a shape that agrees with it. A shape that none agrees with
    prompts the segmenter, and is added if that cuts out the same thing."""
    numbers, areas = np.unique(shapes[shapes > 0], return_counts=True)
    found, left = list(boxed), list[np.ndarray]()
    for number in numbers[np.argsort(-areas)][: np.count_nonzero(areas >= MIN_PIXELS)]:
        shape = _without_specks(shapes == number)
        ious = [mask_iou(shape, proposal.mask) for proposal in boxed]
        if max(ious, default=0) >= AGREED_IOU:
            row = int(np.argmax(ious))
            found[row] = replace(boxed[row], shape_iou=ious[row])
        elif np.count_nonzero(shape) >= MIN_PIXELS and len(left) < MAX_PROMPTS:
            left.append(shape)
    boxes = np.reshape([box_of(shape) for shape in left], (-1, 4))
    for shape, box, masks in zip(left, boxes, image.masks_in_boxes(boxes), strict=True):
        ious = [mask_iou(shape, mask.pixels) for mask in masks]
        if max(ious) >= AGREED_IOU:
            mask = masks[int(np.argmax(ious))]
            pixels, votes = mask.pixels & grown(shape, SLACK_PX), anything.votes_for(box)
            found.append(Proposal(pixels, mask.quality, None, votes, shape_iou=max(ious)))
    return found


def is_plausible(proposal: Proposal, frame: Frame, vocabulary: Vocabulary) -> bool:
    """False for a box round half the room, or round a heap, that the detector calls a toy. Its mask
    would swallow all that stands there."""
    usual_m = vocabulary.usual_size_m(proposal.detector_label or proposal.open_label)
    if not (proposal.mask & frame.valid).any():
        return False
    if proposal.shape_iou or usual_m is None:
        return True
    if usual_m < FURNITURE_M and _shapes_within(proposal.mask, frame) >= HEAP_SHAPES:
        return False
    return extent_m(proposal.mask, frame) < MAX_SIZE_RATIO * usual_m


def _shapes_within(mask: np.ndarray, frame: Frame) -> int:
    assert frame.shapes is not None
    areas = np.bincount(frame.shapes.ravel())
    inside = np.bincount(frame.shapes[mask], minlength=len(areas))
    return int(np.count_nonzero(((inside > areas / 2) & (inside >= MIN_PIXELS))[1:]))


def _without_specks(mask: np.ndarray) -> np.ndarray:
    """Splats of two shapes mingle where they meet, and one stray pixel would stretch a box."""
    return cv2.medianBlur(mask.view(np.uint8), 3).view(bool)
