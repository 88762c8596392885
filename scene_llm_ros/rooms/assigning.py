"""Giving every entry of a scene a storey and a named room."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.rooms.given import given_names
from scene_llm_ros.rooms.kinds import UNNAMED, are_among, evidence, room_kinds
from scene_llm_ros.rooms.splitting import Storey, split
from scene_llm_ros.rooms.storeys import floor_heights_m, storeys_at
from scene_llm_ros.rooms.walls import WallPlan, grain, wall_points
from scene_llm_ros.vocabulary.things import Vocabulary

MAX_HALF_M = 1.2  # a larger box has bled into its surroundings


@dataclass(frozen=True)
class Placement:
    room: str
    """No two rooms of a building have one name: "bedroom", "bedroom 2"."""
    storey: int
    """1 is the lowest."""


def assign_rooms(entries: Sequence[SceneObject], vocabulary: Vocabulary) -> dict[int, Placement]:
    """Placements by ID. A landmark, which may span several rooms, gets the nearest object's."""
    if not entries:
        return {}
    entries = sorted(entries, key=lambda entry: entry.id)
    heights_m = np.array([entry.box.center[2] for entry in entries])
    storeys = storeys_at(heights_m, floor_heights_m(entries, vocabulary))
    rooms = [
        (kind, int(storey), members)
        for storey in np.unique(storeys)
        for kind, members in _rooms(
            [entries[row] for row in np.flatnonzero(storeys == storey)], vocabulary
        )
    ]
    # Rooms are numbered by their oldest objects, so that names stay stable as the map grows.
    seen, placements = Counter[str](), dict[int, Placement]()
    for kind, storey, members in sorted(rooms, key=lambda room: room[2][0].id):
        seen[kind] += 1
        name = kind if seen[kind] == 1 else f"{kind} {seen[kind]}"
        placements |= {entry.id: Placement(name, storey) for entry in members}
    given = given_names(entries, {key: place.room for key, place in placements.items()})
    return placements | {key: replace(placements[key], room=name) for key, name in given.items()}


def _rooms(entries: list[SceneObject], words: Vocabulary) -> list[tuple[str, list[SceneObject]]]:
    """The rooms of one storey: each one's kind, and its entries with the oldest object first."""
    objects = [entry for entry in entries if not entry.landmark]
    landmarks = [entry for entry in entries if entry.landmark]
    if not objects:
        return [(UNNAMED, landmarks)]
    storey = _plan(objects, [e for e in landmarks if "wall" in words.nouns_for(e.label)], words)
    kinds, rooms, room_of = room_kinds(), [], np.zeros(len(objects), int)
    for number, rows in enumerate(split(storey)):
        kind = kinds.names[np.argmax(storey.evidence[rows].sum(axis=0) + kinds.prior)]
        rooms.append((kind, [objects[row] for row in np.sort(rows)]))
        room_of[rows] = number
    tree = KDTree([entry.box.center[:2] for entry in objects])
    for entry in landmarks:
        rooms[room_of[min(tree.query(entry.box.center[:2])[1], len(objects) - 1)]][1].append(entry)
    return rooms


def _plan(objects: list[SceneObject], walls: list[SceneObject], vocabulary: Vocabulary) -> Storey:
    by_a_wall = are_among(objects, "by_a_wall", vocabulary)
    centers = np.array([entry.box.center[:2] for entry in objects])
    yaw = grain(walls, centers[by_a_wall])
    turn = np.array([[np.cos(yaw), -np.sin(yaw)], [np.sin(yaw), np.cos(yaw)]])
    # A box along the map's axes is too large for a thing that is askew, by up to this much.
    slack = abs(np.cos(yaw)) + abs(np.sin(yaw))
    half = np.array([entry.box.size[:2] for entry in objects]) / 2 @ turn**2 / slack**2
    return Storey(
        centers @ turn,
        np.minimum(half, MAX_HALF_M),
        evidence(objects, vocabulary),
        by_a_wall,
        WallPlan(wall_points(walls) @ turn),
    )
