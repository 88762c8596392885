"""A large map, made of copies of a small one."""

import math
from dataclasses import replace

import numpy as np

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.memory.codec import decode_object, encode_object

GAP_M = 4.0


def tiled(scene: Snapshot, count: int) -> Snapshot:
    """Copies side by side, each with its floors and walls. The first is where the scene was."""
    copies = math.ceil(count / len(scene.objects))
    pitch_m = np.ptp([entry.box.center for entry in scene.entries.values()], axis=0).max() + GAP_M
    entries: dict[int, SceneObject] = {}
    for copy in range(copies):
        shift = pitch_m * np.array([*divmod(copy, math.ceil(copies**0.5)), 0])
        wanted = count - copy * len(scene.objects)
        for entry in (*scene.objects[:wanted], *scene.landmarks):
            entries[len(entries)] = _moved(entry, len(entries), shift)
    return replace(scene, entries=entries, merged={}, next_id=len(entries))


def _moved(entry: SceneObject, key: int, shift: np.ndarray) -> SceneObject:
    assert entry.voxels is not None
    voxels = replace(entry.voxels, points=entry.voxels.points + shift)
    box = replace(entry.box, center=tuple(np.add(entry.box.center, shift)))
    # Through bytes, so that a copy shares no memory with the original.
    return decode_object(encode_object(replace(entry, id=key, box=box, voxels=voxels)))
