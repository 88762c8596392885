"""Updating the occupancy grid from depth alone, so that obstacles need not be recognised."""

import math
from itertools import islice

import cv2
import numpy as np

from scene_llm_ros.geometry.poses import transformed_by_axis
from scene_llm_ros.memory import ground
from scene_llm_ros.memory.ground import CELL_M, DRIVEN, FLOOR, SLICES, TILE, Ground, Key, Window
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

PERIOD_NS = 250_000_000  # frames closer together than this add no information
STEP_PX = 2
AGREEING = 5  # how many of the nine sampled pixels around a reading must agree with it
RANGE_M = 4.0  # farther readings are too noisy for navigation
TILT = 0.012  # the tolerance of the floor's height, per metre of range
BESIDE_M = 0.1  # a cell that is further from a reading is behind a wall, or over a hole
SAME_FLOOR_CM = 40
TOP_CM = 150  # a level that is less far above a floor is no storey
LONGEST_STEP_M = 0.6  # the camera is assumed to move straight between poses this close
# About the image size of one slice of a cell, seen across a room.
VOXEL_PX = np.ones((7, 5), np.uint8)
MAX_TILES = 8000  # 20,000 square metres. The least recently changed are dropped first
QUARTERS = CELL_M / 4 * np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])


class OccupancyMapper:
    def __init__(self, start: Ground) -> None:
        self._tiles, self._eye_m = dict(start.tiles), start.eye_m
        self._keyframes: dict[Key, np.ndarray] = {}
        """For each cell, the keyframe of this run that it moves with in a loop closure, or 0."""
        self._levels_cm = {level_cm for level_cm, _, _ in self._tiles}
        self._last: tuple[int, np.ndarray] | None = None
        self._shared: Ground | None = start

    @property
    def ground(self) -> Ground:
        self._shared = self._shared or Ground(dict(self._tiles), self._eye_m)
        return self._shared

    def note_frame(self, frame: Frame, floor_m: float | None, keyframe: int) -> None:
        if floor_m is None or (self._last and abs(frame.stamp_ns - self._last[0]) < PERIOD_NS):
            return
        eye = frame.map_from_camera[:3, 3]
        came_from = self._last[1] if self._last else eye
        came_from = came_from if math.dist(came_from, eye) < LONGEST_STEP_M else eye
        self._last, self._eye_m = (frame.stamp_ns, eye), float(eye[2] - floor_m)
        points, depth_m = frame.sparse_points(STEP_PX), frame.depth_m[::STEP_PX, ::STEP_PX]
        usable = (depth_m > 0) & (depth_m < RANGE_M)
        heights_m, slack_m = points[..., 2] - floor_m, ground.LOWEST_M + TILT * depth_m
        track = np.linspace(came_from, eye, round(2 * LONGEST_STEP_M / CELL_M))
        reached = np.vstack([points[usable], track])
        window = Window.around(self._level_of(floor_m), reached.min(axis=0), reached.max(axis=0))

        before, seen = window.read(self._tiles), np.zeros(window.shape, np.uint32)
        on_floor = np.where((usable & (np.abs(heights_m) <= slack_m))[..., None], points, np.nan)
        seen[_floor_in(window, frame, floor_m, on_floor)] = FLOOR
        seen[tuple(window.cells_at(track).T)] |= DRIVEN
        slices = np.floor((heights_m - ground.LOWEST_M) / ground.SLICE_M)
        solid = usable & _on_surfaces(depth_m) & (heights_m > slack_m) & (slices < len(SLICES))
        cells = tuple(window.cells_at(points[solid]).T)
        np.bitwise_or.at(seen, cells, SLICES[slices[solid].astype(int)])
        kept = before & ~_seen_through(before, window, frame, floor_m)
        kept[(seen & FLOOR) > 0] &= ~SLICES[0]
        keyframes = np.where(seen > 0, np.uint32(keyframe), window.read(self._keyframes))
        self._write(window, kept | seen, keyframes)

    def take_in(self, earlier: Ground, keyframe: int) -> None:
        """Add an earlier run's ground. In a loop closure it moves with that keyframe."""
        for level_cm in list(self._levels_cm):  # a table top may have been taken for the floor
            if any(SAME_FLOOR_CM <= level_cm - own < TOP_CM for own in earlier.levels_cm):
                self._levels_cm.remove(level_cm)
        for tiles in self._tiles, self._keyframes:
            for key in [key for key in tiles if key[0] not in self._levels_cm]:
                del tiles[key]
        for (level_cm, x, y), tile in earlier.tiles.items():
            key = self._level_of(level_cm / 100), x, y
            own = self._tiles.get(key, np.zeros_like(tile))
            if keyframe:
                self._keyframes[key] = np.where(
                    own, self._keyframes.get(key, 0), np.uint32(keyframe)
                )
            self._tiles[key] = tile | own
        self._eye_m, self._shared = self._eye_m or earlier.eye_m, None

    def follow(self, moves: np.ndarray, first: int) -> None:
        """Move each cell with its keyframe. `moves` has the identity, then those from `first`."""
        old = [(key, self._tiles.pop(key), own) for key, own in self._keyframes.items()]
        self._keyframes, self._last, self._shared = {}, None, None
        for (level_cm, x, y), tile, keyframes in old:
            if not len(cells := np.argwhere(tile)):
                continue
            bits, numbers = (np.repeat(own[tile > 0], len(QUARTERS)) for own in (tile, keyframes))
            # Four points for each cell, or a turn would leave holes.
            xy = Window(level_cm, (x * TILE, y * TILE), (TILE, TILE)).centres(cells)
            xy = (xy[:, None] + QUARTERS).reshape(-1, 2)
            own = moves[np.maximum(numbers.astype(int) - first + 1, 0)]
            xy = np.einsum("nij,nj->ni", own[:, :2, :2], xy) + own[:, :2, 3]
            window = Window.around(level_cm, xy.min(axis=0), xy.max(axis=0))
            landed, moved = tuple(window.cells_at(xy).T), window.read(self._tiles)
            np.bitwise_or.at(moved, landed, bits)
            np.maximum.at(newest := window.read(self._keyframes), landed, numbers)
            self._write(window, moved, newest)

    def _level_of(self, floor_m: float) -> int:
        near = (own for own in self._levels_cm if abs(own - 100 * floor_m) < SAME_FLOOR_CM)
        self._levels_cm.add(level_cm := next(near, round(100 * floor_m)))
        return level_cm

    def _write(self, window: Window, cells: np.ndarray, keyframes: np.ndarray) -> None:
        for key, part in window.parts():
            old = self._tiles.get(key)
            if old is None and not cells[part].any():
                continue
            self._keyframes[key] = keyframes[part].copy()
            if old is None or not np.array_equal(old, cells[part]):
                self._tiles.pop(key, None)
                self._tiles[key], self._shared = cells[part].copy(), None
        for key in list(islice(self._tiles, max(len(self._tiles) - MAX_TILES, 0))):
            del self._tiles[key]
            self._keyframes.pop(key, None)


