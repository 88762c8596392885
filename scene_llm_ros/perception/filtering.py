"""Sorting a keyframe's masks into objects and parts, and dropping floor, walls and fragments."""

from dataclasses import replace
from itertools import islice

import numpy as np

from scene_llm_ros.geometry.images import grown, shared_pixels
from scene_llm_ros.perception.proposals import NESTED_SHARE, Proposal
from scene_llm_ros.perception.surfaces import ALIGNED_COSINE, Surfaces
from scene_llm_ros.perception.walls import is_bare_wall, less_wall
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.vocabulary.things import Vocabulary

SURE = 0.25  # a detection of this strength is trusted even against the depth
SURE_PART = 0.1
LIKELY_LABELS = 3
SMALL_SHARE = 0.03  # a mask below this share of the image shows a single object
# This share of a mask must survive, or the rest is only a rim around something else.
MIN_KEPT_SHARE = 0.4
FLAT_THING_M = 0.35  # a detected thing of this usual size may be too thin to stand off the floor
MAX_FLAT_M = 1.0  # a wider mask is of the floor, whatever the detector calls it
RIM_PX = 6
# An object stands on another if this share of its rim is the other's horizontal top.
LEVEL_RIM = 0.25


def is_building(
    proposal: Proposal, frame: Frame, surfaces: Surfaces, vocabulary: Vocabulary
) -> bool:
    """Whether it is a patch of floor or of bare wall."""
    if surfaces.floor[proposal.mask].mean() > 1 - MIN_KEPT_SHARE:
        return not _lies_flat(proposal, frame, surfaces.floor, vocabulary)
    things = vocabulary.things_called(proposal.open_label)
    hangs = proposal.strength >= SURE and any(t.flat and not t.is_landmark for t in things)
    return not hangs and is_bare_wall(proposal.mask, surfaces.walls, frame)


def is_called_wall(proposal: Proposal) -> bool:
    """Whether the detector calls it a wall. Around a corner or behind a shelf, depth finds no
    plane."""
    is_large = proposal.mask.mean() >= SMALL_SHARE
    return proposal.open_label == "wall" and not proposal.detector_label and bool(is_large)


def without_wall(proposal: Proposal, frame: Frame, surfaces: Surfaces) -> Proposal:
    """A small thing that leans on a wall is within the noise of its depth, and is left alone."""
    if proposal.detector_label or proposal.mask.mean() < SMALL_SHARE:
        return proposal
    return replace(proposal, mask=less_wall(proposal.mask, surfaces.walls, frame))


def exclusive(
    proposals: list[Proposal], frame: Frame, surfaces: Surfaces, vocabulary: Vocabulary
) -> tuple[list[Proposal], list[Proposal]]:
    """The objects and the parts. A pixel goes to the innermost object (a mug, not its table), or
    else to the most confident one."""
    ranked = sorted(proposals, key=lambda proposal: np.count_nonzero(proposal.mask))
    masks = [proposal.mask for proposal in ranked]
    shared = shared_pixels(masks, [grown(grown(mask, 3), -3) for mask in masks])
    claims, parts = dict[int, float](), []
    for row, proposal in reversed(list(enumerate(ranked))):
        outer = [n for n in claims if shared[row, n] > NESTED_SHARE * shared[row, row]]
        if any(_is_part(proposal, ranked[n], vocabulary) for n in outer):
            parts += [proposal] * (proposal.strength >= SURE_PART)
        elif not any(_is_detail(proposal, ranked[n], frame) for n in outer):
            claims[row] = max([proposal.strength, *(claims[n] for n in outer)])
    free, wholes = np.ones_like(frame.valid), []
    for proposal in (ranked[row] for row in sorted(claims, key=lambda n: (-claims[n], n))):
        mask = proposal.mask & free
        if not _lies_flat(proposal, frame, surfaces.floor, vocabulary):
            mask &= ~surfaces.floor
        if mask.sum() >= MIN_KEPT_SHARE * proposal.mask.sum():
            free &= ~mask
            wholes.append(replace(proposal, mask=mask))
    return wholes, parts


def _is_part(inner: Proposal, outer: Proposal, vocabulary: Vocabulary) -> bool:
    wholes = {w for thing in vocabulary.things_called(inner.open_label) for w in thing.part_of}
    labels = (outer.detector_label or "", *islice(outer.open_votes, LIKELY_LABELS))
    return not inner.detector_label and any(wholes & vocabulary.nouns_for(own) for own in labels)


def _is_detail(inner: Proposal, outer: Proposal, frame: Frame) -> bool:
    """Whether `inner` is only a detail of `outer`: a bottle's label is, a magazine on a table is
    not."""
    if inner.strength >= min(outer.strength, 2 * SURE):
        return False
    # Things that touch are often one shape, so a shape alone does not overrule a detector.
    if outer.shape_iou and inner.box is not None and inner.detection > outer.detection:
        return False
    rim = grown(inner.mask, RIM_PX) & ~inner.mask & outer.mask
    if not rim.any() or (frame.normals[rim, 2] > ALIGNED_COSINE).mean() < LEVEL_RIM:
        return True
    return extent_m(outer.mask, frame) < FLAT_THING_M


def extent_m(mask: np.ndarray, frame: Frame) -> float:
    points = frame.points[mask & frame.valid]
    return float(np.ptp(np.quantile(points, [0.05, 0.95], axis=0), axis=0).max())


def _lies_flat(proposal: Proposal, frame: Frame, floor: np.ndarray, vocabulary: Vocabulary) -> bool:
    label = proposal.detector_label or proposal.open_label * (proposal.strength >= SURE)
    size_m = vocabulary.usual_size_m(label)
    if size_m is None or size_m > FLAT_THING_M or floor[proposal.mask].mean() <= 0.5:
        return False
    return extent_m(proposal.mask & floor, frame) <= MAX_FLAT_M
