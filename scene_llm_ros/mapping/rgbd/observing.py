"""A close look at one object in one frame, for grasping."""

from dataclasses import dataclass, replace
from itertools import chain

import cv2
import numpy as np

from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import enlarged, grown, mask_box, mask_iou
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.perception.segmenter import Segmenter
from scene_llm_ros.perception.surfaces import depth_edges
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.presence import PresenceCheck
from scene_llm_ros.tracking.propagation import Projection, propagate

LEAST_IOU = 0.3  # the least overlap of a new mask with the expected one
MARGINS = (0.0, 0.15)  # around the expected outline, which may lack a part or be a little off
MIN_COMPONENT_SHARE = 0.1  # components smaller than this share of the largest are dropped
GROWTH_M = 0.05  # points beyond the box by this, plus a share of its size, are background
GROWTH = 0.5
GAP_M = 0.08


@dataclass(frozen=True, eq=False)
class Sighting:
    id: int
    stamp_ns: int
    mask: np.ndarray
    """(H, W) bool, of the frame's own size."""
    points: np.ndarray
    """(N, 3), in the camera's optical frame: one for each pixel of the mask with reliable depth."""
    colors: np.ndarray
    """(N, 3) uint8."""
    score: float
    """The IoU of the mask with the one that the memory expected."""


def expected_mask(entry: SceneObject, reduced: Frame) -> np.ndarray | None:
    """None if it is out of view, hidden, or no longer there."""
    look = PresenceCheck(reduced).look(entry)
    if look.is_gone or (look.is_unlike and not look.is_solid):
        return None
    if entry.state != PRESENT and not look.is_there:
        return None
    assert entry.voxels is not None
    is_seen = propagate([entry], reduced)
    return Projection(entry.voxels, reduced).silhouette() if is_seen else None


def observe(
    entry: SceneObject, frame: Frame, reduced: Frame, expected: np.ndarray, segmenter: Segmenter
) -> Sighting | None:
    """The memory says where to look, and the mask is cut from this picture."""
    box = np.reshape(mask_box(expected), (2, 2))
    boxes = box + np.multiply.outer(MARGINS, [box[0] - box[1], box[1] - box[0]])
    image = segmenter.encode(frame.rgb, frame.depth_m.shape)
    found = image.masks_in_boxes(np.clip(boxes / expected.shape[::-1], 0, 1))
    size_px = frame.camera.width, frame.camera.height
    depth_m = np.where(np.isfinite(frame.depth_m), frame.depth_m, 0).astype(np.float32)
    whole, expected = replace(frame, depth_m=depth_m), enlarged(expected, size_px)
    scored = [(mask_iou(own.pixels, expected), own) for own in chain(*found)]
    if not (scored := [pair for pair in scored if pair[0] >= LEAST_IOU]):
        return None
    score, best = max(scored, key=lambda pair: pair[0] + pair[1].quality + pair[1].stability)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(best.pixels.view(np.uint8))
    areas = stats[:, cv2.CC_STAT_AREA]
    mask = best.pixels & (areas >= MIN_COMPONENT_SHARE * areas[1:].max())[parts]
    if reduced.ignored is not None:
        mask &= ~enlarged(reduced.ignored, size_px)
    near = entry.box.grown(GROWTH_M + GROWTH * entry.box.radius)
    mask &= ~whole.valid | ((whole.points >= near.low) & (whole.points <= near.high)).all(axis=-1)
    # At the mask's edge, a reading may be background or a flying pixel.
    sound = mask & whole.valid & ~(depth_edges(whole) & ~grown(mask, -2))
    if not sound.any():
        return None
    points, colors = frame.camera.unproject(depth_m)[sound], frame.rgb[sound]
    body = main_clusters(points, GAP_M)
    return Sighting(entry.id, frame.stamp_ns, mask, points[body], colors[body], score)
