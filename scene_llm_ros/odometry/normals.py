"""Surface normals that a stereo camera's waves do not throw off."""

import cv2
import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.sensors.frame import depth_tolerance_m

# A narrow window suits small things. A wide one spans the waves, which tilt a wall by 25 degrees.
NARROW_PX, WIDE_PX = 2, 9
ROUGHER = 2.0  # a wide window is one plane unless it is this much rougher than the view's usual one
MAX_ROUGHNESS_PER_M = 0.012  # of inverse depth: more than that is shape, and not noise


def normals_of(depth_m: np.ndarray, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """Unit normals that face the camera, (H, W, 3), and where they can be trusted."""
    nearness = np.divide(1, depth_m, np.zeros(depth_m.shape), where=depth_m > 0)
    narrow, narrow_roughness = _planes(nearness, camera, NARROW_PX)
    wide, roughness = _planes(nearness, camera, WIDE_PX)
    known = roughness[np.isfinite(roughness)]
    is_wide = roughness <= min(ROUGHER * np.median(known) if len(known) else 0, MAX_ROUGHNESS_PER_M)
    is_flat = narrow_roughness < depth_tolerance_m(depth_m) * nearness**2 / 4
    return unit(np.where(is_wide[..., None], wide, narrow)), is_flat


def _planes(nearness: np.ndarray, camera: Camera, reach: int) -> tuple[np.ndarray, np.ndarray]:
    """Each window's normal and roughness, by least squares: a plane is linear in inverse depth.

    A window with a hole is infinitely rough."""
    offsets = np.arange(-reach, reach + 1.0)
    even, spread = np.full(len(offsets), 1 / len(offsets)), np.mean(offsets**2)
    ramp = even * offsets / spread
    mean, across, down, square = (
        cv2.sepFilter2D(image, -1, *kernels)
        for image, *kernels in (
            (nearness, even, even),
            (nearness, ramp, even),
            (nearness, even, ramp),
            (nearness**2, even, even),
        )
    )
    rows, columns = np.ogrid[: camera.height, : camera.width]
    ahead = mean - across * (columns - camera.cx) - down * (rows - camera.cy)
    roughness = np.sqrt(np.maximum(square - mean**2 - spread * (across**2 + down**2), 0))
    window = np.ones((len(offsets),) * 2, np.uint8)
    is_whole = cv2.erode((nearness > 0).view(np.uint8), window, borderValue=0)
    normals = -np.dstack([across * camera.fx, down * camera.fy, ahead])
    return normals, np.where(is_whole, roughness, np.inf)
