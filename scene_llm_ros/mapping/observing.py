"""A close look at one object in one frame, for grasping."""

from dataclasses import dataclass, replace

import numpy as np

from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import enlarged, grown, mask_box, mask_iou
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.perception.segmenter import Segmenter
from scene_llm_ros.perception.surfaces import depth_edges
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.presence import Witness
from scene_llm_ros.tracking.propagation import GeometricPropagator

LEAST_IOU = 0.3  # of a fresh mask with the remembered one, for it to be of the same thing
GROWTH_M = 0.05  # beyond its box and a share of its size, a point is of something behind it
GROWTH = 0.5
GAP_M = 0.08


@dataclass(frozen=True, eq=False)
class Sighting:
    id: int
    stamp_ns: int
    mask: np.ndarray
    """(H, W) bool, of the frame's own size."""
    points: np.ndarray
    """(N, 3), in the camera's optical frame: one for each pixel of the mask with a sound depth."""
    colors: np.ndarray
    """(N, 3) uint8."""
    score: float
    """The IoU of the mask with the one that the memory expected."""


def expected_mask(entry: SceneObject, reduced: Frame) -> np.ndarray | None:
    """None if it is out of view, hidden, or no longer there."""
    look = Witness(reduced).look(entry)
    if look.is_gone or (look.is_unlike and not look.is_solid):
        return None
    if entry.state != PRESENT and not look.is_there:
        return None
    return GeometricPropagator().propagate([entry], reduced).get(entry.id)


def observe(
    entry: SceneObject, frame: Frame, reduced: Frame, expected: np.ndarray, segmenter: Segmenter
) -> Sighting | None:
    """The memory says where to look, and the mask is cut from this picture."""
    box = np.reshape(mask_box(expected), (2, 2))
    image = segmenter.encode(frame.rgb, frame.depth_m.shape)
    (candidates,) = image.masks_in_boxes(box / expected.shape[::-1])
    size_px = frame.camera.width, frame.camera.height
    depth_m = np.where(np.isfinite(frame.depth_m), frame.depth_m, 0).astype(np.float32)
    whole = replace(frame, depth_m=depth_m)
    ignored = enlarged(reduced.ignored, size_px) if reduced.ignored is not None else np.False_
    expected, masks = enlarged(expected, size_px), [own.pixels & ~ignored for own in candidates]
    ious = [mask_iou(mask & whole.valid, expected & whole.valid) for mask in masks]
    if max(ious) < LEAST_IOU:
        return None
    mask = masks[int(np.argmax(ious))]
    near = entry.box.grown(GROWTH_M + GROWTH * entry.box.radius)
    mask &= ~whole.valid | ((whole.points >= near.low) & (whole.points <= near.high)).all(axis=-1)
    # At the rim a reading may be of the background, or of neither.
    sound = mask & whole.valid & ~(depth_edges(whole) & ~grown(mask, -2))
    if not sound.any():
        return None
    points, colors = frame.camera.unproject(depth_m)[sound], frame.rgb[sound]
    body = main_clusters(points, GAP_M)
    return Sighting(entry.id, frame.stamp_ns, mask, points[body], colors[body], max(ious))
