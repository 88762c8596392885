"""Registering a keyframe to a view, by its surfaces, its brightness and its features at once.

Each covers for the others: surfaces hold in the dark and in blur, brightness along a flat wall, and
features across a wide step.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.odometry.matching import INLIER_RAD, Matches
from scene_llm_ros.odometry.view import NEAREST_M, Samples, View
from scene_llm_ros.sensors.frame import depth_tolerance_m

# For each of the view's blurs: how much the noise is overstated, and the most steps.
SCHEDULE = ((8.0, 6), (3.0, 4), (1.0, 4))
SETTLED = 1e-3  # a smaller step, in metres and radians, ends a level
FEATURE_NOISE_RAD = 0.004
BRIGHTNESS_NOISE = 6.0  # grey levels
# Neighbouring readings share their errors, so each counts as this much of an independent one.
SURFACE_WEIGHT, EDGE_WEIGHT = 0.1, 0.1
DAMPING = 25.0  # where nothing holds the pose, a step stays within about 0.2 m or radians
NORMAL_NOISE_RAD = 0.06  # by which a blank wall seems to hold a pose that slides along it
SLIP_M = 4.0  # so a fit that leaves a fifth of each unexplained may be 16 cm off
MIN_POINTS = 30
CELL_PX = 12  # the view is divided into cells this wide, to see how much of it is explained

Rows = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]
"""Points, the gradient of an error at each, those errors, and their weights."""


@dataclass(frozen=True, eq=False)
class Fit:
    view_from_key: np.ndarray
    information: np.ndarray
    """6x6, of a shift and then a turn in the view's frame."""
    overlap: float
    """The share of the keyframe that the view confirms, or of the view, whichever is less."""
    agreement: float
    """Of the keyframe's points that meet a reading, the share that are at it."""
    conflict: float
    """The share of them that the view sees through. One that is hidden is no conflict."""
    likeness: float
    """The correlation of brightness, where it is in plain view. NaN if there is none to compare."""
    inliers: int
    doubt_m: float
    """The standard deviation of the position, in the direction that is least held."""

    @property
    def slip_m(self) -> float:
        """How far off the pose may be because the fit has followed a person and not the room. Depth
        and brightness are then both partly unexplained."""
        return SLIP_M * (1 - self.agreement) * (1 - float(np.nan_to_num(self.likeness, nan=0.5)))


def register(
    key: Samples, view: View, guess: np.ndarray, matches: Matches, is_near: bool = False
) -> Fit:
    """A guess that `is_near` skips the coarsest level, at which a person could pull it away."""
    pose, information = guess, np.eye(6)
    for level, (slack, steps) in list(enumerate(SCHEDULE))[int(is_near) :]:
        for _ in range(steps):
            terms = (
                _surface_rows(key, view, pose, slack),
                _edge_rows(key, view, pose, level, slack),
                _feature_rows(matches, pose, slack),
            )
            points, gradients, errors, weights = map(np.concatenate, zip(*terms, strict=True))
            jacobian = np.hstack([gradients, _cross(points, gradients)])
            weighted = jacobian.T * weights
            information = weighted @ jacobian + DAMPING * np.eye(6)
            step = -np.linalg.solve(information, weighted @ errors)
            pose = motion(step) @ pose
            if np.abs(step).max() < SETTLED * slack:
                break
    inliers = int((matches.errors_rad(pose) < INLIER_RAD).sum())
    held = 1 / np.linalg.eigvalsh(np.linalg.inv(information)[:3, :3])[-1]
    doubt_m = max(held - NORMAL_NOISE_RAD**2 * terms[0][3].sum(), DAMPING) ** -0.5
    shares = _depth_shares(key, view, pose)
    return Fit(pose, information, *shares, _likeness(key, view, pose), inliers, doubt_m)


def motion(step: np.ndarray) -> np.ndarray:
    """From a shift and a rotation vector."""
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = cv2.Rodrigues(step[3:])[0], step[:3]
    return pose