def _on_surfaces(depth_m: np.ndarray) -> np.ndarray:
    """Rejects flying pixels at depth edges, which few of their neighbours agree with."""
    (height, width), padded = depth_m.shape, np.pad(depth_m, 1)
    around = np.stack([padded[y : y + height, x : x + width] for y, x in np.ndindex(3, 3)])
    return (np.abs(around - depth_m) < depth_tolerance_m(depth_m) / 2).sum(axis=0) >= AGREEING


def _floor_in(window: Window, frame: Frame, floor_m: float, on_floor: np.ndarray) -> np.ndarray:
    """The cells that show floor. Cells are also projected into the image, since distant pixels lie
    more than a cell apart.

    `on_floor` has the point of each sampled pixel that is at the floor's height, or else NaN.
    """
    xy = window.centres(np.indices(window.shape).reshape(2, -1).T)
    points = np.column_stack([xy, np.full(len(xy), floor_m)])
    found, rows, columns = frame.camera.project(transformed_by_axis(frame.camera_from_map, points))
    read, eye = on_floor[rows // STEP_PX, columns // STEP_PX, :2], frame.map_from_camera[:2, 3]
    short_m = np.linalg.norm(xy[found] - eye, axis=1) - np.linalg.norm(read - eye, axis=1)
    found[found] = np.abs(short_m) < BESIDE_M
    floor = found.reshape(window.shape)
    floor[tuple(window.cells_at(on_floor[np.isfinite(on_floor[..., 0])]).T)] = True
    return floor


def _seen_through(cells: np.ndarray, window: Window, frame: Frame, floor_m: float) -> np.ndarray:
    """The bits of the height slices that were occupied, and are now clearly free."""
    taken = np.argwhere(cells >= SLICES[0])
    owners, slices = np.nonzero(cells[tuple(taken.T)][:, None] & SLICES)
    points = np.column_stack([window.centres(taken)[owners], floor_m + ground.HEIGHTS_M[slices]])
    points = transformed_by_axis(frame.camera_from_map, points)
    empty, rows, columns = frame.camera.project(points)
    nearest_m = cv2.erode(np.where(frame.valid, frame.depth_m, np.float32(1e3)), VOXEL_PX)
    depth_m = points[:, 2][empty]
    beyond = nearest_m[rows, columns] > depth_m + depth_tolerance_m(depth_m) + CELL_M
    empty[empty] = beyond & frame.valid[rows, columns]
    bits = np.zeros_like(cells)
    np.bitwise_or.at(bits, tuple(taken[owners[empty]].T), SLICES[slices[empty]])
    return bits
