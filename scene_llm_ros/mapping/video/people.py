"""Keeping people out of the pictures that a scene stores."""

import numpy as np

from scene_llm_ros.geometry.images import enlarged, grown
from scene_llm_ros.memory.objects import PERSON
from scene_llm_ros.perception.detector import Detection
from scene_llm_ros.perception.perceiver import is_person
from scene_llm_ros.perception.proposals import Proposal

MARGIN_PX = 4  # of the reduced frame: a box or a mask misses hair and fingers
GREY = np.uint8(128)
LEAST_SCORE = 0.6  # of DETR, whatever `detector_threshold` is. A doubtful person is hidden too


def may_be_person(proposal: Proposal) -> bool:
    return proposal.detector_label == PERSON or is_person(proposal)


def private_pixels(
    boxed: list[Proposal], detections: list[Detection], shape: tuple[int, ...]
) -> np.ndarray:
    """People's whole boxes, since a mask may have a hole where the face is. Only things that the
    detector is confident of show in them."""
    people = [proposal for proposal in boxed if may_be_person(proposal)]
    private = np.zeros(shape, bool)
    for box in [p.box for p in people] + [d.box for d in detections if d.label == PERSON]:
        left, top, right, bottom = (box * np.tile(shape[::-1], 2)).astype(int).clip(0)
        private[top : bottom + 1, left : right + 1] = True
    private = grown(private, MARGIN_PX)
    for proposal in boxed:
        if proposal.is_confident and not may_be_person(proposal):
            private &= ~proposal.mask
    return np.logical_or.reduce([private, *(grown(p.mask, MARGIN_PX // 2) for p in people)])


def greyed(rgb: np.ndarray, private: np.ndarray) -> np.ndarray:
    if not private.any():
        return rgb
    return np.where(enlarged(private, rgb.shape[1::-1])[..., None], GREY, rgb)
