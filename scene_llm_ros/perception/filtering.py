"""Making a keyframe's masks exclusive, and dropping those that are floor, wall or leftovers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.perception.surfaces import Surfaces
from scene_llm_ros.perception.walls import is_bare_wall
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.vocabulary.things import Vocabulary

MIN_KEPT_SHARE = 0.4  # of a mask must survive, or what is left is a rim around something else
FLAT_THING_M = 0.35  # a detected thing of this usual size may be too thin to stand off the floor
MAX_FLAT_M = 1.0  # a wider mask is of the floor, whatever the detector calls it


def exclusive(
    proposals: list[Proposal], frame: Frame, surfaces: Surfaces, vocabulary: Vocabulary
) -> Iterator[Proposal]:
    """A pixel goes to the smallest mask that has it: to the mug, and not to its table."""
    free = np.ones_like(frame.valid)
    for proposal in sorted(proposals, key=lambda proposal: np.count_nonzero(proposal.mask)):
        mask = proposal.mask & free
        if not _lies_flat(proposal, frame, surfaces.floor, vocabulary):
            mask &= ~surfaces.floor
        if mask.sum() < MIN_KEPT_SHARE * proposal.mask.sum():
            continue
        if not is_bare_wall(proposal.mask, surfaces.walls, frame):
            free &= ~mask
            yield replace(proposal, mask=mask)


def _lies_flat(proposal: Proposal, frame: Frame, floor: np.ndarray, vocabulary: Vocabulary) -> bool:
    size_m = vocabulary.usual_size_m(proposal.detector_label or "")
    if size_m is None or size_m > FLAT_THING_M or floor[proposal.mask].mean() <= 0.5:
        return False
    ends = np.quantile(frame.points[proposal.mask & floor], [0.05, 0.95], axis=0)
    return bool(np.ptp(ends, axis=0).max() <= MAX_FLAT_M)
