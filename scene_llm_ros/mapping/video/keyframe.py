"""A keyframe of a video, with what the networks found in it and how it follows the last."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.geometry.images import enlarged, grown
from scene_llm_ros.mapping.video.flow import Warp
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.mapping.video.propagation import FlowPropagator
from scene_llm_ros.perception.proposals import MIN_PIXELS, Proposal
from scene_llm_ros.sensors.video_frame import VideoFrame

CLEARED_SHARE = 0.08  # of the image


class Skipped(NamedTuple):
    stamp_ns: int
    is_still: bool
    """It looks the same as the step before it."""


@dataclass(frozen=True, eq=False)
class Step:
    """A frame on the way from one keyframe to the next."""

    reduced: VideoFrame
    size_px: tuple[int, int]
    """Before it was reduced."""
    forward: Warp | None
    """From the keyframe before it, if there is one."""
    heading: Heading
    skipped: tuple[Skipped, ...] = ()
    """The frames since the step before, on which no flow was computed."""
    shift: np.ndarray | None = None
    """From each pixel to its place in the step before, (H, W, 2) float16, if any were skipped."""


@dataclass(frozen=True, eq=False)
class VideoKeyframe:
    frame: VideoFrame
    """With people greyed out, since every picture that is kept is cut from it."""
    steps: list[Step]
    """The frames since the keyframe before. The last is this one."""
    backward: list[Warp]
    """From this keyframe to the one before, and then to each of `steps`."""
    segments: list[Proposal]
    """They do not overlap."""
    patches: np.ndarray
    people: np.ndarray | None = None
    """The pixels in which the detectors see people."""

    @property
    def reduced(self) -> VideoFrame:
        return self.steps[-1].reduced

    def picture_for(self, segment: Proposal) -> np.ndarray:
        """The picture to crop from. Small objects are inpainted, or a table would be labelled as
        the bottle on it."""
        return self.frame.rgb if segment.is_confident or _is_small_thing(segment) else self._cleared

    @cached_property
    def _cleared(self) -> np.ndarray:
        boxed = [segment.mask for segment in self.segments if _is_small_thing(segment)]
        if not boxed:
            return self.frame.rgb
        hidden, size_px = grown(np.logical_or.reduce(boxed), 3), self.frame.size_px
        rgb = cv2.inpaint(
            self.reduced.rgb[::2, ::2], hidden[::2, ::2].astype(np.uint8), 2, cv2.INPAINT_TELEA
        )
        return np.where(
            enlarged(hidden, size_px)[..., None], cv2.resize(rgb, size_px), self.frame.rgb
        )

    @property
    def forward(self) -> Warp | None:
        return self.steps[-1].forward


def _is_small_thing(segment: Proposal) -> bool:
    return bool(segment.box is not None and segment.mask.mean() < CLEARED_SHARE)


def backward_warps(frames: list[VideoFrame]) -> list[Warp]:
    """From the last of the frames to each of them."""
    propagator = FlowPropagator(frames[-1])
    warps = [propagator.warp]
    for frame in frames[-2::-1]:
        propagator.follow(frame)
        warps.append(propagator.warp)
    return warps[::-1]


def carried_segments(segments: list[Proposal], warp: Warp) -> list[Proposal]:
    moved = (replace(segment, mask=warp.carry(segment.mask)) for segment in segments)
    return [segment for segment in moved if np.count_nonzero(segment.mask) >= MIN_PIXELS]
