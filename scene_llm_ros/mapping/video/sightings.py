"""Video objects, which have no geometry: creating one from a mask, and merging two."""

from dataclasses import replace

import numpy as np

from scene_llm_ros.encoders.patches import pool
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.mapping.video.keyframe import VideoKeyframe
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.video_masks import Span, VideoMask
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.perception.views import view_in_picture
from scene_llm_ros.sensors.light import balanced, white_gains
from scene_llm_ros.tracking.fusion import pooled

NOWHERE = Box((0.0, 0.0, 0.0), (0.0, 0.0, 0.0))
PIXELS = 400  # how many pixel colours an object keeps
BREAK_NS = 1_000_000_000  # a shorter gap in visibility is not recorded
MAX_SPANS = 64


def sighting(segment: Proposal, keyframe: VideoKeyframe) -> SceneObject:
    """An unnamed object that has been seen once."""
    mask, label, stamp_ns = segment.mask, segment.detector_label, keyframe.frame.stamp_ns
    inner, picture = grown(mask, -1), keyframe.picture_for(segment)
    gains = white_gains(keyframe.reduced.rgb)
    return SceneObject(
        id=-1,
        label="",
        box=NOWHERE,
        score=0.0,
        has_geometry=False,
        first_seen_ns=stamp_ns,
        last_seen_ns=stamp_ns,
        views=(view_in_picture(stamp_ns, picture, mask, np.zeros_like(mask), gains),),
        video_masks=(VideoMask.of(stamp_ns, mask, "prompt" if segment.box is None else "box"),),
        pixels=balanced(
            _sample(keyframe.reduced.rgb[inner if inner.any() else mask], PIXELS), gains
        ),
        feature_2d=pool(keyframe.patches, mask),
        feature_weight=float(np.count_nonzero(mask)),
        sightings=1,
        detector_votes={label: segment.confidence} if label else {},
        open_votes=segment.open_votes,
        open_sightings=1,
    )


def joined(kept: SceneObject, other: SceneObject, view_count: int) -> SceneObject:
    """`kept`, with all that is known of `other`."""
    assert kept.pixels is not None and other.pixels is not None
    share = round(PIXELS * other.feature_weight / (kept.feature_weight + other.feature_weight))
    video_masks = sorted(
        kept.video_masks + other.video_masks, key=lambda g: (g.stamp_ns, g.segmented)
    )
    video_masks += [
        VideoMask.of(g.stamp_ns, g.mask | h.mask, min(g.source, h.source))
        for g, h in kept.video_masks_with(other)
    ]
    return replace(
        pooled(kept, other, view_count),
        video_masks=tuple({video_mask.stamp_ns: video_mask for video_mask in video_masks}.values()),
        pixels=np.vstack([_sample(kept.pixels, PIXELS - share), _sample(other.pixels, share)]),
        spans=united([*kept.spans, *other.spans]),
    )


def united(spans: list[Span]) -> tuple[Span, ...]:
    """The spans, sorted and merged. The shortest gaps are closed until few enough spans are
    left."""
    starts, ends = np.array(sorted(spans), np.int64).reshape(-1, 2).T
    ends = np.maximum.accumulate(ends)
    gaps = starts[1:] - ends[:-1]
    longest = np.sort(np.argsort(-gaps, kind="stable")[: MAX_SPANS - 1])
    breaks = longest[gaps[longest] > BREAK_NS]
    firsts, lasts = [*starts[:1], *starts[breaks + 1]], [*ends[breaks], *ends[-1:]]
    return tuple((int(first), int(last)) for first, last in zip(firsts, lasts, strict=True))


def _sample(pixels: np.ndarray, count: int) -> np.ndarray:
    return pixels[np.random.default_rng(0).permutation(len(pixels))[:count]]
