"""Rough poses of one scene in another, from things that look alike and stand alike."""

from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.geometry.registration import upright_fit
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.moving import viewpoint_pose

LEAST_LOOK = 0.55  # the least mean cosine for two things to be tried as one
CANDIDATES = 4  # for each thing
MAX_PAIRINGS = 200
MAX_GUESSES = 4
# Two visits put a thing's centre this far apart, since each sees other parts of it.
SLACK_M, SLACK_PER_RADIUS = 0.06, 0.4
MAX_TILT = 0.05  # the height that tilt adds per metre
LEAST_SHARE = 0.5  # of the best guess's support, for another to be tried


class Guess(NamedTuple):
    saved_from_today: np.ndarray
    slack_m: float
    """About how wrong it may be: centimetres among mugs, and more among sofas."""


def from_things(saved: Survey, today: Survey) -> list[Guess]:
    """The best first. Two pairings give a pose, and the others vote on it."""
    looks = today.looks @ saved.looks.T
    columns = np.argsort(-looks, axis=1)[:, :CANDIDATES]
    rows, columns = np.indices(columns.shape)[0].ravel(), columns.ravel()
    best = np.argsort(-looks[rows, columns])[:MAX_PAIRINGS]
    best = np.sort(best[looks[rows, columns][best] > LEAST_LOOK])
    rows, columns = rows[best], columns[best]
    here, there, worth = (
        today.centres[rows],
        saved.centres[columns],
        looks[rows, columns] - LEAST_LOOK,
    )
    slack_m = SLACK_M + SLACK_PER_RADIUS * np.maximum(today.radii_m[rows], saved.radii_m[columns])
    # On the floor's plane a point is a complex number, and a turn is a product.
    flat_here, flat_there = here[:, :2] @ (1, 1j), there[:, :2] @ (1, 1j)
    rise_m = there[:, 2] - here[:, 2]

    one, other = np.triu_indices(len(rows), 1)
    span_here, span_there = flat_here[other] - flat_here[one], flat_there[other] - flat_there[one]
    both_m = np.hypot(slack_m[one], slack_m[other])
    fits = (np.abs(np.abs(span_here) - np.abs(span_there)) < both_m) & (np.abs(span_here) > both_m)
    fits &= np.abs(rise_m[one] - rise_m[other]) < both_m + MAX_TILT * np.abs(span_here)
    fits &= columns[one] != columns[other]
    if not fits.any():
        return []
    one, other = one[fits, None], other[fits, None]
    turns = np.exp(1j * np.angle(span_there[fits] / span_here[fits]))[:, None]
    offsets = flat_here - (flat_here[one] + flat_here[other]) / 2
    misses = turns * offsets - (flat_there - (flat_there[one] + flat_there[other]) / 2)
    misses_m = np.hypot(np.abs(misses), rise_m - (rise_m[one] + rise_m[other]) / 2)
    votes = worth * np.maximum(1 - (misses_m / (slack_m + MAX_TILT * np.abs(offsets))) ** 2, 0)
    # Each of today's things votes once.
    support = np.maximum.reduceat(votes, np.unique(rows, return_index=True)[1], axis=1).sum(axis=1)

    guesses: list[Guess] = []
    least = LEAST_SHARE * support.max()
    while len(guesses) < MAX_GUESSES and support.max() > least:
        guess = upright_fit(here, there, votes[top := support.argmax()] / slack_m**2)
        agrees = np.linalg.norm(transformed(guess, here) - there, axis=1) < 2 * slack_m
        support[(agrees[one] & agrees[other])[:, 0]] = support[top] = 0
        guesses.append(Guess(guess, float(np.average(slack_m, weights=votes[top]))))
    return guesses


def from_cameras(saved: Survey, today: Survey) -> list[np.ndarray]:
    """`saved_from_today` if the frame is the same, or if the camera stands where it stood. These
    hold even if every thing has been moved."""
    guesses, then, now = [np.eye(4)], saved.scene, today.scene
    if then.depth_views and now.depth_views:
        first = now.depth_views[0].map_from_camera
        guesses.append(then.depth_views[-1].map_from_camera @ inverse(first))
    elif then.viewpoint and now.viewpoint:
        guesses.append(viewpoint_pose(then.viewpoint) @ inverse(viewpoint_pose(now.viewpoint)))
    return guesses
