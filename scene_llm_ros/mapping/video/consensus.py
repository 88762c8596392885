"""DEVA's in-clip consensus: of the segments of a few keyframes, those that others support."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from scene_llm_ros.geometry.images import shared_pixels
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.tracking import evidence

SUPPORT_IOU = 0.5
SEEN_SHARE = 0.2  # another keyframe votes on a segment only if it sees this share of it


@dataclass(frozen=True)
class Ballot:
    """One keyframe's segments, carried to the keyframe that is being decided."""

    segments: list[Proposal]
    known: np.ndarray
    """The pixels that both keyframes show."""


def consensus(own: list[Proposal], others: list[Ballot]) -> list[Proposal]:
    """The segments that are likely to be objects. Of segments that support each other, one is kept.

    A keyframe's segments do not overlap, so supporters come in twos and threes, and a greedy choice
    solves DEVA's integer programme. The keyframe's own segment is preferred, since flow has not
    blurred it.
    """
    ballots = [Ballot(own, np.ones((1, 1), bool)), *others]
    segments = [segment for ballot in ballots for segment in ballot.segments]
    starts = np.cumsum([0, *(len(ballot.segments) for ballot in ballots)])
    support = np.zeros((len(segments), len(segments)))
    for one, two in combinations(range(len(ballots)), 2):
        block = np.s_[starts[one] : starts[one + 1], starts[two] : starts[two + 1]]
        support[block] = _ious(ballots[one], ballots[two])
    support = (support + support.T) * (support + support.T > SUPPORT_IOU)
    chances = [chance_of(*each) for each in zip(segments, support.sum(axis=1), strict=True)]
    chosen: list[int] = []
    for index in sorted(range(len(segments)), key=lambda n: (n >= len(own), -chances[n])):
        is_seen_here = index < len(own) or support[index].any()
        if chances[index] >= evidence.REFUTED and is_seen_here and not support[index, chosen].any():
            chosen.append(index)
    return [segments[index] for index in chosen]


def chance_of(segment: Proposal, support: float) -> float:
    return evidence.segment_existence(support, segment.confidence, bool(segment.detector_label))


def _ious(first: Ballot, second: Ballot) -> np.ndarray:
    """The IoU of each pair of segments, within the pixels that both keyframes show."""
    masks = [[segment.mask for segment in ballot.segments] for ballot in (first, second)]
    shared = shared_pixels(*masks)
    ones, twos = (
        np.array([max(np.count_nonzero(m & ballot.known), SEEN_SHARE * m.sum()) for m in own])
        for own, ballot in zip(masks, (second, first), strict=True)
    )
    return shared / (ones[:, None] + twos - shared)
