"""Carrying a keyframe's masks through the frames around it, by chained optical flow."""

from collections.abc import Iterable
from functools import cached_property

import cv2
import numpy as np

from scene_llm_ros.mapping.video.flow import Warp, motion, pixel_grid
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.tracking.propagation import MIN_VISIBLE_PIXELS

Labels = tuple[list[int], np.ndarray]
"""IDs, and an image in which n stands for the nth of them, and 0 for none."""


class FlowPropagator:
    """Every frame is checked against the keyframe itself, so errors cannot add up unseen."""

    def __init__(self, keyframe: VideoFrame) -> None:
        self.keyframe = self._frame = keyframe
        self._shift = np.zeros((*keyframe.grey.shape, 2), np.float32)

    def follow(self, frame: VideoFrame, step: np.ndarray | None = None) -> None:
        """Go on to the next frame, in either direction. `step` is its `motion`, if known."""
        step = motion(frame, self._frame) if step is None else step
        earlier = cv2.remap(self._shift, step, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        self._frame, self._shift = frame, step + earlier - pixel_grid(frame.grey.shape)
        vars(self).pop("warp", None)

    @cached_property
    def warp(self) -> Warp:
        """From the keyframe to the frame that was followed last."""
        origins = pixel_grid(self._frame.grey.shape) + self._shift
        return Warp.checked(origins, self._frame, self.keyframe)

    def propagate(self, objects: Iterable[SceneObject], frame: VideoFrame) -> dict[int, np.ndarray]:
        if frame is not self._frame:
            self.follow(frame)
        return carried(objects, self.keyframe.stamp_ns, self.warp)


def painted(masks: dict[int, np.ndarray], shape: tuple[int, ...]) -> Labels:
    image = np.zeros(shape, np.uint16)
    for label, mask in enumerate(masks.values(), 1):
        image[mask] = label
    return list(masks), image


def shifted(image: np.ndarray, shift: np.ndarray, share: float) -> np.ndarray:
    """The image, after that share of a step's motion."""
    origins = cv2.scaleAdd(shift.astype(np.float32), share, pixel_grid(image.shape))
    return cv2.remap(image, origins, None, cv2.INTER_NEAREST)


def carried(objects: Iterable[SceneObject], stamp_ns: int, warp: Warp) -> dict[int, np.ndarray]:
    """By ID, the masks that objects had in the keyframe of that stamp, where `warp` takes them."""
    video_masks = {entry.id: entry.video_mask_at(stamp_ns) for entry in objects}
    masks = {
        key: warp.carry(video_mask.mask) for key, video_mask in video_masks.items() if video_mask
    }
    return {key: m for key, m in masks.items() if np.count_nonzero(m) >= MIN_VISIBLE_PIXELS}
