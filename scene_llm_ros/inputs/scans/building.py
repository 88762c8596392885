"""Which of a scan's facets are floors, ceilings and walls, and which are the tops of furniture."""

from typing import NamedTuple

import numpy as np

from scene_llm_ros.inputs.scans.cells import Cells
from scene_llm_ros.inputs.scans.facets import Facet
from scene_llm_ros.inputs.scans.surface import Surface

SAME_LEVEL_M = 0.12  # drift changes a floor's height by up to this
CEILING_M = 2.1
WALL_LENGTH_M, WALL_HEIGHT_M = 0.8, 0.6
WALL_TOP_M = 1.3  # higher than counters and sofa backs
SAME_WALL_M, SAME_WALL_COSINE = 0.05, 0.97
MIN_TOP_M2 = 0.06  # a smaller top is the lid of something


class Planes(NamedTuple):
    tops: list[Facet]
    ground: list[Facet]
    """Floors and ceilings."""
    walls: list[Facet]


def heights_above_floor(surface: Surface, points: np.ndarray) -> np.ndarray:
    floors_m = np.array(surface.floors_m)
    storeys = np.searchsorted(floors_m - 2 * SAME_LEVEL_M, points[:, 2]).clip(1) - 1
    return points[:, 2] - floors_m[storeys]


def find_planes(surface: Surface, cells: Cells, facets: list[Facet]) -> Planes:
    heights_m, planes = heights_above_floor(surface, cells.points), Planes([], [], [])
    others: list[Facet] = []
    for facet in facets:
        own_m = heights_m[facet.members]
        if facet.is_level:
            if not SAME_LEVEL_M * surface.scale < own_m.mean() < CEILING_M:
                planes.ground.append(facet)
            elif len(own_m) * cells.size_m**2 >= MIN_TOP_M2:
                planes.tops.append(facet)
        elif facet.is_upright:
            is_large = facet.length_m > WALL_LENGTH_M and np.ptp(own_m) > WALL_HEIGHT_M
            (planes.walls if is_large and own_m.max() > WALL_TOP_M else others).append(facet)
    # Shelves and furniture cut a wall into smaller facets.
    planes.walls.extend([f for f in others if any(_continues(w, f) for w in planes.walls)])
    return planes


def _continues(wall: Facet, facet: Facet) -> bool:
    is_parallel = abs(wall.normal @ facet.normal) > SAME_WALL_COSINE
    is_near = wall.inset_m(facet.centre) > -wall.length_m
    return bool(is_parallel and is_near and abs(wall.heights_m(facet.centre)) < SAME_WALL_M)
