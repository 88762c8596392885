"""What depth alone says about a reduced frame: its edges, its floor and its walls."""

from dataclasses import dataclass

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.sensors.frame import NORMAL_REACH_PX, Frame, depth_tolerance_m

ALIGNED_COSINE = 0.9  # normals within 26 degrees are taken as one direction
AREA_CELL_M = 0.04
MIN_FLOOR_M2 = 0.1
SURE_FLOOR_M2 = 2.5  # larger than a table top, so it is the floor at whatever height
SAME_LEVEL_M = 0.12  # drift and a tilted pose change a floor's height by up to this
MIN_TOP_SHARE = 0.008  # of the image
MAX_ON_TOP_M = 0.3  # the greatest height of a small object above a table top
WALL_TRIES = 4
MIN_WALL_SHARE = 0.04  # of the image
MIN_WALL_LENGTH_M, MIN_WALL_HEIGHT_M = 1.0, 0.7
MIN_WALL_TOP_M = 1.3  # above the floor: higher than counters and sofa backs
BEHIND_WALL_M = 0.2
# This many pixels, relative to the wall's, may be seen behind it through openings.
MAX_BEHIND_SHARE = 0.15


@dataclass(frozen=True, eq=False)
class Surfaces:
    floor_height_m: float | None
    floor: np.ndarray
    """The pixels on the floor."""
    walls: list[np.ndarray]
    """The pixels in each wall's plane, whatever hangs flat on it included."""


def find_surfaces(frame: Frame, known_floor_m: float | None) -> Surfaces:
    normals = frame.normals
    height_m = _floor_height(frame, frame.points[normals[..., 2] > ALIGNED_COSINE], known_floor_m)
    floor = np.zeros_like(frame.valid)
    if height_m is not None:
        floor = frame.valid & (frame.points[..., 2] < height_m + 0.02 + 0.012 * frame.depth_m)
    return Surfaces(height_m, floor, _walls(frame, normals, height_m or 0.0))


def depth_edges(frame: Frame) -> np.ndarray:
    """Pixels at a jump in depth, where a reading may belong to either side or to neither."""
    kernel = np.ones((3, 3), np.uint8)
    farthest = cv2.dilate(frame.depth_m, kernel)
    nearest = cv2.erode(np.where(frame.valid, frame.depth_m, np.float32(1e3)), kernel)
    return frame.valid & (farthest - nearest > 1.5 * depth_tolerance_m(frame.depth_m))


