"""The RGB-D algorithm: geometry on every frame, and the networks on keyframes."""

from collections.abc import Iterable

import numpy as np

from scene_llm_ros.geometry.poses import heading
from scene_llm_ros.mapping.rgbd.backlog import QueuedKeyframe
from scene_llm_ros.mapping.rgbd.state import RgbdState
from scene_llm_ros.perception.perceiver import Keyframe, Perceived
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.tracker import WELL_KNOWN_SIGHTINGS


def process_frame(state: RgbdState, rgb: np.ndarray, frame: Frame) -> dict[int, np.ndarray]:
    """Returns the mask of each track in view. `frame` is reduced, and `rgb` is at full size."""
    state.memory.note_frame(frame.stamp_ns, heading(frame.map_from_camera, forward_axis=2))
    state.queue.note_frame(rgb, frame)
    state.loops.note_frame(frame)
    if not state.loops.is_correcting:
        _mark_missing(state, state.changes.note_frame(frame))
        state.occupancy.note_frame(frame, state.landmarks.floor_height_m, state.loops.count)
    masks = state.tracker.propagate(frame)
    queue_if_keyframe(state, masks, frame.stamp_ns, is_wanted=state.people.have_moved(frame))
    return masks


@stage("surfaces")
def prepare_keyframe(state: RgbdState, queued: QueuedKeyframe) -> Keyframe:
    """Finds its floor and walls, and the pixels that no well-known object explains."""
    frame, target = queued.reduced, state.queue.target
    explained = np.zeros_like(frame.valid)
    for key, mask in state.tracker.propagate(frame).items():
        if state.memory[key].sightings >= WELL_KNOWN_SIGHTINGS and key not in queued.doubted:
            explained |= mask
    surfaces = state.landmarks.update(frame, queued.number)
    labels = target.labels if target else frozenset()
    return Keyframe(queued.rgb, frame, surfaces, ~explained, queued.changed, labels)


@stage("fusing")
def fuse_keyframe(
    state: RgbdState, queued: QueuedKeyframe, novel: np.ndarray, perceived: Perceived
) -> None:
    """Associates what the networks found with the tracks, and gives sure tracks names and IDs."""
    frame, observations = perceived.reduced, perceived.observations
    now = state.queue.latest or frame
    state.history.note_perceived(frame.stamp_ns, perceived.private)
    state.people.note_keyframe(perceived.people, frame, now)
    if not state.loops.is_correcting:  # the keyframe may have waited while things were taken away
        observations = state.history.still_there(observations, frame, now)
    updated_ids = state.tracker.integrate(observations, frame, queued.number, novel)
    _mark_missing(state, state.changes.note_keyframe(frame, queued.doubted, state.tracker.matched))
    state.reidentifier.note_keyframe(frame)
    state.ids.name(updated_ids)
    state.parts.note_keyframe(perceived.parts, frame, queued.number)
    state.memory.mark_started()


def queue_if_keyframe(
    state: RgbdState,
    in_view: Iterable[int],
    now_ns: int,
    is_wanted: bool = False,
    last_chance: bool = False,
) -> None:
    """Queue the last frame if it shows enough that is new, or a track that needs another look."""
    doubted = frozenset(filter(state.changes.is_doubted, in_view))
    followed = frozenset(key for key in in_view if state.ids.needs_another_look(key, now_ns))
    state.queue.consider(doubted, followed, is_wanted, last_chance)


def _mark_missing(state: RgbdState, gone_ids: list[int]) -> None:
    """Their places count as unseen, so that whatever is put there makes a keyframe."""
    for voxels in filter(None, (state.memory[key].voxels for key in gone_ids)):
        state.coverage.forget(voxels.points)
    state.reidentifier.note_gone(gone_ids)
