"""What a point encoder is shown of an object."""

import numpy as np

from scene_llm_ros.geometry.voxels import Voxels

POINTS = 256
CHANNELS = 6
GOLDEN_RATIO = (1 + 5**0.5) / 2


def sample_of(voxels: Voxels, count: int = POINTS) -> np.ndarray:
    """(count, 6) float32: x, y and z in metres, and then red, green and blue from 0 to 1.

    The origin is the voxels' mean, z is up, and x is the level direction in which they spread most.
    Voxels repeat if there are too few.
    """
    # Voxels are in the order of their grid, and an even stride could fall in step with its rows.
    chosen = (np.arange(count) * GOLDEN_RATIO % 1 * len(voxels)).astype(int)
    points = voxels.points - voxels.points.mean(axis=0, dtype=np.float64)
    x, y, _ = points.T
    yaw = np.arctan2(2 * x @ y, x @ x - y @ y) / 2
    along, across = (
        np.array([np.cos(yaw), np.sin(yaw), 0]),
        np.array([-np.sin(yaw), np.cos(yaw), 0]),
    )
    if np.sum((points @ across) ** 3) < 0:  # of the two ways round, the same for any heading
        along, across = -along, -across
    turned = points[chosen] @ np.stack([along, across, (0, 0, 1)], axis=1)
    return np.hstack([turned, voxels.colors[chosen] / 255], dtype=np.float32)