def on_tops(frame: Frame) -> np.ndarray:
    """The pixels of small things that stand on a table top, or on any raised level surface."""
    # At a depth edge the normal is perpendicular to the ray, and would join a top to the floor.
    level = (frame.normals[..., 2] > ALIGNED_COSINE) & ~grown(depth_edges(frame), NORMAL_REACH_PX)
    heights_m, things = frame.points[..., 2], np.zeros_like(level)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(level.view(np.uint8))
    for label in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > MIN_TOP_SHARE * level.size) + 1:
        top = frame.points[labels == label]
        top_m = np.median(top[:, 2])
        corner = top[:, :2].min(axis=0)
        outline = cv2.convexHull(((top[:, :2] - corner) / AREA_CELL_M).astype(np.int32))
        plan = cv2.fillConvexPoly(
            np.zeros(outline.max(axis=(0, 1))[::-1] + 2, np.uint8), outline, 1
        )
        cells = ((frame.points[..., :2] - corner) // AREA_CELL_M).astype(int)
        cells = np.clip(cells, -1, np.array(plan.shape[::-1]) - 1)
        over = frame.valid & plan[cells[..., 1], cells[..., 0]].view(bool)
        rise_m = heights_m - top_m
        things |= over & (rise_m > depth_tolerance_m(frame.depth_m) / 2) & (rise_m < MAX_ON_TOP_M)
    return things & (heights_m > np.quantile(heights_m[frame.valid], 0.01) + 2 * SAME_LEVEL_M)


def surface_samples(frame: Frame, count: int) -> tuple[np.ndarray, np.ndarray]:
    """At most `count` points from all over the view, with normals. Few are on level ground."""
    normals = frame.normals
    usable = np.isfinite(normals[..., 2]) & ~grown(depth_edges(frame), NORMAL_REACH_PX)
    points, normals = frame.points[usable], normals[usable]
    worth = np.random.default_rng(0).random(len(points)) * (1 + 4 * np.abs(normals[:, 2]))
    chosen = np.argsort(worth)[:count]
    return points[chosen], normals[chosen]


def _floor_height(frame: Frame, level: np.ndarray, known_m: float | None) -> float | None:
    """The lowest level surface, if it is where the floor should be or too large for furniture."""
    lowest = level[level[:, 2] < np.quantile(frame.points[frame.valid, 2], 0.01) + SAME_LEVEL_M]
    if (area_m2 := _area_m2(lowest)) < MIN_FLOOR_M2:
        return known_m
    height_m = float(np.median(lowest[:, 2]))
    if _area_m2(level[level[:, 2] > height_m + MAX_ON_TOP_M]) > 2 * MIN_FLOOR_M2:
        # Furniture stands on it, and hides some of it.
        area_m2 = cv2.contourArea(cv2.convexHull((lowest - lowest[0])[:, :2].astype(np.float32)))
    expected = abs(height_m - (known_m or 0.0)) < SAME_LEVEL_M
    sure = area_m2 >= SURE_FLOOR_M2 and (known_m is None or height_m < known_m)
    return height_m if expected or sure else known_m


def _area_m2(points: np.ndarray) -> float:
    return len(np.unique(cell_keys(np.floor(points / AREA_CELL_M) * [1, 1, 0]))) * AREA_CELL_M**2


def _walls(frame: Frame, normals: np.ndarray, floor_m: float) -> list[np.ndarray]:
    walls = []
    left = np.abs(normals[..., 2]) < 0.35
    xy, heights_m = frame.points[..., :2], frame.points[..., 2] - floor_m
    for _ in range(WALL_TRIES):
        if left.mean() < MIN_WALL_SHARE:
            break
        origin, normal = _commonest_plane(xy[left], normals[left][:, :2])
        offsets_m = _along(xy, normal) - origin @ normal
        plane = frame.valid & (np.abs(offsets_m) < depth_tolerance_m(frame.depth_m))
        face = plane & left & (_along(normals, normal) > ALIGNED_COSINE)
        left &= ~plane
        if face.mean() < MIN_WALL_SHARE:
            continue
        along_m = _along(xy, np.array([-normal[1], normal[0]]))
        start, end = np.quantile(along_m[face], [0.01, 0.99])
        bottom, top = np.quantile(heights_m[face], [0.01, 0.99])
        span = frame.valid & (along_m > start) & (along_m < end)
        behind = np.count_nonzero(span & (offsets_m < -BEHIND_WALL_M))
        large = end - start >= MIN_WALL_LENGTH_M and top - bottom >= MIN_WALL_HEIGHT_M
        if large and top >= MIN_WALL_TOP_M and behind <= MAX_BEHIND_SHARE * face.sum():
            walls.append(plane & span)
    return walls


def _along(vectors: np.ndarray, level: np.ndarray) -> np.ndarray:
    return vectors[..., 0] * level[0] + vectors[..., 1] * level[1]


def _commonest_plane(xy: np.ndarray, normals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A point on the vertical plane that holds most of these points, and its horizontal normal."""
    votes, edges = np.histogram(np.arctan2(normals[:, 1], normals[:, 0]), 36, (-np.pi, np.pi))
    angle = edges[(votes + np.roll(votes, 1)).argmax()]
    facing = normals @ (np.cos(angle), np.sin(angle)) > 0.8
    normal, xy = normals[facing].mean(axis=0), xy[facing]
    normal /= np.linalg.norm(normal)
    offsets_m = xy @ normal
    bins = ((offsets_m - offsets_m.min()) / 0.1).astype(int)
    inliers = xy[np.abs(bins - np.bincount(bins).argmax()) <= 1]
    origin = inliers.mean(axis=0)
    fitted = np.linalg.eigh((inliers - origin).T @ (inliers - origin))[1][:, 0]
    agreement = fitted @ normal
    return origin, np.sign(agreement) * fitted if abs(agreement) > ALIGNED_COSINE else normal
