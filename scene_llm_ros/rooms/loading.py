"""Scenes in which every entry has a room and a storey, whatever their source gave."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.memory import scenes
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.rooms.assigning import Placement, assign_rooms
from scene_llm_ros.rooms.storeys import floor_heights_m, storeys_at
from scene_llm_ros.vocabulary.things import Vocabulary, load_vocabulary

UPWARD = 3.0  # weights height, so that the nearest neighbour is on the same storey


def with_rooms(snapshot: Snapshot, vocabulary: Vocabulary) -> Snapshot:
    """What is given is kept. Where only some have a room, the others take their neighbour's."""
    entries = list(snapshot.entries.values())
    if all(entry.room and entry.storey for entry in entries):
        return snapshot
    given = any(entry.room for entry in entries)
    places = _by_neighbours(entries, vocabulary) if given else assign_rooms(entries, vocabulary)
    placed = {
        entry.id: replace(entry, room=place.room, storey=entry.storey or place.storey)
        if not (entry.room and entry.storey) and (place := places[entry.id])
        else entry
        for entry in entries
    }
    return replace(snapshot, entries=placed)


def _by_neighbours(entries: list[SceneObject], vocabulary: Vocabulary) -> dict[int, Placement]:
    centers = np.array([entry.box.center for entry in entries])
    storeys = storeys_at(centers[:, 2], floor_heights_m(entries, vocabulary))
    known = np.flatnonzero([bool(entry.room) for entry in entries])
    points = centers * (1, 1, UPWARD)
    nearest = known[np.minimum(KDTree(points[known]).query(points)[1], len(known) - 1)]
    return {
        entry.id: Placement(entry.room or entries[row].room, entries[row].storey or int(storey))
        for entry, row, storey in zip(entries, nearest, storeys, strict=True)
    }


class Scenes(scenes.Scenes):
    """The scenes in one file. An object list gets rooms, and a scene file is left as it is."""

    def _completed(self, snapshot: Snapshot) -> Snapshot:
        return with_rooms(snapshot, load_vocabulary())


def load_scene(path: str | Path, scene: str | None = None) -> Snapshot:
    """Read a scene file or an object list. `scene` chooses among those of a list."""
    return Scenes(path).get(scene)
