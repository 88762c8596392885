"""Self-filtering: volumes, attached to the robot's TF frames, in which nothing is mapped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from scene_llm_ros.errors import SettingsError
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.images import enlarged, grown
from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.sensors.frame import GEOMETRY_SIDE_PX

FORMS = "FRAME RADIUS, FRAME FRAME RADIUS, or FRAME XMIN YMIN ZMIN XMAX YMAX ZMAX"
MAX_SIZE_M = 10.0
NEAREST_M = 0.02  # anything nearer to the lens than this is not projected
_GRID = np.array(list(product(np.linspace(0, 1, 9), repeat=3)))
_BALL = np.array([p for p in product((-1, -0.5, 0, 0.5, 1), repeat=3) if max(map(abs, p)) == 1])
_BALL /= np.linalg.norm(_BALL, axis=1, keepdims=True)

Poses = Callable[[str], np.ndarray]
"""Gives `camera_from_frame` for a frame's name."""
Placed = tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]
"""In the camera's frame: points all over a volume, and a test of whether points are in it."""


@dataclass(frozen=True)
class Rod:
    """A capsule of `radius_m` between two frames' origins. With one frame, a sphere."""

    start: str
    end: str
    radius_m: float

    def placed(self, poses: Poses) -> Placed:
        start = poses(self.start)[:3, 3]
        axis = poses(self.end)[:3, 3] - start

        def holds(points: np.ndarray) -> np.ndarray:
            along = np.clip((points - start) @ axis / max(axis @ axis, 1e-12), 0, 1)
            return np.linalg.norm(points - start - along[:, None] * axis, axis=1) <= self.radius_m

        centres = start + np.linspace(0, 1, 16)[:, None, None] * axis
        return (centres + self.radius_m * _BALL).reshape(-1, 3), holds


@dataclass(frozen=True)
class Block:
    frame: str
    low: tuple[float, ...]
    high: tuple[float, ...]

    def placed(self, poses: Poses) -> Placed:
        pose = poses(self.frame)

        def holds(points: np.ndarray) -> np.ndarray:
            own = transformed(inverse(pose), points)
            return np.all((own >= self.low) & (own <= self.high), axis=1)

        return transformed(pose, self.low + _GRID * np.subtract(self.high, self.low)), holds


def read_volumes(text: str) -> list[Rod | Block]:
    entries = (entry.strip() for entry in text.replace("\n", ";").split(";"))
    return [_volume(entry) for entry in entries if entry]


def _volume(entry: str) -> Rod | Block:
    words = entry.replace(",", " ").split()
    try:
        if len(words) == 7:
            numbers = tuple(map(float, words[1:]))
            low, high = numbers[:3], numbers[3:]
            if all(-MAX_SIZE_M < a < b < MAX_SIZE_M for a, b in zip(low, high, strict=True)):
                return Block(words[0], low, high)
        elif len(words) in (2, 3) and 0 < float(words[-1]) < MAX_SIZE_M:
            return Rod(words[0], words[-2], float(words[-1]))
    except ValueError:
        pass
    raise SettingsError(
        f"ignored_volumes has {entry!r}. Write each volume in metres as {FORMS}, with ; between."
    )


def ignored_pixels(volumes: Sequence[Placed], depth_m: np.ndarray, camera: Camera) -> np.ndarray:
    """The pixels with a reading inside a volume, and those with no reading that point at one: an
    arm is often nearer than the camera can measure."""
    step = -(-max(depth_m.shape) // GEOMETRY_SIDE_PX)
    coarse, coarse_m = camera.strided(step), depth_m[::step, ::step]
    points, ignored = coarse.unproject(coarse_m), np.zeros(coarse_m.shape, bool)
    for samples, holds in volumes:
        covered = _outline(samples, coarse)
        ignored[covered] |= (coarse_m[covered] == 0) | holds(points[covered])
    # The readings along an edge lie anywhere between the arm and what is behind it.
    return enlarged(grown(ignored, 2), (camera.width, camera.height))


def _outline(samples: np.ndarray, camera: Camera) -> np.ndarray:
    covered, ahead = np.zeros((camera.height, camera.width), np.uint8), samples[:, 2] > NEAREST_M
    if ahead.any():
        rays = np.clip(samples[ahead, :2] / samples[ahead, 2:], -50, 50)
        pixels = np.rint(rays * (camera.fx, camera.fy) + (camera.cx, camera.cy)).astype(np.int32)
        cv2.fillConvexPoly(covered, cv2.convexHull(pixels), 1)
    return covered.view(bool)
