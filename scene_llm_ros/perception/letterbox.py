"""Fitting a picture into a detector's input without stretching it, and reading its boxes back."""

import numpy as np

from scene_llm_ros.geometry.images import resized

PADDING_GREY = 116  # near the training mean, so the padding looks like nothing


def letterboxed(rgb: np.ndarray, size_px: tuple[int, int]) -> np.ndarray:
    """A batch of one, of that width and height, with the picture at its top left."""
    width, height = _fitted(rgb, size_px)
    canvas = np.full((1, *size_px[::-1], 3), PADDING_GREY, np.float32)
    canvas[0, :height, :width] = resized(rgb, width, height)
    return canvas


def corners_in(rgb: np.ndarray, size_px: tuple[int, int], boxes_px: np.ndarray) -> np.ndarray:
    """From centres and sizes on the canvas to corners as shares of the picture, (N, 4)."""
    centres, halves = boxes_px[:, :2], boxes_px[:, 2:] / 2
    corners = np.hstack([centres - halves, centres + halves])
    return np.clip(corners / np.tile(_fitted(rgb, size_px), 2), 0, 1)


def _fitted(rgb: np.ndarray, size_px: tuple[int, int]) -> tuple[int, int]:
    scale = min(size_px[0] / rgb.shape[1], size_px[1] / rgb.shape[0])
    return max(1, round(rgb.shape[1] * scale)), max(1, round(rgb.shape[0] * scale))
