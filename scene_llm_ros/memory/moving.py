"""A whole scene in another frame."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box, Vector, vector
from scene_llm_ros.geometry.poses import heading, inverse, pose_from, transformed, yaw_quaternion
from scene_llm_ros.memory.examples import Example
from scene_llm_ros.memory.ground import CELL_M, TILE, Ground, Key, Window
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot


def moved_scene(scene: Snapshot, new_from_old: np.ndarray) -> Snapshot:
    """Both frames have z up, to within a few degrees."""
    if np.array_equal(new_from_old, np.eye(4)):
        return scene
    entries = {key: moved_object(entry, new_from_old) for key, entry in scene.entries.items()}

    def example(old: Example) -> Example:
        return replace(old, box=_moved_box(old.box, new_from_old))

    return replace(
        scene,
        entries=entries,
        viewpoint=scene.viewpoint and heading(new_from_old @ viewpoint_pose(scene.viewpoint)),
        ground=_moved_ground(scene.ground, new_from_old),
        depth_views=tuple(
            replace(view, map_from_camera=new_from_old @ view.map_from_camera)
            for view in scene.depth_views
        ),
        lessons=tuple(map(example, scene.lessons)),
        forgotten=tuple(map(example, scene.forgotten)),
    )


def moved_object(entry: SceneObject, move: np.ndarray) -> SceneObject:
    def point(old: Vector | None) -> Vector | None:
        return old and vector(transformed(move, np.array(old)))

    if (voxels := entry.voxels) is None:
        box = _moved_box(entry.box, move)
    else:
        # The box of a thing that stands on the floor reaches down to it, below its voxels.
        below_m = max(Box.around(voxels.points, voxels.size_m).low[2] - entry.box.low[2], 0)
        voxels = replace(voxels, points=transformed(move, voxels.points))
        tight, down = Box.around(voxels.points, voxels.size_m), np.array([0, 0, below_m])
        box = Box(vector(tight.center - down / 2), vector(tight.size + down))
    return replace(
        entry,
        box=box,
        voxels=voxels,
        moved_from=point(entry.moved_from),
        guessed_from=point(entry.guessed_from),
        map_from_odom=None if entry.map_from_odom is None else move @ entry.map_from_odom,
    )


def viewpoint_pose(viewpoint: tuple[float, float, float, float]) -> np.ndarray:
    return pose_from(viewpoint[:3], yaw_quaternion(viewpoint[3]))


def _moved_box(box: Box, move: np.ndarray) -> Box:
    """Its footprint keeps its area. A box around the turned one would grow with every move."""
    sides = np.sqrt(move[:3, :3] ** 2 @ np.square(box.size))
    return Box(vector(transformed(move, np.array(box.center))), vector(sides))


def _moved_ground(ground: Ground, move: np.ndarray) -> Ground:
    """Each new cell takes the old one under its centre, so a turn leaves no holes, and obstacles do
    not swell however often a scene is moved."""
    levels: dict[int, list[Key]] = defaultdict(list)
    for key in ground.tiles:
        levels[key[0]].append(key)
    tiles, back = {}, inverse(move)
    for level_cm, keys in levels.items():
        middles = np.array([(x + 0.5, y + 0.5, 0) for _, x, y in keys]) * TILE * CELL_M
        middles = transformed(move, middles + np.array([0, 0, level_cm / 100]))
        new_cm, reach_m = round(100 * middles[:, 2].mean()), TILE * CELL_M / 2**0.5
        windows = (Window.around(new_cm, own - reach_m, own + reach_m) for own in middles)
        for key in dict.fromkeys(key for window in windows for key, _ in window.parts()):
            tile = Window(new_cm, (key[1] * TILE, key[2] * TILE), (TILE, TILE))
            xy = tile.centres(np.indices(tile.shape).reshape(2, -1).T)
            # The floor is level in the old frame, and so may slope in the new one.
            z = (level_cm / 100 - back[2, 3] - xy @ back[2, :2]) / back[2, 2]
            cells = ground.cells_at(level_cm, transformed(back, np.column_stack([xy, z])))
            if cells.any():
                tiles[key] = cells.reshape(tile.shape)
    return Ground(tiles, ground.eye_m)
