"""Poses from which a robot faces an object, has it within reach, and can see it."""

import math
import operator
from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.geometry.boxes import Box, vector
from scene_llm_ros.memory.ground import CELL_M
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.navigation.floor_plan import FloorPlan, window_for
from scene_llm_ros.navigation.occupancy import OccupancyGrid
from scene_llm_ros.settings import ApproachSettings

Pose = tuple[float, float, float, float]

POSES, APART_M = 4, 0.5
SLACK_M = 0.04  # the allowance for errors in the map, and in where the robot stops
AMPLE_CLEARANCE_M = 0.2  # clearance beyond the robot's radius stops counting at this
STAND_OFF_M = 0.35  # between the robot and the object, so that a camera has it in view
DETOUR = 0.03  # the cost of a metre of travel, relative to a metre of stand-off error
HIDDEN_M = 0.4  # the cost of a pose from which none of the object is visible
LEAST_SEEN = 0.25  # this share of the sampled points must be visible
TRIED_PLACES, TRIED_POINTS, OUTLINE_POINTS = 120, 12, 300
OWN_M = (0.06, 0.06, 0.08)  # a cell this close to the object's box holds the object, or its support
HUNG_M = 0.12  # a flat thing that is thinner may hang on a wall
OTHER_FLOOR_M = (-0.3, 2.6)  # an object outside this range of heights is on another storey


class Approacher:
    def __init__(self, settings: ApproachSettings) -> None:
        self._settings = settings
        self._last: tuple[tuple[object, ...], FloorPlan] | None = None

    def poses(
        self,
        snapshot: Snapshot,
        entries: Sequence[SceneObject],
        robot: Pose | None,
        grid: OccupancyGrid | None,
    ) -> list[tuple[Pose, ...]] | None:
        """For each entry, best first. None if nothing is known of the floor."""
        position = None if robot is None else np.array(robot[:3])
        plan = self._plan(snapshot, grid, entries[0].box.low if position is None else position)
        if plan is None:
            return None
        room_m = self._settings.robot_radius_m + SLACK_M
        stands = plan.reachable(position) & (plan.clearance_m >= room_m)
        return [self._around(entry, plan, stands, position) for entry in entries]

    def _plan(
        self, snapshot: Snapshot, grid: OccupancyGrid | None, at: np.ndarray
    ) -> FloorPlan | None:
        """The last plan is cached, since questions come faster than scenes change."""
        if (window := window_for(snapshot, grid, at)) is None:
            return None
        sources = snapshot.entries, snapshot.ground, grid
        last = self._last
        if last and last[1].window == window and all(map(operator.is_, sources, last[0])):
            return last[1]
        self._last = sources, FloorPlan(snapshot, grid, window, self._settings)
        return self._last[1]

    def _around(
        self, entry: SceneObject, plan: FloorPlan, stands: np.ndarray, robot: np.ndarray | None
    ) -> tuple[Pose, ...]:
        settings, box, window = self._settings, entry.box, plan.window
        lowest_m, highest_m = np.add(OTHER_FLOOR_M, plan.floor_m)
        if box.high[2] < lowest_m or box.low[2] > highest_m:
            return ()
        low = np.maximum(window.cells_at(box.low - settings.reach_m), 0)
        high = np.maximum(window.cells_at(box.high + settings.reach_m) + 1, 0)
        cells = low + np.argwhere(stands[low[0] : high[0], low[1] : high[1]])
        places = window.centres(cells)
        gaps_m = _gaps_m(entry, places)
        room_m = np.minimum(
            plan.clearance_m[tuple(cells.T)] - settings.robot_radius_m, AMPLE_CLEARANCE_M
        )
        ideal_m = min(settings.robot_radius_m + STAND_OFF_M, settings.reach_m - 2 * CELL_M)
        costs = np.abs(gaps_m - ideal_m) - 2 * room_m
        if robot is not None:
            costs += DETOUR * np.linalg.norm(places - robot[:2], axis=1)
        rows = np.flatnonzero((gaps_m > 0) & (gaps_m <= settings.reach_m - SLACK_M))
        if not len(rows):
            return ()
        rows = _spread(rows[np.argsort(costs[rows])], cells)
        seen = _shares_seen(entry, plan, places[rows])
        rows, seen = rows[seen >= LEAST_SEEN], seen[seen >= LEAST_SEEN]
        rows = rows[np.argsort(costs[rows] - HIDDEN_M * seen)]
        chosen: list[np.ndarray] = []
        for place in places[rows]:
            if len(chosen) < POSES and all(math.dist(place, own) >= APART_M for own in chosen):
                chosen.append(place)
        x, y, _ = box.center
        return tuple(
            (at_x, at_y, plan.floor_m, math.atan2(y - at_y, x - at_x))
            for at_x, at_y in np.reshape(chosen, (-1, 2)).tolist()
        )


def _gaps_m(entry: SceneObject, places: np.ndarray) -> np.ndarray:
    """The horizontal distance from each place to the nearest part of the object."""
    if entry.voxels is None:
        outside = np.abs(places - entry.box.center[:2]) - np.divide(entry.box.size[:2], 2)
        return np.linalg.norm(np.maximum(outside, 0), axis=1)
    return KDTree(_body(entry, OUTLINE_POINTS)[:, :2]).query(places)[0]


def _body(entry: SceneObject, count: int) -> np.ndarray:
    """A sample of its voxels, clipped to its box to remove outliers."""
    assert entry.voxels is not None
    return np.clip(entry.voxels.sample(count), entry.box.low, entry.box.high)


def _spread(ranked: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """The best cell of each small block, so that the candidates surround the object."""
    block = math.ceil(math.sqrt(len(ranked) / TRIED_PLACES))
    return ranked[np.unique(cells[ranked] // block, axis=0, return_index=True)[1]]


def _shares_seen(entry: SceneObject, plan: FloorPlan, places: np.ndarray) -> np.ndarray:
    own = Box(entry.box.center, vector(np.add(entry.box.size, 2 * np.array(OWN_M))))
    thin_m, wide_m = sorted(entry.oriented_box.size[:2])
    is_hung = thin_m < min(HUNG_M, wide_m / 3)
    if entry.voxels is not None:
        return plan.sees(places, _body(entry, TRIED_POINTS), own, is_hung).mean(axis=1)
    eyes = np.column_stack([places, np.full(len(places), plan.floor_m + plan.eye_m)])
    nearest = np.clip(eyes, entry.box.low, entry.box.high)
    return plan.sees(places, nearest[:, None], own, is_hung).mean(axis=1)
