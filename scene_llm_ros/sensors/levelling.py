"""Finding which way is up from depth alone, where no pose says so."""

import logging
import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.sensors.frame import Frame

RANGE_M = 6.0
SAMPLES = 4000
CANDIDATES = 300
PARALLEL = math.cos(math.radians(12))
SQUARE = math.sin(math.radians(12))
MIN_LEVEL_SHARE = 0.04  # this share of the view must be horizontal
MAX_ROLL = 0.5  # the sine of the largest roll angle
MIN_TOP = -0.25  # the cosine between up and the top of the picture: a little past straight down
MIN_HEIGHT_M = 0.15  # the least height of a camera above a floor. The side of a bin can be nearer
BETWEEN_LEVELS_M = 0.1

log = logging.getLogger(__name__)


def find_up(frames: Iterable[Frame]) -> np.ndarray:
    """The normal of the floor and the table tops, in the frames' own world.

    Depth cannot tell a floor from a wall, so the camera is assumed to be roughly upright.
    """
    seen = [_surfaces(frame.reduced(RANGE_M)) for frame in frames]
    normals, tops, possible = (np.concatenate(part) for part in zip(*seen, strict=True))
    step = max(len(normals) // SAMPLES, 1)
    normals, tops, possible = normals[::step], tops[::step], possible[::step]
    chosen = slice(None, None, max(len(normals) // CANDIDATES, 1))
    votes = (normals[chosen] @ normals.T > PARALLEL) & possible
    shares = votes.sum(axis=1) / max(len(normals), 1)
    if not (shares >= MIN_LEVEL_SHARE).any():
        raise InputError(
            "No floor or table top is in view, so nothing says which way is up. Tilt the camera "
            "down, or give its pose."
        )
    topness = votes @ tops / np.maximum(votes.sum(axis=1), 1)
    up = normals[chosen][np.argmax((shares >= MIN_LEVEL_SHARE) * shares * 50**topness)]
    for _ in range(5):  # refine: horizontal surfaces have normals along up, and walls across it
        level, upright = normals[normals @ up > PARALLEL], normals[np.abs(normals @ up) < SQUARE]
        fitted = np.linalg.eigh(level.T @ level - upright.T @ upright)[1][:, -1]
        up = fitted * np.sign(fitted @ up)
    return up


def fixed_pose(frame: Frame) -> np.ndarray:
    """`map_from_camera` for a map whose origin is below the camera, on the lowest level surface in
    view, and whose x is ahead. The frame's own pose is not used."""
    frame = replace(frame, map_from_camera=np.eye(4))
    up, pose = find_up([frame]), np.eye(4)
    ahead = np.cross(up, (1, 0, 0))
    ahead /= np.linalg.norm(ahead)
    pose[:3, :3] = ahead, np.cross(up, ahead), up
    reduced = frame.reduced(RANGE_M)
    heights_m = reduced.points[reduced.normals @ up > PARALLEL] @ up
    lowest = heights_m < np.quantile(heights_m, 0.03) + BETWEEN_LEVELS_M
    pose[2, 3] = -np.median(heights_m[lowest])
    text = "The camera is fixed %.2f m above the lowest level surface, and looks %.0f degrees down"
    log.info(text, pose[2, 3], -math.degrees(math.asin(np.clip(up[2], -1, 1))))
    return pose


def _surfaces(frame: Frame) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Normals, how much each faces the top of the picture, and whether it could be a floor's."""
    known = np.isfinite(frame.normals[..., 0])
    normals, (right, down, _, eye) = frame.normals[known].astype(float), frame.map_from_camera[:3].T
    heights_m, tops = ((eye - frame.points[known]) * normals).sum(axis=1), -normals @ down
    upright = (tops > MIN_TOP) & (np.abs(normals @ right) < MAX_ROLL)
    return normals, tops, upright & (heights_m > MIN_HEIGHT_M)
