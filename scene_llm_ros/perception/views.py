"""Cutting out the picture that an object is named from, and judging how good it is."""

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown, mask_box, resized, sharpness
from scene_llm_ros.memory.objects import View
from scene_llm_ros.sensors.frame import Frame

SIDE_PX = 224
MARGIN = 0.1  # of the box, on each side: plain context names things better than a cut-out does
MAX_ASPECT = 2.0  # a thinner box is widened, since the encoder squeezes it into a square
SHARP_GRADIENT = 60.0  # the strongest edges of a picture in focus, in grey levels a pixel
FULL_CROP = 0.35  # an object that fills less of its picture risks being named for its neighbours
OCCLUDER_GAP_M = 0.1


def view_of(frame: Frame, reduced: Frame, mask: np.ndarray, extent_m: float) -> View:
    """`extent_m` is the size of what the mask shows, so a whole beats a close-up of a part."""
    height, width = frame.depth_m.shape
    scale = width / mask.shape[1]
    box = np.array(mask_box(mask)).reshape(2, 2) * scale
    sides = box[1] - box[0]
    half = np.maximum(sides, sides.max() / MAX_ASPECT) * (0.5 + MARGIN)
    left, top = np.maximum(box.mean(axis=0) - half, 0).astype(int)
    right, bottom = np.ceil(np.minimum(box.mean(axis=0) + half, (width, height))).astype(int)
    crop = frame.rgb[top:bottom, left:right]
    area_px = np.count_nonzero(mask) * scale**2
    merits = [
        area_px**0.5 / SIDE_PX,
        sharpness(crop) / SHARP_GRADIENT,
        area_px / crop[..., 0].size / FULL_CROP,
    ]
    quality = np.sqrt(np.clip(merits, 0.05, 1).prod() * extent_m) * _wholeness(reduced, mask)
    picture = cv2.cvtColor(resized(crop, SIDE_PX, SIDE_PX), cv2.COLOR_RGB2BGR)
    jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 92])[1]
    return View(frame.stamp_ns, float(quality), jpeg.tobytes())


def picture_of(view: View) -> np.ndarray:
    bgr = cv2.imdecode(np.frombuffer(view.jpeg, np.uint8), cv2.IMREAD_COLOR)
    return np.ascontiguousarray(np.asarray(bgr)[..., ::-1])


def _wholeness(frame: Frame, mask: np.ndarray) -> float:
    """Falls as the mask's outline is made by the image's border or by nearer things."""
    left, top, right, bottom = mask_box(mask)
    window = np.s_[max(top - 3, 0) : bottom + 3, max(left - 3, 0) : right + 3]
    mask, depth_m, valid = mask[window], frame.depth_m[window], frame.valid[window]
    outline = grown(np.pad(mask, 3), 3) & ~grown(np.pad(mask, 3), 2)
    beyond = np.pad(np.zeros_like(mask), 3, constant_values=True)
    nearer = valid & (depth_m < np.quantile(depth_m[mask & valid], 0.2) - OCCLUDER_GAP_M)
    cut, hidden = (float(region[outline].mean()) for region in (beyond, np.pad(nearer, 3)))
    return max(1 - 2 * cut - hidden, 0.1) * (0.7 if cut else 1.0)
