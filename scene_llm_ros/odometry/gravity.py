"""Which way is up, and where the floor is, from an IMU or from the surfaces in view."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import ConvexHull

from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.odometry.keyframe import Keyframe

SAMPLES, CANDIDATES = 4000, 100
NEAR_RAD = math.radians(12)  # a normal this near to up is a level surface's
# Depth cannot tell a floor from a wall. But people hold a camera upright, and look down with it.
USUAL_UP = np.array([0.0, -math.cos(math.radians(30)), -math.sin(math.radians(30))])
LEVEL_SHARE = 0.03  # less of the view may be chance
BELOW_M = 0.15, 2.2  # how far under a camera a floor or a table top is
TABLE_RANGE_M = 1.2  # a plane that fills the view from nearer than this is more likely a table top
LEVEL_BONUS, TABLE_BONUS = 0.15, 0.45  # as differences of the cosine to `USUAL_UP`
CLEAR_MARGIN = 0.15
MIN_FLOOR_POINTS = 15
SAME_LEVEL_M = 0.1
FLOOR_DROP_M = 1.0  # a hand-held camera is more than this above a floor, and less above a table
FLOOR_AREA_M2 = 2.5  # larger than a table top
TABLE_HEIGHT_M, HAND_HEIGHT_M = 0.75, 1.3


class Level(NamedTuple):
    map_from_segment: np.ndarray
    """The map has z up, its origin on the floor under the first keyframe, and x as near to
    ahead of that as the walls allow."""
    is_clear: bool
    """No other direction is nearly as likely to be up."""
    is_measured: bool
    """An IMU or a level surface gave it, and not only walls and how cameras are held."""
    height_from: str


def find_level(keyframes: Sequence[Keyframe]) -> Level:
    points, normals, rays = _surfaces(keyframes)
    turns = np.array([key.pose[:3, :3] for key in keyframes])
    felt = sum(key.pose[:3, :3] @ key.felt_up for key in keyframes)
    if is_felt := bool(np.any(felt)):
        up, is_clear = unit(np.asarray(felt)), True
    else:
        up, is_clear = _likeliest_up(normals, -(rays * normals).sum(axis=1), turns)
    up = _refined(up, normals)
    is_level = (normals @ up > math.cos(NEAR_RAD)) & (rays @ up < -BELOW_M[0])
    first, pose = keyframes[0].pose, np.eye(4)
    ahead = np.cross(up, first[:3, 0])
    ahead = unit(ahead if ahead @ ahead > 0.5 else first[:3, 2] - up * (up @ first[:3, 2]))
    ahead = _along_walls(ahead, up, normals)
    pose[:3, :3] = ahead, np.cross(up, ahead), up
    pose[:3, 3] = -pose[:3, :3] @ first[:3, 3]
    eye_m = float(np.median([(pose @ key.pose)[2, 3] for key in keyframes]))
    floor_m, height_from = _floor(transformed(pose, points), is_level, eye_m)
    pose[2, 3] -= floor_m
    return Level(pose, is_clear, is_felt or bool(is_level.mean() > LEVEL_SHARE), height_from)


def seen_up(key: Keyframe) -> np.ndarray:
    """Up in the optical frame of a keyframe in the map, by its level surfaces. 0 if it has few."""
    up, normals = key.pose[2, :3], key.samples.normals
    for _ in range(3):
        level = normals[normals @ up > math.cos(NEAR_RAD)]
        if len(level) <= 4 * LEVEL_SHARE * len(normals):
            return np.zeros(3)
        up = unit(np.median(level, axis=0))
    return up


def _surfaces(keyframes: Sequence[Keyframe]) -> tuple[np.ndarray, ...]:
    """Points, their normals, and the rays that they were seen along."""
    step = sum(len(key.samples.points) for key in keyframes) // SAMPLES + 1
    parts = []
    for key in keyframes:
        turn, own = key.pose[:3, :3].T, key.samples
        rays = own.points[::step] @ turn
        parts.append((rays + key.pose[:3, 3], own.normals[::step] @ turn, rays))
    return tuple(np.concatenate(part) for part in zip(*parts, strict=True))


def _likeliest_up(
    normals: np.ndarray, heights_m: np.ndarray, turns: np.ndarray
) -> tuple[np.ndarray, bool]:
    """Up is a surface's normal, or runs along one wall or two."""
    usual, some = (turns @ USUAL_UP).mean(axis=0), normals[:: len(normals) // CANDIDATES + 1]
    corners = np.cross(some, np.roll(some, 1, axis=0))
    corners = corners[np.linalg.norm(corners, axis=1) > 0.5]
    ups = unit(np.vstack([some, corners, -corners, usual - some * (some @ usual)[:, None]]))
    cosines = ups @ normals.T
    is_level = cosines > math.cos(NEAR_RAD)
    is_square = (np.abs(cosines) < math.sin(NEAR_RAD)) | (np.abs(cosines) > math.cos(NEAR_RAD))
    below = (is_level & (heights_m > BELOW_M[0]) & (heights_m < BELOW_M[1])).mean(axis=1)
    fills = (is_level & (heights_m < TABLE_RANGE_M)).mean(axis=1) > 0.5
    bonus = np.maximum(LEVEL_BONUS * (below > LEVEL_SHARE), TABLE_BONUS * fills)
    # A camera pans about the vertical, so that alone keeps its direction in the picture.
    steadiness = np.linalg.norm(ups @ turns.mean(axis=0), axis=1)
    scores = ups @ usual + bonus + steadiness + 2 * is_square.mean(axis=1)
    up = ups[scores.argmax()]
    rival = scores[ups @ up < math.sqrt(0.5)].max(initial=-np.inf)
    return up, bool(scores.max() - rival > CLEAR_MARGIN)


def _refined(up: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """Level surfaces have normals along up, and walls across it. What they leave open is kept."""
    for near_rad in NEAR_RAD * np.array([1, 1, 0.7, 0.5, 0.3]):  # which sheds rounded corners
        level = normals[normals @ up > math.cos(near_rad)]
        upright = normals[np.abs(normals @ up) < math.sin(near_rad)]
        kept = LEVEL_SHARE * len(normals) * np.outer(up, up)
        fitted = np.linalg.eigh(level.T @ level - upright.T @ upright + kept)[1][:, -1]
        up = fitted * np.sign(fitted @ up)
    return up


def _along_walls(ahead: np.ndarray, up: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """Turned by up to 45 degrees, since boxes along the map's axes fit a room only if those do."""
    left, upright = np.cross(up, ahead), normals[np.abs(normals @ up) < math.sin(NEAR_RAD)]
    # At four times their angles, the normals of a room's four sides point the same way.
    total = np.exp(4j * np.arctan2(upright @ left, upright @ ahead)).sum()
    turn_rad = np.angle(total) / 4 * (abs(total) > LEVEL_SHARE * len(normals))
    return ahead * math.cos(turn_rad) + left * math.sin(turn_rad)


def _floor(points: np.ndarray, is_level: np.ndarray, eye_m: float) -> tuple[float, str]:
    """The floor's height, and what that comes from."""
    bottom_m, level = float(np.quantile(points[:, 2], 0.005)), points[is_level]
    if len(level) >= MIN_FLOOR_POINTS:
        low_m = np.sort(level[:, 2])[max(MIN_FLOOR_POINTS // 2, len(level) // 50)]
        lowest = level[np.abs(level[:, 2] - low_m) < SAME_LEVEL_M]
        height_m = float(np.median(lowest[:, 2]))
        area_m2 = ConvexHull(lowest[:, :2], qhull_options="QJ").volume if len(lowest) > 3 else 0
        is_low = eye_m - height_m > FLOOR_DROP_M or area_m2 > FLOOR_AREA_M2
        if is_low and height_m - bottom_m < 2 * SAME_LEVEL_M:
            return height_m, "the floor"
        if not is_low and height_m - bottom_m < TABLE_HEIGHT_M + SAME_LEVEL_M:
            return height_m - TABLE_HEIGHT_M, f"a table top, taken to be {TABLE_HEIGHT_M} m high"
    return min(eye_m - HAND_HEIGHT_M, bottom_m), "a guess, as no floor or table top is in view"
