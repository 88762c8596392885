"""One floor's free space for a robot of a given size, and what is visible from it."""

import math
from functools import cached_property

import cv2
import numpy as np

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory import ground
from scene_llm_ros.memory.ground import CELL_M, DRIVEN, FLOOR, SLICES, TILE, Window
from scene_llm_ros.memory.objects import PRESENT
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.navigation.occupancy import OccupancyGrid
from scene_llm_ros.settings import ApproachSettings

FARTHEST_M = 100.0  # from the robot, along each axis, which bounds the work
HOLE_CELLS = 5  # a smaller hole in the observed floor is a depth dropout
SPECK_SLICES = 3  # this many occupied slices in a 3 by 3 block of cells, or fewer, are noise
WALL_M, WALL_SLICES = 0.2, 9  # a wall is no thicker, and stands at least this high
STRAY_M = 1.0  # a robot that stands too near an obstacle may move this far to reach free floor
UNDERFOOT_M = 0.5  # a pose this far below a floor is still on it


class FloorPlan:
    def __init__(
        self,
        snapshot: Snapshot,
        grid: OccupancyGrid | None,
        window: Window,
        settings: ApproachSettings,
    ) -> None:
        self.window, self.floor_m, self._settings = window, window.level_cm / 100, settings
        self.eye_m = snapshot.ground.eye_m or settings.robot_height_m
        cells = _without_specks(window.read(snapshot.ground.tiles))
        if not snapshot.ground.tiles:
            self._add_boxes(snapshot, cells)
        self._solid = cells & ~(FLOOR | DRIVEN)
        self._blocked = (cells & ground.slices_between(0, settings.robot_height_m)) > 0
        if grid is None:
            # A camera does not see under its robot, so the path that it drove counts as free too.
            track = _distance_m((cells & DRIVEN) == 0) <= settings.robot_radius_m + 2 * CELL_M
            free = drivable = (_seen_floor(cells) | track) & ~self._blocked
        else:
            # A planner uses the grid, but a laser misses table tops, so our obstacles count too.
            occupied, unknown = self._resampled(grid)
            drivable = ~(occupied | unknown)
            free, self._blocked = drivable & ~self._blocked, occupied
            self._add_walls(snapshot, occupied & (self._solid == 0))
        self.clearance_m, self._room_m = _clearance_m(free), _clearance_m(drivable)

    def reachable(self, robot: np.ndarray | None) -> np.ndarray:
        """The cells that the robot can drive to. With no robot pose, the largest free region."""
        regions = self._regions
        if robot is None:
            region = int(np.bincount(regions[regions > 0], minlength=1).argmax())
        else:
            region = self._region_at(robot)
        return (regions == region) & (region > 0)

    def sees(self, places: np.ndarray, points: np.ndarray, own: Box, is_hung: bool) -> np.ndarray:
        """Whether each point is visible from each place. `points` is (N, 3), or has a set for each
        place.

        Obstacles inside the box `own` do not occlude.
        """
        eyes = np.column_stack([places, np.full(len(places), self.floor_m + self.eye_m)])
        rays = eyes[:, None] - points
        lengths_m = np.linalg.norm(rays, axis=-1, keepdims=True) + 1e-9
        steps_m = np.arange(0, lengths_m.max(), 0.6 * CELL_M)
        along = (
            points[..., None, :] + rays[:, :, None] * np.minimum(steps_m / lengths_m, 1)[..., None]
        )
        cells = np.clip(self.window.cells_at(along), 0, np.subtract(self.window.shape, 1))
        slices = np.floor((along[..., 2] - self.floor_m - ground.LOWEST_M) / ground.SLICE_M)
        bits = SLICES[np.clip(slices, 0, len(SLICES) - 1).astype(int)]
        columns = self._solid[cells[..., 0], cells[..., 1]]
        hits = (columns & bits) > 0
        if is_hung:  # the back of its wall may have been seen only lower down
            beside = (np.abs(along - own.center) < np.divide(own.size, 2) + WALL_M)[..., :2].all(-1)
            hits[beside] |= _slices_in(columns[beside]) >= WALL_SLICES
        hits[hits] = ((along[hits] < own.low) | (along[hits] > own.high)).any(axis=-1)
        return ~hits.any(axis=-1)

    @cached_property
    def _regions(self) -> np.ndarray:
        fits = self._room_m >= self._settings.robot_radius_m
        return cv2.connectedComponents(fits.view(np.uint8))[1]

    def _region_at(self, robot: np.ndarray) -> int:
        """The region of the nearest free cell that no new obstacle separates from the
        robot, or 0."""
        own, reach = self.window.cells_at(robot), round(STRAY_M / CELL_M)
        near = own + np.indices((2 * reach + 1,) * 2).reshape(2, -1).T - reach
        near = near[self.window.holds(near)]
        near = near[self._regions[tuple(near.T)] > 0]
        near = near[np.argsort(np.linalg.norm(near - own, axis=1))]
        lines = np.rint(np.linspace(own, near, 3 * reach)).astype(int)
        lines = np.clip(lines, 0, np.subtract(self.window.shape, 1))
        blocked = self._blocked[lines[..., 0], lines[..., 1]]
        open_to = near[~(blocked[1:] > blocked[:-1]).any(axis=0)]
        return int(self._regions[tuple(open_to[0])]) if len(open_to) else 0

    def _add_boxes(self, snapshot: Snapshot, cells: np.ndarray) -> None:
        """An object list has no occupancy grid, so one is made from its floors and boxes."""
        for entry in (entry for entry in snapshot.entries.values() if entry.state == PRESENT):
            low_m, high_m = entry.box.low[2] - self.floor_m, entry.box.high[2] - self.floor_m
            if entry.label.casefold() != "floor":
                cells[self._under(entry.box)] |= ground.slices_between(low_m, high_m)
            elif abs(entry.box.center[2] - self.floor_m) < UNDERFOOT_M:
                cells[self._under(entry.box)] |= FLOOR

    def _add_walls(self, snapshot: Snapshot, unexplained: np.ndarray) -> None:
        """Obstacles that only the grid has are treated as walls, since their height is unknown."""
        for entry in snapshot.present:
            if entry.box.low[2] < self.floor_m + UNDERFOOT_M:
                unexplained[self._under(entry.box.grown(CELL_M))] = False
        self._solid[unexplained] = SLICES.sum(dtype=np.uint32)

    def _under(self, box: Box) -> tuple[slice, slice]:
        (x, y), (far_x, far_y) = np.maximum(
            [self.window.cells_at(box.low), self.window.cells_at(box.high) + 1], 0
        )
        return np.s_[x:far_x, y:far_y]

    def _resampled(self, grid: OccupancyGrid) -> tuple[np.ndarray, np.ndarray]:
        """Which of our cells are occupied, and which unknown."""
        (x, y), (height, width) = self.window.centres(np.zeros(2)), self.window.shape
        map_from_ours = np.array([[0, CELL_M, x], [CELL_M, 0, y], [0, 0, 1]])
        states = 2 * (grid.cells >= self._settings.occupied_from) + (grid.cells < 0)
        # In a finer grid, a thin wall must not fall between two samples.
        finer = np.ones((math.ceil(CELL_M / grid.resolution_m - 0.01) or 1,) * 2, np.uint8)
        states = cv2.warpAffine(
            cv2.dilate(states.astype(np.uint8), finer),
            (np.linalg.inv(grid.map_from_cells) @ map_from_ours)[:2],
            (width, height),
            flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP,
            borderValue=1,
        )
        return states == 2, states == 1


