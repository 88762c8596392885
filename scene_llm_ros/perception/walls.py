"""Telling a mask of bare wall from one of a thing that is flat on it."""

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.sensors.frame import Frame

ON_WALL_SHARE = 0.7
ONE_WALL_SHARE = 0.85
SPILLED_SHARE = 0.25
# An object on a wall fills this share of its convex hull, while bare wall wraps around objects.
MIN_SOLIDITY = 0.8
WALL_CONTRAST = 25.0  # in RGB levels, between a wall and a thing on it that the image cuts off


def is_bare_wall(mask: np.ndarray, walls: list[np.ndarray], frame: Frame) -> bool:
    measured = mask & frame.valid
    if not (walls and measured.any()):
        return False
    on_any = np.logical_or.reduce(walls)[measured].mean()
    if on_any <= ON_WALL_SHARE:
        return False
    wall = max(walls, key=lambda wall: np.count_nonzero(wall & measured))
    if wall[measured].mean() < ONE_WALL_SHARE * on_any:  # nothing hangs round a corner
        return True
    hull = np.zeros(mask.shape, np.uint8)
    cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))), 1)
    # What stands in front of a door hides part of it, and says nothing of its shape.
    if np.count_nonzero(measured) < MIN_SOLIDITY * np.count_nonzero(
        hull.view(bool) & (wall | measured)
    ):
        return True
    cut_off = (mask & ~grown(np.pad(frame.valid | mask, 1), -3)[1:-1, 1:-1]).sum() > np.sqrt(
        mask.sum()
    )
    own, usual = (np.median(frame.rgb[pixels], axis=0) for pixels in (measured, wall))
    plain = np.median(np.abs(frame.rgb[measured] - own)) < WALL_CONTRAST
    return bool(plain and np.abs(own - usual).max() < WALL_CONTRAST * (1.0 if cut_off else 0.5))


def paint(mask: np.ndarray, walls: list[np.ndarray], frame: Frame) -> np.ndarray | None:
    """If a mask is bare wall, its part in the wall's colour, since SAM often includes
    pictures too."""
    if not is_bare_wall(mask, walls, frame):
        return None
    usual, reach = np.median(frame.rgb[mask], axis=0), 2 * WALL_CONTRAST
    low, high = np.floor(usual - reach) + 1, np.ceil(usual + reach) - 1
    return mask & (cv2.inRange(frame.rgb, low, high) > 0)


def less_wall(mask: np.ndarray, walls: list[np.ndarray], frame: Frame) -> np.ndarray:
    """Removes wall from a mask that spills onto it, as a shelf's does. A poster's is left whole."""
    measured = int(np.count_nonzero(mask & frame.valid)) or 1
    for wall in walls:
        if SPILLED_SHARE < np.count_nonzero(mask & wall) / measured < ONE_WALL_SHARE:
            change = frame.rgb - np.median(frame.rgb[wall][::10], axis=0)
            mask = mask & ~(wall & (np.abs(change).max(axis=2) < 2 * WALL_CONTRAST))
    return mask
