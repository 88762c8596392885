"""Making one object out of two, or out of an object and a new observation of it."""

from collections import Counter
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box, vector
from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import Observation, SceneObject, View
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.propagation import Projection

STRAY_GAP_M = 0.2  # voxels further than this from the body of an object came from a bad mask
VOTES = 32
RIM_SHARE = 0.2
BETTER_VIEW = 1.2  # a new view must be this many times better to replace an encoded one
USABLE_VIEW = 0.4  # of the best one's quality, for a view to tell an object's state
STALE_VIEW_NS = 5_000_000_000  # a view this much older than another may show an earlier state


def sighting(observation: Observation, frame: Frame, keyframe: int) -> SceneObject:
    """An unnamed object that has been seen once."""
    label = observation.detector_label
    return SceneObject(
        id=-1,
        label="",
        box=Box.around(observation.voxels.points, observation.voxels.size_m),
        score=0.0,
        first_seen_ns=frame.stamp_ns,
        last_seen_ns=frame.stamp_ns,
        map_from_odom=frame.map_from_odom,
        voxels=observation.voxels.seen_in(keyframe),
        guessed_from=vector(frame.map_from_camera[:3, 3]) if observation.is_guessed else None,
        is_rendered=frame.shapes is not None,
        views=(observation.view,),
        feature_2d=observation.feature_2d,
        feature_weight=float(np.count_nonzero(observation.mask)),
        sightings=1,
        detector_votes={label: observation.confidence} if label else {},
        open_votes=observation.open_votes,
        open_sightings=1,
    )


def without(observation: Observation, masks: list[np.ndarray], frame: Frame) -> Observation | None:
    """The observation without the voxels under these masks. None if little more than a rim
    is left."""
    if not masks:
        return observation
    projection, kept = Projection(observation.voxels, frame), np.ones(len(observation.voxels), bool)
    kept[projection.in_image] = ~np.logical_or.reduce(masks)[projection.rows, projection.columns]
    return (
        replace(observation, voxels=observation.voxels.selected(kept))
        if kept.mean() > RIM_SHARE
        else None
    )


def with_voxels(entry: SceneObject, voxels: Voxels) -> SceneObject:
    return replace(entry, voxels=voxels, box=Box.around(voxels.points, voxels.size_m))


def checked_against(
    entry: SceneObject, mask: np.ndarray, elsewhere: np.ndarray, frame: Frame
) -> SceneObject:
    """Let a keyframe vote on an object's voxels, which removes those that one bad mask added.

    `mask` is the object, and `elsewhere` the pixels that are known not to be.
    """
    assert entry.voxels is not None
    projection = Projection(entry.voxels, frame)
    pixels = projection.rows, projection.columns
    confirmed = projection.visible & mask[pixels]
    refuted = (projection.visible | projection.seen_through) & (elsewhere & ~grown(mask, 2))[pixels]
    votes = np.zeros(len(entry.voxels), np.int8)
    votes[projection.in_image] = confirmed.astype(np.int8) - refuted * (1 + projection.seen_through)
    return replace(entry, voxels=entry.voxels.voted(votes) or entry.voxels)


def fused(kept: SceneObject, other: SceneObject, view_count: int) -> SceneObject:
    """`kept`, merged with `other`. Its label stays until it is labelled again."""
    assert kept.voxels is not None and other.voxels is not None
    voxels = kept.voxels.union(other.voxels)
    connected = main_clusters(voxels.points, max(STRAY_GAP_M, 3 * voxels.size_m))
    larger = kept if len(kept.voxels) >= len(other.voxels) else other
    both = replace(pooled(kept, other, view_count), guessed_from=larger.guessed_from)
    return with_voxels(both, voxels.selected(connected))


def pooled(kept: SceneObject, other: SceneObject, view_count: int) -> SceneObject:
    """`kept`, with the times, the views, the features and the votes of `other` too."""
    assert kept.feature_2d is not None and other.feature_2d is not None
    weight = kept.feature_weight + other.feature_weight
    feature = kept.feature_2d * kept.feature_weight + other.feature_2d * other.feature_weight
    latest = max(other, kept, key=lambda entry: entry.last_seen_ns)
    views = tuple(sorted(kept.views + other.views, key=_worth, reverse=True)[:view_count])
    return replace(
        kept,
        name=kept.name or other.name,
        given_room=kept.given_room or other.given_room,
        first_seen_ns=min(kept.first_seen_ns, other.first_seen_ns),
        last_seen_ns=latest.last_seen_ns,
        map_from_odom=latest.map_from_odom,
        is_rendered=kept.is_rendered and other.is_rendered,
        views=views,
        later_views=_later(views, kept.views + other.views + kept.later_views + other.later_views),
        feature_2d=feature / weight,
        feature_weight=weight,
        sightings=kept.sightings + other.sightings,
        detector_votes=dict(Counter(kept.detector_votes) + Counter(other.detector_votes)),
        open_votes=dict((Counter(kept.open_votes) + Counter(other.open_votes)).most_common(VOTES)),
        open_sightings=kept.open_sightings + other.open_sightings,
    )


def _later(best: tuple[View, ...], every: tuple[View, ...]) -> tuple[View, ...]:
    """The best of the newest usable views, unless the best of all is as new."""
    usable = [view for view in every if view.quality >= USABLE_VIEW * best[0].quality]
    newest_ns = max((view.stamp_ns for view in usable), default=0)
    recent = [view for view in usable if newest_ns - view.stamp_ns < STALE_VIEW_NS]
    return () if not recent or best[0] in recent else (max(recent, key=lambda view: view.quality),)


def _worth(view: View) -> float:
    return view.quality * (1.0 if view.embedding is None else BETTER_VIEW)
