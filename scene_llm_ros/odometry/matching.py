"""Matching features: a pose that needs no guess, and the keyframes that a view resembles."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.odometry.view import Features

RATIO = 0.85  # a match is this much nearer than the second best
INLIER_RAD = 0.012  # about six pixels of a 640x480 picture, which allows for a rolling shutter
MIN_MATCHES = 6
TRIALS = 300
STRONGEST = 150  # the features of each picture that vote for a place
ALIKE = 0.9  # the least cosine between two descriptors of one point


class Matches(NamedTuple):
    points: np.ndarray
    """(N, 3), in the keyframe."""
    rays: np.ndarray
    """(N, 2), in the view."""

    def errors_rad(self, view_from_key: np.ndarray) -> np.ndarray:
        seen = self.points @ view_from_key[:3, :3].T + view_from_key[:3, 3]
        return np.linalg.norm(seen[:, :2] / np.maximum(seen[:, 2:], 1e-3) - self.rays, axis=1)

    def selected(self, kept: np.ndarray) -> "Matches":
        return Matches(self.points[kept], self.rays[kept])


NO_MATCHES = Matches(np.zeros((0, 3)), np.zeros((0, 2)))


def match(key: Features, view: Features) -> Matches:
    """Pairs that are each other's nearest, and clearly so."""
    if min(len(key.rays), len(view.rays)) < MIN_MATCHES:
        return NO_MATCHES
    cosines, rows = key.descriptors @ view.descriptors.T, np.arange(len(key.rays))
    nearest = cosines.argmax(axis=1)
    best, is_mutual = cosines[rows, nearest], cosines.argmax(axis=0)[nearest] == rows
    cosines[rows, nearest] = -1
    kept = is_mutual & (1 - best < RATIO**2 * (1 - cosines.max(axis=1)))
    return Matches(key.points[kept], view.rays[nearest[kept]])


def consensus(matches: Matches) -> np.ndarray | None:
    """The `view_from_key` that most matches agree on."""
    if len(matches.rays) < MIN_MATCHES:
        return None
    is_found, turn, shift, inliers = cv2.solvePnPRansac(
        *matches,
        np.eye(3),
        None,
        iterationsCount=TRIALS,
        reprojectionError=INLIER_RAD,
        flags=cv2.SOLVEPNP_AP3P,
    )
    if not is_found or len(inliers) < MIN_MATCHES or not np.isfinite([turn, shift]).all():
        return None
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = cv2.Rodrigues(turn)[0], shift.ravel()
    return pose


def votes(view: Features, keys: Sequence[Features]) -> np.ndarray:
    """How much of the view each keyframe explains better than the usual keyframe does."""
    wanted = view.descriptors[:STRONGEST].T
    best = np.array([(k.descriptors[:STRONGEST] @ wanted).max(axis=0, initial=0) for k in keys])
    return np.maximum(best - np.maximum(np.quantile(best, 0.25, axis=0), ALIKE), 0).sum(axis=1)
