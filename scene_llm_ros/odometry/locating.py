"""Where a view is beside one keyframe, and whether to believe it."""

import math
from collections.abc import Sequence

import numpy as np

from scene_llm_ros.geometry.poses import inverse, turn_between
from scene_llm_ros.odometry.matching import INLIER_RAD, NO_MATCHES, consensus, match
from scene_llm_ros.odometry.registration import Fit, register
from scene_llm_ros.odometry.view import Samples, View

LOOK_AHEAD_M = 2.0  # the range at which a turn is converted to a displacement
EXPECTED_M = 0.08  # a fit this near the guess has not slipped to the next tile or slat
SURE_M, MAX_DOUBT_M = 0.01, 0.05
ENOUGH_INLIERS, MANY_INLIERS = 15, 25  # chance gives about six
# A keyframe may hold a person who has since left, so following allows more conflict than linking.
MAX_CONFLICT, LITTLE_CONFLICT = 0.3, 0.05
SIMILAR, ALIKE, SAME = 0.6, 0.8, 0.93  # correlations of brightness
INLIER_MERIT = 0.15  # twice the features are worth a tenth of the view
PART, MOST, ALL = 0.15, 0.6, 0.9  # shares of a view


def follow(key: Samples, view: View, guesses: Sequence[np.ndarray]) -> Fit | None:
    """From one frame to the next. Features are costly, so they are found only if there is doubt.

    The likeliest guess at `view_from_key` comes first.
    """
    fit = register(key, view, guesses[0], NO_MATCHES)
    is_expected = apart_m(fit.view_from_key, guesses[0]) < EXPECTED_M and fit.doubt_m < MAX_DOUBT_M
    if is_expected and _is_plain(fit) and fit.overlap > PART:
        return fit
    return _believed(best_fit(key, view, guesses), guesses[0])


def is_sure(fit: Fit) -> bool:
    by_features = fit.inliers >= MANY_INLIERS and fit.likeness > ALIKE and fit.agreement > MOST
    return by_features or (_is_plain(fit) and fit.doubt_m < SURE_M)


def is_whole(fit: Fit) -> bool:
    """The keyframe explains the view, so whatever doubt is left lies in the scene."""
    return _is_plain(fit) and fit.overlap > ALL


def _is_plain(fit: Fit) -> bool:
    return fit.agreement > ALL and fit.likeness > SAME


def _believed(fit: Fit | None, guess: np.ndarray) -> Fit | None:
    if fit is None or fit.doubt_m > MAX_DOUBT_M or fit.conflict > MAX_CONFLICT:
        return None
    is_dark = math.isnan(fit.likeness) and apart_m(fit.view_from_key, guess) < 2 * EXPECTED_M
    is_similar, is_alike = fit.likeness > SIMILAR, fit.likeness > ALIKE
    grounds = (
        fit.agreement > ALL and fit.overlap > MOST and (is_similar or is_dark),
        fit.likeness > SAME and fit.overlap > PART and fit.conflict < LITTLE_CONFLICT,
        fit.agreement > MOST
        and fit.overlap > 2 * PART
        and is_alike
        and fit.conflict < 2 * LITTLE_CONFLICT,
        fit.inliers >= ENOUGH_INLIERS and fit.overlap > PART / 2 and is_similar,
    )
    return fit if any(grounds) else None


def link(key: Samples, view: View, guess: np.ndarray | None) -> Fit | None:
    """To a place seen earlier. A false link bends the whole map, so all the evidence must agree."""
    fit = best_fit(key, view, [] if guess is None else [guess])
    if fit is None or fit.doubt_m > MAX_DOUBT_M or fit.conflict > LITTLE_CONFLICT:
        return None
    if not (fit.overlap > PART and fit.agreement > MOST and fit.likeness > ALIKE):
        return None
    is_expected = guess is not None and apart_m(fit.view_from_key, guess) < 4 * EXPECTED_M
    is_plain = fit.inliers >= ENOUGH_INLIERS or _is_plain(fit)
    return fit if fit.inliers >= MANY_INLIERS or (is_expected and is_plain) else None


def best_fit(key: Samples, view: View, guesses: Sequence[np.ndarray]) -> Fit | None:
    """Starts from the features' pose and from the guess, since features may all be on a person."""
    fits, matches = list[Fit](), match(key.features, view.features)
    left = matches
    while len(fits) < 2 and (pose := consensus(left)) is not None:
        own = left.errors_rad(pose) < INLIER_RAD
        fits.append(
            fit := register(key, view, pose, left.selected(own), own.sum() >= ENOUGH_INLIERS)
        )
        if fit.inliers >= MANY_INLIERS and _is_plain(fit):
            return fit
        left = left.selected(~own)
    for guess in guesses:
        fits.append(fit := register(key, view, guess, matches))
        if is_sure(fit):
            break
    return max(fits, key=_merit, default=None)


def apart_m(one: np.ndarray, other: np.ndarray) -> float:
    """How far two `view_from_key` disagree, a turn included."""
    shift_m = np.linalg.norm((one @ inverse(other))[:3, 3])
    return math.hypot(shift_m, LOOK_AHEAD_M * turn_between(one, other))


def _merit(fit: Fit) -> float:
    """Not by `agreement`: a fit that follows a walker has more of it, as nothing is then hidden."""
    likeness = float(np.nan_to_num(fit.likeness))
    return fit.overlap + likeness - fit.conflict + INLIER_MERIT * math.log1p(fit.inliers)
