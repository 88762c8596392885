"""Making colour and depth one pinhole image, whatever lenses and sizes they came with."""

import cv2
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.sensors.frame import depth_tolerance_m, size_text
from scene_llm_ros.sensors.lens import Lens

SAME_POSE = 5e-4  # in metres and radians


def aligned(
    rgb: np.ndarray,
    depth_m: np.ndarray,
    color_lens: Lens,
    depth_lens: Lens | None = None,
    color_from_depth: np.ndarray | None = None,
) -> tuple[np.ndarray, np.ndarray, Camera]:
    """With no `depth_lens`, depth was taken through the colour lens, at any size."""
    color_lens = _fitted(color_lens, rgb, "Colour")
    if depth_lens is None and not color_lens.suits(depth_m):
        raise InputError(
            f"Colour is {size_text(rgb.shape)} and depth is {size_text(depth_m.shape)}, so depth "
            "is not aligned to colour, and it has no calibration of its own."
        )
    depth_lens = _fitted(depth_lens or color_lens, depth_m, "Depth")
    depth_m, camera = depth_lens.straightened(depth_m), color_lens.camera
    pose = np.eye(4) if color_from_depth is None else color_from_depth
    if np.abs(pose - np.eye(4)).max() > SAME_POSE or not depth_lens.camera.has_view_of(camera):
        depth_m = _reprojected(depth_m, depth_lens.camera, camera, pose)
    size = camera.width, camera.height
    depth_m = cv2.resize(depth_m, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return color_lens.straightened(rgb), depth_m, camera


def _fitted(lens: Lens, image: np.ndarray, role: str) -> Lens:
    if not lens.suits(image):
        raise InputError(
            f"{role} is {size_text(image.shape)}, but its calibration is for "
            f"{lens.camera.width}x{lens.camera.height}. Give the calibration of these images."
        )
    return lens.sized_for(image)


def _reprojected(depth_m: np.ndarray, own: Camera, target: Camera, pose: np.ndarray) -> np.ndarray:
    """Depth as `target` would see it, at no finer a resolution than `own`, which would
    leave holes."""
    scale = min(own.fx / target.fx, 1.0)
    target = target.resized(*(max(round(scale * s), 1) for s in (target.width, target.height)))
    rows, columns = np.nonzero(depth_m > 0)
    z = depth_m[rows, columns]
    rays = np.stack([(columns - own.cx) / own.fx, (rows - own.cy) / own.fy, np.ones(len(z))])
    points = (pose[:3, :3] @ (rays * z) + pose[:3, 3:]).T
    inside, rows, columns = target.project(points)
    nearness, pixels = np.zeros((target.height, target.width), "f4"), rows * target.width + columns
    np.maximum.at(nearness.reshape(-1), pixels, (1 / points[inside, 2]).astype("f4"))
    # Rounding leaves cracks in a surface, which are empty or show what is behind it.
    closed = cv2.morphologyEx(nearness, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    seen_m, closed_m = (np.divide(1, n, np.zeros_like(n), where=n > 0) for n in (nearness, closed))
    cracked = (seen_m == 0) | (seen_m - closed_m > 2 * depth_tolerance_m(closed_m))
    return np.where(cracked, closed_m, seen_m)
