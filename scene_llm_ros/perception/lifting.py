"""From a mask to voxels."""

import numpy as np

from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

MIN_POINTS = 15
MIN_SIZE_M = 0.04  # a smaller mask is a detail of something else
STRAY_SHARE = 0.2  # if more of a mask is on something else it is trimmed, or its crop would mislead


def lifted(frame: Frame, mask: np.ndarray, solid: np.ndarray) -> tuple[np.ndarray, Voxels | None]:
    """The mask without its depth outliers, and its voxels without the mask's rim."""
    pixels = grown(mask, -1) & solid
    if np.count_nonzero(pixels) < 2 * MIN_POINTS:  # a bottle across the room is all rim
        pixels = mask & frame.valid
        if pixels.any():
            middle_m = np.median(frame.depth_m[pixels])
            pixels &= np.abs(frame.depth_m - middle_m) < depth_tolerance_m(middle_m)
    if np.count_nonzero(pixels) < MIN_POINTS:
        return mask, None
    points, colors = frame.points[pixels], frame.under_white_light(pixels)
    kept = main_clusters(points, float(1.5 * depth_tolerance_m(np.median(frame.depth_m[pixels]))))
    if np.ptp(points[kept], axis=0).max() < MIN_SIZE_M:
        return mask, None
    if kept.mean() < 1 - STRAY_SHARE:
        pixels[pixels] = kept
        mask = mask & grown(pixels, 3)
    return mask, Voxels.from_points(points[kept], colors[kept])
