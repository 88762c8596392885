"""Taking a saved scene into the mapping that has found it. The saved IDs carry on."""

from dataclasses import replace

import numpy as np

from scene_llm_ros.mapping.rgbd.parts import are_one
from scene_llm_ros.mapping.rgbd.relocalising.differences import Differences
from scene_llm_ros.mapping.rgbd.state import RgbdState
from scene_llm_ros.memory.objects import MISSING, PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.tracking.fusion import fused
from scene_llm_ros.tracking.reidentification import relocated


def join(
    state: RgbdState, saved: Snapshot, found: Differences, view_count: int, has_moved: bool
) -> None:
    """`saved` is in today's frame, and shares no ID with today's scene. Either may have changed
    since the differences were found."""
    memory, today = state.memory, list(state.memory.values())
    # A scene that was moved is where today's poses put it, so it must follow their corrections.
    keyframe = _anchor(found) if has_moved else 0
    memory.take_in(saved.seen_in(keyframe))
    state.history.take_in(saved.depth_views, keyframe)
    state.occupancy.take_in(saved.ground, keyframe)

    def are_there(*entries: SceneObject) -> bool:
        return all(e.id in memory and memory[e.id].state == PRESENT for e in entries)

    for old, new in found.same:
        if are_there(old, new) and not (memory[old.id].name and memory[new.id].name):
            memory.put(fused(memory[old.id], memory[new.id], view_count))
            state.tracker.drop(new.id, successor=old.id)
    for old, new in found.moved:
        if are_there(old, new) and not (memory[old.id].name and memory[new.id].name):
            memory.put(relocated(memory[old.id], memory[new.id]))
            state.tracker.drop(new.id, successor=old.id)
    since_ns = min((entry.first_seen_ns for entry in today), default=0)
    for entry in filter(are_there, found.removed):
        memory.put(replace(memory[entry.id], state=MISSING, missing_since_ns=max(since_ns, 1)))
    for entry in filter(are_there, found.added):
        memory.put(replace(memory[entry.id], is_new=True))
    for entry in (memory[own.id] for own in today if own.id in memory):
        if not entry.views:
            _join_structure(state, entry, saved)
        elif memory.is_forgotten(entry) and not (entry.name or entry.taught):
            state.tracker.drop(entry.id)
    # This applies the saved lessons, and merges the pieces that are left.
    now = memory.snapshot()
    kept = (now.get(entry.id) if entry.id >= 0 else memory.get(entry.id) for entry in today)
    state.ids.name(list(dict.fromkeys(entry.id for entry in kept if entry)))


def _join_structure(state: RgbdState, entry: SceneObject, saved: Snapshot) -> None:
    if entry.label in ("floor", "wall"):
        state.landmarks.join(entry, saved.entries)
    elif twin := next((e for e in saved.parts if are_one(e, entry.label, entry.box)), None):
        state.memory.remove(entry.id, successor=twin.id)


def _anchor(found: Differences) -> int:
    """The keyframe in the middle of those that saw the saved scene."""
    numbers = [new.voxels.keyframes for _, new in found.same if new.voxels]
    return int(np.median(np.concatenate(numbers))) if numbers else 0
