"""Over-segmenting a scan into flat facets, by region growing."""

from dataclasses import dataclass

import cv2
import numpy as np

from scene_llm_ros.inputs.scans.cells import Cells, planes_through

MAX_ROUGHNESS = 0.3  # in cells: only a flatter cell starts a facet
THICKNESS_CELLS = 1.0  # to each side of a facet's plane
ALIGNED_COSINE = 0.85
MIN_CELLS = 60
LEVEL_COSINE, UPRIGHT_COSINE = 0.95, 0.25


@dataclass(frozen=True, eq=False)
class Facet:
    members: np.ndarray
    centre: np.ndarray
    normal: np.ndarray
    """It does not point down."""
    outline: np.ndarray
    """Its convex hull, seen from above."""

    @property
    def is_level(self) -> bool:
        return bool(self.normal[2] > LEVEL_COSINE)

    @property
    def is_upright(self) -> bool:
        return bool(self.normal[2] < UPRIGHT_COSINE)

    @property
    def length_m(self) -> float:
        return max(cv2.minAreaRect(self.outline)[1])

    @property
    def width_m(self) -> float:
        return min(cv2.minAreaRect(self.outline)[1])

    def heights_m(self, points: np.ndarray) -> np.ndarray:
        """The signed distances from its plane."""
        return (points - self.centre) @ self.normal

    def inset_m(self, point: np.ndarray) -> float:
        """How far inside its outline a point is, seen from above. Negative outside."""
        return cv2.pointPolygonTest(self.outline, (float(point[0]), float(point[1])), True)


def find_facets(cells: Cells) -> list[Facet]:
    """They share no cell. The largest comes first."""
    free, tried, facets = np.ones(len(cells), bool), np.zeros(len(cells), bool), []
    order = np.argsort(cells.roughness)
    for seed in order[cells.roughness[order] < MAX_ROUGHNESS].tolist():
        if tried[seed]:
            continue
        tried[members := _grown(cells, seed, free)] = True
        if len(members) < MIN_CELLS:
            free[members] = True
            continue
        points, normal = cells.points[members], planes_through(cells.points, members[None])[0][0]
        outline = cv2.convexHull(points[:, :2].astype(np.float32))
        facets.append(
            Facet(members, points.mean(axis=0), normal * np.copysign(1, normal[2]), outline)
        )
    return sorted(facets, key=lambda facet: -len(facet.members))


def _grown(cells: Cells, seed: int, free: np.ndarray) -> np.ndarray:
    """Takes from `free` the cells that are connected to `seed` and lie in one plane with it."""
    members = front = np.array([seed])
    centre, normal, fitted = cells.points[seed], cells.normals[seed], 8
    free[seed] = False
    while len(front):
        front = cells.links[front].ravel()
        front = np.unique(front[free[front]])
        in_plane = np.abs((cells.points[front] - centre) @ normal) < THICKNESS_CELLS * cells.size_m
        front = front[in_plane & (np.abs(cells.normals[front] @ normal) > ALIGNED_COSINE)]
        free[front], members = False, np.concatenate([members, front])
        if len(members) > 1.5 * fitted:
            centre, fitted = cells.points[members].mean(axis=0), len(members)
            normal = planes_through(cells.points, members[None])[0][0]
    return members