def meet(
    points: np.ndarray, camera: Camera, depth_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each point's column and row, and the reading there, which is 0 outside the view."""
    z = np.maximum(points[:, 2], NEAREST_M)
    columns = (points[:, 0] / z * camera.fx + camera.cx).astype(np.float32)
    rows = (points[:, 1] / z * camera.fy + camera.cy).astype(np.float32)
    if not len(points):
        return columns, rows, z
    read_m = cv2.remap(depth_m, columns[None], rows[None], cv2.INTER_NEAREST)[0]
    return columns, rows, read_m * (points[:, 2] > NEAREST_M)


def _surface_rows(key: Samples, view: View, pose: np.ndarray, slack: float) -> Rows:
    points, normals = transformed(pose, key.points), key.normals @ pose[:3, :3].T
    read_m, z = meet(points, view.camera, view.depth_m)[2], np.maximum(points[:, 2], NEAREST_M)
    heights_m = np.einsum("ij,ij->i", points, normals)
    errors_m, noise_m = heights_m * (1 - read_m / z), slack * (0.006 + 0.003 * z**2)
    usable = (read_m > 0) & (heights_m < 0) & (np.abs(read_m - z) < 8 * noise_m)
    return points, normals, errors_m, SURFACE_WEIGHT * usable * _robust(errors_m, noise_m)


def _shading(
    key: Samples, view: View, pose: np.ndarray, level: int, slack: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The edge points that are in plain view, their brightness, and the view's shading there."""
    points, camera = transformed(pose, key.edges), view.camera
    columns, rows, read_m = meet(points, view.camera, view.depth_m)
    z = points[:, 2]
    inside = (columns > 1) & (columns < camera.width - 2) & (rows > 1) & (rows < camera.height - 2)
    is_hidden = (read_m > 0) & (read_m < z - 2 * slack * depth_tolerance_m(z))
    kept = inside & (z > NEAREST_M) & ~is_hidden
    if kept.sum() < MIN_POINTS:
        return points[:0], z[:0], points[:0]
    seen = cv2.remap(view.shading[level], columns[None, kept], rows[None, kept], cv2.INTER_LINEAR)
    return points[kept], key.brightness[level, kept], seen[0]


def _edge_rows(key: Samples, view: View, pose: np.ndarray, level: int, slack: float) -> Rows:
    points, own, seen = _shading(key, view, pose, level, slack)
    if not len(points):
        return points, points, own, own
    own, now = own - own.mean(), seen[:, 0] - seen[:, 0].mean()  # the exposure may have changed
    errors = now - own * np.sqrt((now @ now + 1) / (own @ own + 1))
    gradients = _through_lens(points, seen[:, 1] * view.camera.fx, seen[:, 2] * view.camera.fy)
    return points, gradients, errors, EDGE_WEIGHT * _robust(errors, BRIGHTNESS_NOISE * slack**0.5)


def _feature_rows(matches: Matches, pose: np.ndarray, slack: float) -> Rows:
    points = transformed(pose, matches.points)
    points[:, 2] = np.maximum(points[:, 2], NEAREST_M)
    errors = points[:, :2] / points[:, 2:] - matches.rays
    weights = _robust(np.hypot(*errors.T), FEATURE_NOISE_RAD * slack**0.5)
    gradients = np.vstack([_through_lens(points, 1, 0), _through_lens(points, 0, 1)])
    return np.vstack([points, points]), gradients, errors.T.ravel(), np.tile(weights, 2)


def _through_lens(
    points: np.ndarray, across: np.ndarray | float, down: np.ndarray | float
) -> np.ndarray:
    """The gradient by a point, of what has these gradients by x over z and y over z."""
    x, y, z = points.T
    return np.column_stack([across / z, down / z, -(across * x + down * y) / z**2])


def _robust(errors: np.ndarray, noise: np.ndarray | float) -> np.ndarray:
    """Geman and McClure's weights, by which what has moved has no pull."""
    return 1 / (noise + errors**2 / (4 * noise)) ** 2


def _cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a[:, [1, 2, 0]] * b[:, [2, 0, 1]] - a[:, [2, 0, 1]] * b[:, [1, 2, 0]]


def _depth_shares(key: Samples, view: View, pose: np.ndarray) -> tuple[float, float, float]:
    points = transformed(pose, key.points)
    still_m = view.depth_m * ~view.moving
    columns, rows, read_m = meet(points, view.camera, still_m)
    met, beyond = read_m > 0, (read_m - points[:, 2]) / depth_tolerance_m(np.abs(points[:, 2]))
    agreed = met & (np.abs(beyond) < 1)
    if agreed.sum() < MIN_POINTS:
        return 0.0, 0.0, 1.0
    cells = np.unique(rows[agreed] // CELL_PX * view.camera.width + columns[agreed] // CELL_PX)
    covered = len(cells) * CELL_PX**2 / np.count_nonzero(still_m)
    conflict = (met & (beyond > 2)).sum() / met.sum()
    return min(float(agreed.mean()), covered), float(agreed.sum() / met.sum()), float(conflict)


def _likeness(key: Samples, view: View, pose: np.ndarray) -> float:
    _, own, seen = _shading(key, view, pose, -1, 1.0)
    if not len(own) or seen[:, 0].std() < BRIGHTNESS_NOISE / 2:
        return np.nan
    own, now = own - own.mean(), seen[:, 0] - seen[:, 0].mean()
    return float(own @ now / np.sqrt((own @ own + 1) * (now @ now + 1)))
