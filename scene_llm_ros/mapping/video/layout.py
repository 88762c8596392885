"""Telling look-alikes apart by where they stand among their neighbours.

Things keep their layout from whichever side a camera looks. A picture gives each thing's direction
well, and its range roughly. Two pictures' layouts differ by a turn, which the headings give
roughly, and by a shift, which any one pair of things fixes.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.transform import Rotation
from scipy.special import log_softmax

from scene_llm_ros.mapping.video.heading import PITCH_RAD, on_image_plane

TOP_SHARE = 0.15  # of its height: a thing is placed near its top, which is seldom hidden
DROP_M = 0.5  # from a camera that is carried, down to a chair's back or a thing on a table
LEAST_DIP = 0.08  # the tangent of the least angle below the horizon that gives a range
CUT_WEIGHT = 0.9  # of that range, against the one from its size, if the image's edge cuts a thing
RANGE_ERROR, BEARING_ERROR = 0.25, 0.03  # of the range
CENTRE_ERROR = 0.25  # of its width, and twice that if a side of it is cut off
TURNS = np.radians(np.arange(0, 360, 15))
LEAST_TURN_ERROR_RAD = 0.25
MOST_SHIFTS = 40
# In log-odds: the evidence of a pair that fits exactly, if the two may be one, or are known to be.
ALIKE, SAME = 3.0, 4.0
LEAST_PAIR = 1.0
# With the turn's log-probability, which is at most -0.9. So two pairs of look-alikes are too few.
LEAST_FIT = 5.2
MARGIN = 1.0  # over any fit that pairs one of the two otherwise


class Layout(NamedTuple):
    """Right, ahead and up from the camera, in metres."""

    places: np.ndarray
    """(N, 3)."""
    covariances: np.ndarray
    """(N, 3, 3)."""

    @classmethod
    def of(
        cls, boxes: Sequence[Sequence[int]], sizes_m: Sequence[float], shape: tuple[int, ...]
    ) -> "Layout":
        """From things' boxes in an image of that shape, and their usual longest sides."""
        corners = np.array(boxes).reshape(-1, 2, 2)
        low, high = (on_image_plane(corners[:, end], shape) for end in (0, 1))
        across, down = (low + (high - low) * (0.5, TOP_SHARE)).T
        rays = Rotation.from_rotvec([-PITCH_RAD, 0, 0]).apply(
            np.stack([across, np.ones_like(down), -down], axis=1)
        )
        is_cut = (corners[:, 0] == 0) | (corners[:, 1] == shape[::-1])
        by_size = np.array(sizes_m) / (high - low).max(axis=1)
        by_dip = DROP_M / np.maximum(-rays[:, 2], LEAST_DIP)
        has_dip = (-rays[:, 2] > LEAST_DIP) & (corners[:, 0, 1] > 0)
        weight = has_dip * np.where(is_cut.any(axis=1), CUT_WEIGHT, 0.5)
        depths_m = by_size ** (1 - weight) * by_dip**weight
        places = rays * depths_m[:, None]
        centre_m = CENTRE_ERROR * (high - low)[:, 0] * depths_m * (1 + is_cut[:, 0])
        spread = centre_m**2 + BEARING_ERROR**2 * (places**2).sum(axis=1)
        along = RANGE_ERROR**2 * places[:, :, None] * places[:, None]
        return cls(places, spread[:, None, None] * np.eye(3) + along)


def paired(
    here: Layout, there: Layout, evidence: np.ndarray, turn_rad: float, error_rad: float
) -> tuple[float, list[tuple[int, int]]]:
    """The best fit's log-odds, and the things that it surely shows to be one, as rows and columns.

    `evidence` is `SAME`, `ALIKE` or 0 for each pair. The camera of `here` is turned to the left of
    the other by about `turn_rad`.
    """
    rows, columns = np.nonzero(evidence)
    turns = Rotation.from_rotvec(np.outer(turn_rad + TURNS, (0, 0, 1))).as_matrix()
    error_rad = math.hypot(error_rad, LEAST_TURN_ERROR_RAD)
    priors = log_softmax(-0.5 * (np.minimum(TURNS, math.tau - TURNS) / error_rad) ** 2)
    shifts = there.places[columns] - np.einsum("tij,pj->tpi", turns, here.places[rows])
    turned = turns[:, None] @ here.covariances[rows] @ turns[:, None].swapaxes(2, 3)
    weights = np.linalg.inv(turned + there.covariances[columns])
    anchors = np.argsort(-evidence[rows, columns], kind="stable")[:MOST_SHIFTS]
    misfits = shifts[:, None] - shifts[:, anchors, None]
    squares = np.einsum("tapi,tpij,tapj->tap", misfits, weights, misfits, optimize=True)
    fits = np.zeros((len(TURNS) * len(anchors), *evidence.shape), np.float32)
    fits[:, rows, columns] = (evidence[rows, columns] - squares / 2).clip(0).reshape(len(fits), -1)
    return _agreed(fits, np.repeat(priors, len(anchors)))


def _agreed(fits: np.ndarray, priors: np.ndarray) -> tuple[float, list[tuple[int, int]]]:
    """The best fit's pairs, less those that a fit nearly as good disputes."""
    bounds = priors + np.minimum(fits.max(axis=1).sum(axis=1), fits.max(axis=2).sum(axis=1))
    found: list[tuple[float, list[tuple[int, int]]]] = []
    best = LEAST_FIT
    for index in np.argsort(-bounds, kind="stable"):
        if bounds[index] < best - MARGIN:
            break
        fit = fits[index]
        own = linear_sum_assignment(fit, maximize=True)
        pairs = [(int(r), int(c)) for r, c in zip(*own, strict=True) if fit[r, c] >= LEAST_PAIR]
        found.append((float(priors[index] + fit[own].sum()), pairs))
        best = max(best, found[-1][0])
    score, pairs = max(found, key=lambda fit: fit[0], default=(0.0, []))
    rivals = {pair for own, theirs in found if own > score - MARGIN for pair in theirs}
    sure = [(r, c) for r, c in pairs if not any((r == a) != (c == b) for a, b in rivals)]
    return score, sure if score > LEAST_FIT else []
