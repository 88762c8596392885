"""Keeping floors and walls, which come from depth alone."""

from collections.abc import Container
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.surfaces import SAME_LEVEL_M, Surfaces, find_surfaces
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.fusion import with_voxels
from scene_llm_ros.tracking.propagation import propagate

CELL_M = 0.04
MAX_CAMERA_HEIGHT_M = 2.8  # a floor further below is another storey's
MAX_TOP_M = 1.5  # a level that is less far above a floor is no storey
SAME_PLANE_M = 0.15
IN_WALL_SIZE_M = 0.55
IN_WALL_SHARE = 0.7
SAMPLES = 200
SAME_WALL_GAP_M = 1.5  # a wall carries on behind a cupboard


class Landmarks:
    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self.floor_height_m: float | None = None

    def update(self, frame: Frame, keyframe: int = 0) -> Surfaces:
        """Find a keyframe's floor and walls, and add them to those already known."""
        # A scene that was resumed knows its floor, which may be at any height.
        floors_m = [floor.box.center[2] for floor in self._known("floor", frame.bounds)]
        heights_m = sorted(floors_m, reverse=True)
        if self.floor_height_m is not None:
            heights_m = [self.floor_height_m]
        eye_m = frame.map_from_camera[2, 3]
        known_m = next((own for own in heights_m if 0 < eye_m - own < MAX_CAMERA_HEIGHT_M), None)
        surfaces = find_surfaces(frame, known_m)
        self.floor_height_m = surfaces.floor_height_m
        if self.floor_height_m is not None:
            level = frame.points[..., 2] > self.floor_height_m - SAME_LEVEL_M
            self._remember("floor", frame, surfaces.floor & level, keyframe)
        for wall in surfaces.walls:
            self._remember("wall", frame, wall & ~surfaces.floor, keyframe)
        # A known wall is reported however little of it is in view.
        in_view = propagate(self._known("wall", frame.bounds), frame)
        return replace(surfaces, walls=list(in_view.values()))

    def join(self, entry: SceneObject, saved_ids: Container[int]) -> None:
        """Add today's floor or wall to the one of a saved scene that it continues, if any."""
        for known in (e for e in self._known(entry.label, entry.box) if e.id in saved_ids):
            assert known.voxels and entry.voxels
            if _continues(known, entry):
                grown = with_voxels(known, known.voxels.union(entry.voxels))
                self._memory.put(replace(grown, last_seen_ns=entry.last_seen_ns))
                return self._memory.remove(entry.id, successor=known.id)
            if entry.label == "floor" and 0 < entry.box.center[2] - known.box.center[2] < MAX_TOP_M:
                self.floor_height_m = None  # it was a table top
                return self._memory.remove(entry.id)

    def floor_under(self, entry: SceneObject) -> float | None:
        """The height of the floor under the object, if floor has been seen near it."""
        floors = (floor.box.center[2] for floor in self._known("floor", entry.box))
        below = [z for z in floors if 0 < entry.box.high[2] - z < MAX_CAMERA_HEIGHT_M]
        return max(below, default=None)

    def lies_in_wall(self, entry: SceneObject) -> bool:
        """Only large objects count, since a book that leans on a wall is within depth noise
        of it."""
        if entry.voxels is None or max(entry.box.size) < IN_WALL_SIZE_M:
            return False
        points = entry.voxels.sample(SAMPLES)
        on_wall = np.zeros(len(points), bool)
        for wall in self._known("wall", entry.box):
            if wall.voxels and wall.box.gap(entry.box) < SAME_PLANE_M:
                on_wall |= np.isfinite(wall.voxels.distances(points, wall.voxels.size_m))
        return bool(on_wall.mean() > IN_WALL_SHARE)

    def _known(self, label: str, around: Box) -> list[SceneObject]:
        near = self._memory.near(around.grown(SAME_WALL_GAP_M))
        return [e for e in near if e.label == label and e.voxels and not e.views]

    def _remember(self, label: str, frame: Frame, pixels: np.ndarray, keyframe: int) -> None:
        if not pixels.any():
            return
        colors = frame.under_white_light(pixels)
        voxels = Voxels.from_points(frame.points[pixels], colors, CELL_M).seen_in(keyframe)
        box, stamp_ns = Box.around(voxels.points, voxels.size_m), frame.stamp_ns
        patch = SceneObject(
            -1,
            label,
            box,
            landmark=True,
            voxels=voxels,
            first_seen_ns=stamp_ns,
            last_seen_ns=stamp_ns,
        )
        for entry in self._known(label, box):
            if entry.voxels and _continues(entry, patch):
                grown = with_voxels(entry, entry.voxels.union(voxels))
                self._memory.put(replace(grown, last_seen_ns=stamp_ns))
                return
        self._memory.add(patch)


def _continues(entry: SceneObject, patch: SceneObject) -> bool:
    if entry.label == "floor":
        return abs(entry.box.center[2] - patch.box.center[2]) < 2 * SAME_LEVEL_M
    assert patch.voxels is not None
    wall = entry.oriented_box
    offsets_m = (patch.voxels.points - wall.center) @ (-np.sin(wall.yaw), np.cos(wall.yaw), 0)
    in_plane = np.quantile(np.abs(offsets_m), 0.8) < SAME_PLANE_M
    return bool(in_plane) and entry.box.gap(patch.box) < SAME_WALL_GAP_M
