"""Images and masks: their sizes, boxes and files."""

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


def box_ious(box: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """The IoU of one box (left, top, right, bottom) with each of `boxes`, (N, 4)."""
    sides = np.minimum(box[2:], boxes[:, 2:]) - np.maximum(box[:2], boxes[:, :2])
    shared, areas = np.maximum(sides, 0).prod(axis=1), (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    return shared / np.maximum(np.prod(box[2:] - box[:2]) + areas - shared, 1e-9)


def mask_iou(one: np.ndarray, other: np.ndarray) -> float:
    return float(np.count_nonzero(one & other) / (np.count_nonzero(one | other) or 1))


def enlarged(mask: np.ndarray, size_px: tuple[int, int]) -> np.ndarray:
    """A boolean mask at another width and height, with a smooth outline."""
    return cv2.resize(mask.view(np.uint8) * np.uint8(255), size_px) > 127


def to_jpeg(rgb: np.ndarray, longest_px: int) -> bytes:
    """The image is shrunk first if a side is longer than `longest_px`."""
    if (scale := longest_px / max(rgb.shape[:2])) < 1:
        rgb = resized(rgb, *(max(round(side * scale), 1) for side in rgb.shape[1::-1]))
    bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()


def from_jpeg(jpeg: bytes) -> np.ndarray:
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)


def to_png(labels: np.ndarray) -> bytes:
    return cv2.imencode(".png", labels, [cv2.IMWRITE_PNG_COMPRESSION, 4])[1].tobytes()


def from_png(png: bytes) -> np.ndarray:
    return cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)


def grown(mask: np.ndarray, pixels: int) -> np.ndarray:
    """A boolean mask dilated by `pixels`, or eroded if that is negative."""
    kernel = np.ones((2 * abs(pixels) + 1,) * 2, np.uint8)
    operation = cv2.dilate if pixels > 0 else cv2.erode
    return operation(mask.view(np.uint8), kernel).view(bool)


def window_around(rows: np.ndarray, columns: np.ndarray, margin: int) -> tuple[slice, slice]:
    top, left = (max(int(own.min()) - margin, 0) for own in (rows, columns))
    return np.s_[top : rows.max() + margin + 1, left : columns.max() + margin + 1]


def shared_pixels(masks: list[np.ndarray], others: list[np.ndarray]) -> np.ndarray:
    """How many pixels each of `masks` has in common with each of `others`."""
    counts = np.zeros((len(masks), len(others)))
    for row, mask in enumerate(masks):
        left, top, right, bottom = mask_box(mask)
        window = np.s_[top:bottom, left:right]
        counts[row] = [np.count_nonzero(mask[window] & other[window]) for other in others]
    return counts


def sharpness(rgb: np.ndarray) -> float:
    """The strongest edges, in grey levels per pixel, along the axis with more motion blur."""
    grey = cv2.cvtColor(np.ascontiguousarray(rgb), cv2.COLOR_RGB2GRAY)
    return min(_strong(grey[1:], grey[:-1]), _strong(grey[:, 1:], grey[:, :-1]))


def _strong(one: np.ndarray, other: np.ndarray) -> float:
    """The 99th percentile of the differences, by counting, which is quicker than sorting."""
    if not one.size:
        return 0.0
    counts = cv2.calcHist([cv2.absdiff(one, other)], [0], None, [256], [0, 256])
    return float(np.searchsorted(counts.cumsum(), 0.99 * one.size))
