"""Sizes and boxes in pixels."""

import cv2
import numpy as np


def resized(image: np.ndarray, width: int, height: int) -> np.ndarray:
    shrinking = width * height < image.shape[0] * image.shape[1]
    method = cv2.INTER_AREA if shrinking else cv2.INTER_CUBIC
    return cv2.resize(image, (width, height), interpolation=method)


def mask_box(mask: np.ndarray) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of a boolean mask; right and bottom are exclusive."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return left, top, left + width, top + height


def grown(mask: np.ndarray, pixels: int) -> np.ndarray:
    """A boolean mask dilated by `pixels`, or eroded if that is negative."""
    kernel = np.ones((2 * abs(pixels) + 1,) * 2, np.uint8)
    operation = cv2.dilate if pixels > 0 else cv2.erode
    return operation(mask.view(np.uint8), kernel).view(bool)


def shared_pixels(masks: list[np.ndarray], others: list[np.ndarray]) -> np.ndarray:
    """How many pixels each of `masks` has in common with each of `others`."""
    counts = np.zeros((len(masks), len(others)))
    for row, mask in enumerate(masks):
        left, top, right, bottom = mask_box(mask)
        window = np.s_[top:bottom, left:right]
        counts[row] = [np.count_nonzero(mask[window] & other[window]) for other in others]
    return counts


def sharpness(rgb: np.ndarray) -> float:
    """The strongest edges, in grey levels a pixel, along the axis that motion has blurred more."""
    grey = cv2.cvtColor(np.ascontiguousarray(rgb), cv2.COLOR_RGB2GRAY).astype(np.int16)
    return float(min(np.quantile(np.abs(np.diff(grey, axis=axis)), 0.99) for axis in (0, 1)))
