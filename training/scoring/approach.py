"""Judging an approach pose by a simulated flat's own walls and furniture."""

import math

import numpy as np
from scipy import ndimage

from scene_llm_ros.geometry.poses import looking
from scene_llm_ros.navigation.approach import Pose
from scene_llm_ros.settings import ApproachSettings
from scene_llm_ros.sim.flat import Flat, Item, Rect
from scene_llm_ros.sim.recording import CAMERA
from scene_llm_ros.sim.render import Renderer
from scene_llm_ros.sim.walk import CAMERA_HEIGHT_M

CELL_M = 0.01
RUG_M = 0.03  # anything this low can be driven over
LEAST_PIXELS = 20  # in an image of 320 by 240


class TrueFloor:
    """A piece of furniture blocks the whole rectangle around it."""

    def __init__(self, flat: Flat, robot: Pose, settings: ApproachSettings) -> None:
        self._settings, self._renderer = settings, Renderer(flat, CAMERA.strided(2))
        bounds = Rect.around(room.inside for room in flat.rooms).grown(0.2)
        self._rooms, self._corner = flat.rooms, np.array(bounds[:2])
        free = np.zeros(self._cell(bounds[2:]), bool)
        for rect in (*(room.inside for room in flat.rooms), *flat.doorways):
            free[self._cells(rect)] = True
        for item in flat.items:
            if item.box.high[2] > RUG_M and item.box.low[2] < settings.robot_height_m:
                free[self._cells(item.footprint)] = False
        fits = CELL_M * (ndimage.distance_transform_edt(free) - 0.5) >= settings.robot_radius_m
        regions, _ = ndimage.label(fits, np.ones((3, 3)))
        # The robot that made the map is slimmer, so this one starts where it first fits.
        cells = np.argwhere(fits)
        start = cells[np.linalg.norm(cells - self._cell(robot), axis=1).argmin()]
        self._reachable = regions == regions[tuple(start)]

    def allows(self, item: Item) -> bool:
        """Whether any place in its room is both reachable and within reach of it."""
        places, box = self._corner + CELL_M * np.argwhere(self._reachable), item.box
        gaps_m = np.linalg.norm(np.clip(places, box.low[:2], box.high[:2]) - places, axis=1)
        room = next(own.inside for own in self._rooms if own.inside.overlaps(item.footprint))
        inside = ((places > room[:2]) & (places < room[2:])).all(axis=1)
        return bool((inside & (gaps_m <= self._settings.reach_m)).any())

    def judge(self, pose: Pose, item: Item) -> dict[str, bool]:
        x, y, _, yaw = pose
        box, cell = item.box, self._cell(pose)
        gap_m = np.linalg.norm(np.clip((x, y), box.low[:2], box.high[:2]) - (x, y))
        pitch = math.atan2(CAMERA_HEIGHT_M - box.center[2], math.dist((x, y), box.center[:2]))
        ids = self._renderer.render(looking((x, y, CAMERA_HEIGHT_M), yaw, pitch))[2]
        inside = all(0 <= at < side for at, side in zip(cell, self._reachable.shape, strict=True))
        marks = {
            "reachable": inside and bool(self._reachable[cell]),
            "within_reach": bool(gap_m <= self._settings.reach_m),
            "in_sight": bool(np.count_nonzero(ids == item.id) >= LEAST_PIXELS),
        }
        return marks | {"good": all(marks.values())}

    def _cell(self, point: tuple[float, ...]) -> tuple[int, ...]:
        return tuple(np.rint((point[:2] - self._corner) / CELL_M).astype(int).tolist())

    def _cells(self, rect: Rect) -> tuple[slice, ...]:
        return tuple(map(slice, self._cell(rect[:2]), self._cell(rect[2:])))
