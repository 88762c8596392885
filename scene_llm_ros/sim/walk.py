"""A robot's walk through a flat: it drives between the furniture, and looks at each piece."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from scene_llm_ros.geometry.poses import looking
from scene_llm_ros.sim.flat import Flat, Item, Rect, Room

CELL_M = 0.1
ROBOT_RADIUS_M = 0.25
CAMERA_HEIGHT_M = 1.35
STEP_M, STEP_RAD = 0.3, math.radians(16)  # the most that one frame moves and turns
SAME_VIEW_M = 1.5  # pieces this close together share a stop


class FreeSpace:
    """The cells that the robot can drive to, and the ways between them."""

    def __init__(self, flat: Flat) -> None:
        bounds = Rect.around(room.inside for room in flat.rooms).grown(CELL_M)
        xy = np.moveaxis(
            np.mgrid[bounds.left : bounds.right : CELL_M, bounds.bottom : bounds.top : CELL_M],
            0,
            -1,
        )

        def within(rects: list[Rect]) -> np.ndarray:
            return np.any([((xy >= r[:2]) & (xy <= r[2:])).all(axis=-1) for r in rects], axis=0)

        floor = within(
            [room.inside for room in flat.rooms] + [door.grown(0.01) for door in flat.doorways]
        )
        free = ndimage.distance_transform_edt(floor) * CELL_M > ROBOT_RADIUS_M + CELL_M / 2
        free &= ~within([item.footprint.grown(ROBOT_RADIUS_M) for item in flat.items])
        regions, _ = ndimage.label(free, np.ones((3, 3)))
        self.cells = xy[regions == np.bincount(regions[free]).argmax()]
        tree = cKDTree(self.cells)
        self._steps = sparse.csr_matrix(tree.sparse_distance_matrix(tree, 1.5 * CELL_M))

    def path(self, start: int, end: int) -> np.ndarray:
        previous = dijkstra(self._steps, indices=end, return_predecessors=True)[1]
        route = [start]
        while route[-1] != end:
            route.append(previous[route[-1]])
        return self.cells[route]


def walk(flat: Flat, height_m: float = CAMERA_HEIGHT_M) -> list[np.ndarray]:
    """`map_from_camera` for each frame."""
    space = FreeSpace(flat)
    stops = [
        _stop(item, room, space, height_m) for room in flat.rooms for item in _sights(room, flat)
    ]
    steps = [(space.cells[stops[0][0]], stops[0][1])]
    for (start, gaze), (end, next_gaze) in pairwise(stops):
        steps += _drive(space.path(start, end), gaze, next_gaze)
    return [looking((*xy, height_m), *gaze) for xy, gaze in steps]


def _sights(room: Room, flat: Flat) -> list[Item]:
    """The largest piece of each cluster, in order round the room."""
    standing = [i for i in flat.items if i.position[2] == 0 and room.inside.holds(i.footprint)]
    chosen: list[Item] = []
    for item in sorted(standing, key=lambda item: -item.size[0] * item.size[1]):
        if all(math.dist(item.position, other.position) > SAME_VIEW_M for other in chosen):
            chosen.append(item)
    x, y = room.inside.centre
    chosen.sort(key=lambda item: math.atan2(item.position[1] - y, item.position[0] - x))
    # A table has chairs on both sides, so the round ends with a look from its other one.
    return chosen + [
        replace(item, yaw=item.yaw + math.pi) for item in chosen if item.label == "table"
    ]


def _stop(item: Item, room: Room, space: FreeSpace, height_m: float) -> tuple[int, np.ndarray]:
    """The cell to look from, and the yaw and downward pitch to look with."""
    offsets = item.position[:2] - space.cells
    ranges_m = np.linalg.norm(offsets, axis=1)
    in_front = -offsets @ (math.sin(item.yaw), -math.cos(item.yaw)) / ranges_m
    in_room = ((space.cells > room.inside[:2]) & (space.cells < room.inside[2:])).all(axis=1)
    ideal_m = 1.2 + 0.5 * max(item.size)
    cell = int(np.argmax(0.8 * in_front - np.abs(ranges_m - ideal_m) + 100 * in_room))
    drop_m = height_m - np.clip(item.size[2], 0.55, 1.0)
    return cell, np.array(
        [math.atan2(offsets[cell, 1], offsets[cell, 0]), math.atan2(drop_m, ranges_m[cell])]
    )


def _drive(
    path: np.ndarray, gaze: np.ndarray, next_gaze: np.ndarray
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    turn = (next_gaze - gaze + math.pi) % math.tau - math.pi
    travelled_m = np.r_[0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum()]
    steps = math.ceil(max(travelled_m[-1] / STEP_M, abs(turn[0]) / STEP_RAD, 1))
    for share in np.linspace(0, 1, steps + 1)[1:]:
        xy = np.array([np.interp(share * travelled_m[-1], travelled_m, axis) for axis in path.T])
        yield xy, gaze + share * turn
