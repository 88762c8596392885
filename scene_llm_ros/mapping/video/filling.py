"""Masks for every frame between two keyframes, from both of them."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from scene_llm_ros.mapping.video.keyframe import VideoKeyframe
from scene_llm_ros.mapping.video.propagation import carried
from scene_llm_ros.memory.footage import MaskFrame
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.tracking.propagation import MIN_VISIBLE_PIXELS


def fill(
    keyframe: VideoKeyframe, before_ns: int, entries: list[SceneObject]
) -> Iterator[MaskFrame]:
    """A mask frame for each of the keyframe's steps. The nearer keyframe that shows a pixel labels
    it."""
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
        labels = (np.cumsum(shown) * shown).astype(np.uint16)[labels]
        yield MaskFrame.of(now_ns, step.size_px, list(compress(keys, shown[1:])), labels)
