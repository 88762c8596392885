"""DEVA's in-clip consensus: of the segments of a few keyframes, those that others support."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from scene_llm_ros.geometry.images import shared_pixels
from scene_llm_ros.perception.proposals import Proposal

CONFIDENT = 0.9  # a detector's score
SUPPORT_IOU = 0.5
SEEN_SHARE = 0.2  # of a segment must be in another keyframe's view for that to have a say


@dataclass(frozen=True)
class Ballot:
    """One keyframe's segments, carried to the keyframe that is being decided."""

    segments: list[Proposal]
    known: np.ndarray
    """The pixels that it shows too."""


def consensus(own: list[Proposal], others: list[Ballot]) -> list[Proposal]:
    """Twice its support less one is a segment's gain, and no two supporters are both chosen.

    A keyframe's segments do not overlap, so supporters come in twos and threes, and taking the
    best first solves DEVA's integer programme. Of those, the keyframe's own is preferred, since
    flow has not blurred it. Keyframes are far apart, so a confident detection needs no support.
    """
    if not others:
        return [segment for segment in own if is_confident(segment)]
    ballots = [Ballot(own, np.ones_like(others[0].known)), *others]
    segments = [segment for ballot in ballots for segment in ballot.segments]
    starts = np.cumsum([0, *(len(ballot.segments) for ballot in ballots)])
    support = np.zeros((len(segments), len(segments)))
    for one, two in combinations(range(len(ballots)), 2):
        block = np.s_[starts[one] : starts[one + 1], starts[two] : starts[two + 1]]
        support[block] = _ious(ballots[one], ballots[two])
    support = (support + support.T) * (support + support.T > SUPPORT_IOU)
    gains = 2 * support.sum(axis=1) - 1
    chosen: list[int] = []
    for index in sorted(range(len(segments)), key=lambda n: (n >= len(own), -gains[n])):
        wanted = gains[index] > 0 or (index < len(own) and is_confident(own[index]))
        if wanted and not support[index, chosen].any():
            chosen.append(index)
    return [segments[index] for index in chosen]


def is_confident(segment: Proposal) -> bool:
    return segment.detector_label is not None and segment.confidence >= CONFIDENT


def _ious(first: Ballot, second: Ballot) -> np.ndarray:
    """Within what both keyframes show."""
    masks = [[segment.mask for segment in ballot.segments] for ballot in (first, second)]
    shared = shared_pixels(*masks)
    ones, twos = (
        np.array([max(np.count_nonzero(m & ballot.known), SEEN_SHARE * m.sum()) for m in own])
        for own, ballot in zip(masks, (second, first), strict=True)
    )
    return shared / (ones[:, None] + twos - shared)
