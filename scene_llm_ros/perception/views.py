"""Cutting out the picture that an object is named from, and judging how good it is."""

from dataclasses import replace

import cv2
import numpy as np

from scene_llm_ros.geometry.images import (
    enlarged,
    from_jpeg,
    grown,
    mask_box,
    resized,
    sharpness,
    to_jpeg,
)
from scene_llm_ros.memory.objects import View
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.light import balanced

SIDE_PX = 224
PHOTO_PX = 384  # the most of a photo's longer side, which keeps it under about 60 kB
MARGIN = 0.1  # of the box, on each side: plain context names things better than a cut-out does
FADED = 0.4  # of its contrast is left to a neighbour, or a thing in a heap is named for the heap
MAX_ASPECT = 2.0  # a thinner box is widened, since the encoder squeezes it into a square
SHARP_GRADIENT = 60.0  # the strongest edges of a picture in focus, in grey levels a pixel
FULL_CROP = 0.35  # an object that fills less of its picture risks being named for its neighbours
OCCLUDER_GAP_M = 0.1


def view_of(
    rgb: np.ndarray,
    reduced: Frame,
    mask: np.ndarray,
    extent_m: float,
    neighbours: np.ndarray | None = None,
) -> View:
    """`extent_m` is the size of what the mask shows, so a whole beats a close-up of a part."""
    nearest_m = np.quantile(reduced.depth_m[mask & reduced.valid], 0.2)
    nearer = reduced.valid & (reduced.depth_m < nearest_m - OCCLUDER_GAP_M)
    if reduced.ignored is not None:
        nearer |= reduced.ignored
    view = view_in_picture(reduced.stamp_ns, rgb, mask, nearer, reduced.white_gains, neighbours)
    return replace(view, quality=view.quality * extent_m**0.5)


def view_in_picture(
    stamp_ns: int,
    rgb: np.ndarray,
    mask: np.ndarray,
    nearer: np.ndarray,
    gains: np.ndarray,
    neighbours: np.ndarray | None = None,
) -> View:
    """`nearer` is the pixels that are known to be in front of the mask. `gains` undo the light."""
    height, width = rgb.shape[:2]
    scale = np.divide((width, height), mask.shape[::-1])
    box = np.array(mask_box(mask)).reshape(2, 2) * scale
    sides = box[1] - box[0]
    half = np.maximum(sides, sides.max() / MAX_ASPECT) * (0.5 + MARGIN)
    left, top = np.maximum(box.mean(axis=0) - half, 0).astype(int)
    right, bottom = np.ceil(np.minimum(box.mean(axis=0) + half, (width, height))).astype(int)
    crop = rgb[top:bottom, left:right]
    area_px = np.count_nonzero(mask) * scale.prod()
    merits = [
        area_px**0.5 / SIDE_PX,
        sharpness(crop) / SHARP_GRADIENT,
        area_px / crop[..., 0].size / FULL_CROP,
    ]
    quality = np.sqrt(np.clip(merits, 0.05, 1).prod()) * _wholeness(mask, nearer)
    picture = balanced(resized(crop, SIDE_PX, SIDE_PX), gains)
    if neighbours is not None:
        theirs = enlarged(neighbours, (width, height))[top:bottom, left:right]
        kept = cv2.blur(resized(theirs.astype(np.float32), SIDE_PX, SIDE_PX), (5, 5)).clip(0, 1)
        kept = 1 - (1 - FADED) * kept[..., None]
        picture = np.rint(128 + (picture - 128.0) * kept).astype(np.uint8)
    return View(stamp_ns, float(quality), to_jpeg(picture, SIDE_PX), photo=to_jpeg(crop, PHOTO_PX))


def picture_of(view: View) -> np.ndarray:
    return from_jpeg(view.jpeg)


def _wholeness(mask: np.ndarray, nearer: np.ndarray) -> float:
    """Falls as the mask's outline is made by the image's border or by nearer things."""
    left, top, right, bottom = mask_box(mask)
    window = np.s_[max(top - 3, 0) : bottom + 3, max(left - 3, 0) : right + 3]
    mask, nearer = mask[window], nearer[window]
    outline = grown(np.pad(mask, 3), 3) & ~grown(np.pad(mask, 3), 2)
    beyond = np.pad(np.zeros_like(mask), 3, constant_values=True)
    cut, hidden = (float(region[outline].mean()) for region in (beyond, np.pad(nearer, 3)))
    return max(1 - 2 * cut - hidden, 0.1) * (0.7 if cut else 1.0)
