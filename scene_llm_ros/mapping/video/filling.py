"""Masks for every frame between two keyframes, from both of them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from scene_llm_ros.mapping.video.keyframe import Step, VideoKeyframe
from scene_llm_ros.mapping.video.propagation import Labels, carried, painted, shifted
from scene_llm_ros.memory.footage import MaskFrame
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.tracking.propagation import MIN_VISIBLE_PIXELS


def fill(
    keyframe: VideoKeyframe, before_ns: int, entries: list[SceneObject]
) -> Iterator[MaskFrame]:
    """A mask frame for each frame since the keyframe of `before_ns`."""
    masks = {e.id: own.mask for e in entries if (own := e.video_mask_at(before_ns))}
    masks = masks if keyframe.steps[0].skipped else {}
    earlier = painted(masks, keyframe.steps[0].reduced.grey.shape), before_ns
    for step, labels in zip(keyframe.steps, _labels(keyframe, before_ns, entries), strict=True):
        yield from _skipped(step, *earlier, labels)
        earlier = labels, step.reduced.stamp_ns
        yield MaskFrame.of(step.reduced.stamp_ns, step.size_px, *labels)


def _skipped(step: Step, before: Labels, moved_ns: int, after: Labels) -> Iterator[MaskFrame]:
    """Those before the step, from the nearer step's labels, at a steady speed."""
    still = None
    for stamp_ns, is_still in step.skipped:
        if is_still:
            still = still or MaskFrame.of(stamp_ns, step.size_px, *before)
            moved_ns = stamp_ns
            yield replace(still, stamp_ns=stamp_ns)
            continue
        assert step.shift is not None
        share = (stamp_ns - moved_ns) / (step.reduced.stamp_ns - moved_ns)
        (keys, image), share = (before, share) if share < 0.5 else (after, share - 1)
        yield MaskFrame.of(stamp_ns, step.size_px, keys, shifted(image, step.shift, share))


def _labels(
    keyframe: VideoKeyframe, before_ns: int, entries: list[SceneObject]
) -> Iterator[Labels]:
    """For each step. The nearer keyframe that shows a pixel labels it."""
    stamp_ns = keyframe.frame.stamp_ns
    for step, backward in zip(
        keyframe.steps, keyframe.backward[-len(keyframe.steps) :], strict=True
    ):
        now_ns, known = step.reduced.stamp_ns, backward.known
        near, far = carried(entries, stamp_ns, backward), {}
        if step.forward and now_ns != stamp_ns:
            far = carried(entries, before_ns, step.forward)
            if now_ns - before_ns < stamp_ns - now_ns:
                near, far, known = far, near, step.forward.known
        labels = np.zeros(known.shape, np.uint16)
        keys = list(near | far)
        for label, key in enumerate(keys, 1):
            if key in far:  # the nearer keyframe may simply have missed it
                labels[far[key] & ~known if key in near else far[key]] = label
        for label, key in enumerate(keys, 1):
            if key in near:
                labels[near[key]] = label
        shown = np.bincount(labels.ravel(), minlength=len(keys) + 1) >= MIN_VISIBLE_PIXELS
        shown[0] = False
        yield list(compress(keys, shown[1:])), (np.cumsum(shown) * shown).astype(np.uint16)[labels]