def window_for(snapshot: Snapshot, grid: OccupancyGrid | None, at: np.ndarray) -> Window | None:
    """All that is known of the floor that `at` is on. None if nothing is."""
    side_m, floors = TILE * CELL_M, dict[int, list[np.ndarray]]()
    for level_cm, *place in snapshot.ground.tiles:
        floors.setdefault(level_cm, []).append(side_m * np.add([place], 0.5))
    for entry in () if floors else snapshot.landmarks:
        if entry.label.casefold() == "floor":
            level_cm = round(100 * entry.box.center[2])
            floors.setdefault(level_cm, []).append(np.array([entry.box.low, entry.box.high])[:, :2])
    if not floors and grid is None:
        return None
    below = (own for own in floors if own / 100 - UNDERFOOT_M <= at[2])
    level_cm = max(below, default=min(floors, default=0))
    known = np.vstack(floors[level_cm]) if grid is None else grid.corners
    known = np.clip(known, at[:2] - FARTHEST_M, at[:2] + FARTHEST_M)
    return Window.around(level_cm, known.min(axis=0), known.max(axis=0))


def _seen_floor(cells: np.ndarray) -> np.ndarray:
    floor = ((cells & FLOOR) > 0).view(np.uint8)
    return cv2.morphologyEx(floor, cv2.MORPH_CLOSE, np.ones((HOLE_CELLS,) * 2, np.uint8)) > 0


def _slices_in(cells: np.ndarray) -> np.ndarray:
    return np.count_nonzero(cells[:, None] & SLICES, axis=1)


def _without_specks(cells: np.ndarray) -> np.ndarray:
    """Removes noise: a stray reading fills a slice or two, while even a cable fills more."""
    taken, counts = cells >= SLICES[0], np.zeros(cells.shape, np.float32)
    counts[taken] = _slices_in(cells[taken])
    is_speck = cv2.boxFilter(counts, -1, (3, 3), normalize=False) <= SPECK_SLICES
    return np.where(is_speck, cells & (FLOOR | DRIVEN), cells)


def _distance_m(inside: np.ndarray) -> np.ndarray:
    return CELL_M * cv2.distanceTransform(inside.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)


def _clearance_m(free: np.ndarray) -> np.ndarray:
    """From the middle of each cell to the edge of the nearest that is not free."""
    return _distance_m(np.pad(free, 1))[1:-1, 1:-1] - CELL_M / 2
