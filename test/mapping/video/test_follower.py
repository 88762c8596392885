"""Masks in the frames on which no flow is computed."""

from dataclasses import replace

import numpy as np

from scene_llm_ros.api import VideoFrame
from scene_llm_ros.geometry.images import from_png, mask_iou
from scene_llm_ros.mapping.video.filling import fill
from scene_llm_ros.mapping.video.follower import Follower
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.mapping.video.keyframe import VideoKeyframe, backward_warps
from scene_llm_ros.memory.video_masks import VideoMask
from support import tote
from support.clips import DESK, SECOND

RGB, BOOK = tote.data()["rgb"], tote.true_mask(tote.BOOK)
TOP = int(np.clip(np.nonzero(BOOK)[0].mean() - 120, 0, 240))
LEFT = int(np.clip(np.nonzero(BOOK)[1].mean() - 160, 100, 220))


def window(image, shift_px):
    return np.ascontiguousarray(image[TOP : TOP + 240, LEFT + shift_px : LEFT + shift_px + 320])


def followed(shifts_px):
    """At 30 a second: the book's IoUs live and as stored, and the number of steps."""
    book = replace(DESK.get(1), video_masks=(VideoMask.of(0, window(BOOK, 0), "box"),))
    follower, live = Follower(Heading()), []
    first = follower.follow(VideoFrame(0, window(RGB, 0)))
    follower.take_keyframe()
    for index, shift in enumerate(shifts_px, 1):
        follower.follow(VideoFrame(index * SECOND // 30, window(RGB, shift)))
        live.append(mask_iou(follower.masks_of([book])[1], window(BOOK, shift)))
    follower.catch_up()
    frame, steps = follower.take_keyframe()
    last = VideoMask.of(frame.stamp_ns, window(BOOK, shifts_px[-1]), "box")
    book = replace(book, video_masks=(*book.video_masks, last))
    warps = backward_warps([first, *(step.reduced for step in steps)])
    frames = list(fill(VideoKeyframe(frame, steps, warps, [], np.empty(0)), 0, [book]))
    assert [f.stamp_ns for f in frames] == [n * SECOND // 30 for n in range(1, len(live) + 1)]
    pairs = zip(frames, shifts_px, strict=True)
    return live, [mask_iou(from_png(f.png) > 0, window(BOOK, n)) for f, n in pairs], len(steps)


def test_masks_keep_up_with_a_pan_between_steps():
    live, stored, steps = followed(range(3, 69, 3))
    assert steps == 5 and min(live[4:]) > 0.9 and min(stored) > 0.9


def test_a_still_picture_needs_little_flow_and_a_sudden_move_is_not_spread_over_it():
    _, stored, steps = followed([0] * 40 + [6, 12, 18])
    assert steps <= 4 and min(stored) > 0.9
