"""Simulated flats as a memory would hold them, with and without a real map's faults."""

import math
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box, vector
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.vocabulary.things import load_vocabulary

WRONG_LABELS = 0.25
JUNK = 0.3  # objects that are not there, for each that is
WALL_SEEN = 0.6  # of its half-metre stretches
WALL_CELL_M = 0.04


def flat_entries(seed, rooms, faults=False, walls=False, yaw=0.0):
    """The entries, and the true room of each real object by ID."""
    flat, random = make_flat(seed, rooms), np.random.default_rng(seed)
    entries = [SceneObject(item.id, item.label, item.box) for item in flat.items]
    if faults:
        entries = _with_faults(entries, flat, random)
    cos, sin = math.cos(yaw), math.sin(yaw)
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    entries = [
        replace(e, box=Box(vector(turn @ e.box.center), vector(abs(turn) @ e.box.size)))
        for e in entries
    ]
    for points in _wall_points(flat, random) if walls else ():
        voxels = Voxels.from_points(points @ turn.T, np.zeros(points.shape, np.uint8), WALL_CELL_M)
        box = Box.around(voxels.points, WALL_CELL_M)
        entries.append(SceneObject(len(entries) + 1, "wall", box, landmark=True, voxels=voxels))
    return entries, {item.id: item.room for item in flat.items}


def _with_faults(entries, flat, random):
    labels = [t.label for t in load_vocabulary().things.values() if t.is_mapped and not t.rare]
    labels = [label for label in labels if label not in ("wall", "floor", "ceiling")]

    def any_label():  # half are those of the flat's other things, which mislead the most
        return str(random.choice(labels if random.random() < 0.5 else [e.label for e in entries]))

    faulty = [
        replace(
            entry,
            label=any_label() if random.random() < WRONG_LABELS else entry.label,
            box=Box(
                vector(entry.box.center + random.normal(0, 0.03, 3)),
                vector(entry.box.size * random.uniform(0.7, 1.1, 3)),
            ),
        )
        for entry in entries
    ]
    for _ in range(round(JUNK * len(entries))):
        left, bottom, right, top = flat.rooms[random.integers(len(flat.rooms))].inside
        center = random.uniform((left, bottom, 0), (right, top, 1.5))
        box = Box(vector(center), vector(random.uniform(0.1, 0.6, 3)))
        faulty.append(SceneObject(len(faulty) + 1, any_label(), box))
    return faulty


def _wall_points(flat, random):
    """Faces that lie in one plane are one wall, as they are to the mapper."""
    planes = {}
    for left, bottom, right, top in (room.inside for room in flat.rooms):
        sides = [(0, x, bottom, top) for x in (left, right)]
        for axis, at, start, end in sides + [(1, y, left, right) for y in (bottom, top)]:
            along = np.arange(start, end, WALL_CELL_M)
            along = along[(random.random(99) < WALL_SEEN)[((along - start) / 0.5).astype(int)]]
            grid = np.stack(np.meshgrid([at], along, np.arange(0, 1.6, 0.1)), -1).reshape(-1, 3)
            points = grid[:, [axis, 1 - axis, 2]]
            for door in (doorway.grown(0.01) for doorway in flat.doorways):
                points = points[~((points[:, :2] > door[:2]) & (points[:, :2] < door[2:])).all(1)]
            key = next((k for k in planes if k[0] == axis and abs(k[1] - at) < 0.15), (axis, at))
            planes.setdefault(key, []).append(points + random.normal(0, 0.015, points.shape))
    return [points for points in map(np.vstack, planes.values()) if len(points)]
