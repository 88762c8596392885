"""Proposing objects from a scan's shape: what is left when the building is taken away, cut where
one thing stands on another."""

import cv2
import numpy as np

from scene_llm_ros.inputs.scans.building import find_planes, heights_above_floor
from scene_llm_ros.inputs.scans.cells import Cells
from scene_llm_ros.inputs.scans.facets import Facet, find_facets
from scene_llm_ros.inputs.scans.surface import Surface

SKIN_CELLS, SKIN_RINGS = 1.5, 3  # the rough cells in and around a plane that go with it
CONTRAST = 12.0  # in CIELAB, between a plane and a thing that lies flat on it
MIN_FILL = 0.55  # of its rectangle: a flat thing is compact, and a shadow or a stain is ragged
MIN_CELLS, MIN_FLAT_CELLS = 12, 30
MIN_FLOATING_CELLS = 80  # a chair whose thin legs were lost floats, but so do scraps
MIN_WIDTH_CELLS = 2.0  # a narrower shape is an edge of something
MAX_LENGTH_M = 3.0
MIN_PANEL_M2 = 0.3  # the front of a cupboard, or more
COLOR_STEPS = (8.0, 5.0, 3.0)  # in CIELAB, between cells: ever weaker edges that cut a long lump
MIN_SEAT_M, MAX_SEAT_M = 0.2, 0.6  # a top at this height may have a back and arms
LEDGE_M = 0.3  # a narrower top is no piece of furniture by itself
APRON_CELLS = 2.5  # what hangs under a top rises no further above it than this
ECHO_CELLS, ECHO_COSINE = 3.5, 0.7  # pose errors leave a second copy of a wall this near to it
SAMPLES = 50


def find_shapes(surface: Surface) -> np.ndarray:
    """For each point of the surface, its proposal's number from 1, or else 0."""
    cells = Cells.of(surface)
    facets = find_facets(cells)
    tops, ground, walls = find_planes(surface, cells, facets)
    owners, painted = np.full(len(cells), -1), np.zeros(len(cells), bool)
    for number, plane in enumerate([*tops, *ground, *walls]):
        own = plane.members
        if plane in walls:
            own = np.union1d(own, _echo(cells, plane, owners < 0))
        owners[own := _with_skin(cells, plane, own, owners < 0)] = number
        painted[own] = plane not in ground and _stands_out(cells, own, plane)
    # A thing's foot is within the skin of the plane that it stands on.
    loose = (owners < 0) | (painted & (owners[cells.links] < 0).any(axis=1))
    groups = [[np.flatnonzero((owners == n) & ~painted)] for n in range(len(tops))]
    for lump in _lumps(cells, np.flatnonzero(owners < 0), facets):
        rim = cells.rim(lump)
        touched = [n for n in np.unique(owners[rim]) if 0 <= n < len(tops)]
        wholes = [n for n in touched if _is_part(surface, cells, lump, tops[n])]
        if wholes:
            groups[wholes[0]].append(lump)
            for other in wholes[1:]:  # the cushions of one sofa, and the tops of its back and arms
                if _is_seat(surface, tops[other]) or tops[other].width_m < LEDGE_M:
                    groups[wholes[0]] += groups[other]
                    groups[other] = []
        elif len(rim) or len(lump) >= MIN_FLOATING_CELLS:
            groups.append([lump, rim[painted[rim]]])
    marks = cells.components(np.flatnonzero(painted & ~loose), MIN_FLAT_CELLS)
    groups += [[mark] for mark in marks if _is_flat_thing(cells, mark)]
    labels = np.zeros(len(cells), np.int32)
    shapes = (
        shape
        for shape in map(np.concatenate, filter(None, groups))
        if _has_a_things_size(cells, shape)
    )
    for number, shape in enumerate(shapes, 1):
        labels[shape] = number
    return labels[cells.of_point]


def _with_skin(cells: Cells, plane: Facet, members: np.ndarray, free: np.ndarray) -> np.ndarray:
    for _ in range(SKIN_RINGS):
        rim = cells.rim(members)
        near = np.abs(plane.heights_m(cells.points[rim])) < SKIN_CELLS * cells.size_m
        members = np.concatenate([members, rim[near & free[rim]]])
    return members


def _echo(cells: Cells, wall: Facet, free: np.ndarray) -> np.ndarray:
    """The cells that are near a wall, parallel to it and of its colour."""
    reach_m, points = ECHO_CELLS * cells.size_m, cells.points[wall.members]
    near = np.flatnonzero(free & (np.abs(wall.heights_m(cells.points)) < reach_m))
    low, high = points.min(axis=0) - reach_m, points.max(axis=0) + reach_m
    near = near[((cells.points[near] > low) & (cells.points[near] < high)).all(axis=1)]
    is_parallel = np.abs(cells.normals[near] @ wall.normal) > ECHO_COSINE
    return near[is_parallel & ~_stands_out(cells, near, wall)]


def _stands_out(cells: Cells, members: np.ndarray, plane: Facet) -> np.ndarray:
    usual = np.median(cells.colors[plane.members], axis=0)
    return np.linalg.norm(cells.colors[members] - usual, axis=1) > CONTRAST


def _lumps(
    cells: Cells, members: np.ndarray, facets: list[Facet], depth: int = 0
) -> list[np.ndarray]:
    """The connected parts. One that is too long for an object loses its large panels, and is then
    cut along ever weaker edges of colour."""
    lumps = []
    for lump in cells.components(members, MIN_CELLS, (np.inf, np.inf, *COLOR_STEPS)[depth]):
        if np.linalg.norm(np.ptp(cells.points[lump, :2], axis=0)) < MAX_LENGTH_M:
            lumps.append(lump)
        elif depth <= len(COLOR_STEPS):
            free = np.zeros(len(cells), bool)
            free[lump] = True
            for facet in facets:
                if free[facet.members].sum() * cells.size_m**2 > MIN_PANEL_M2:
                    lumps.append(panel := _with_skin(cells, facet, facet.members, free))
                    free[panel] = False
            lumps += _lumps(cells, np.flatnonzero(free), [], depth + 1)
    return lumps


def _is_part(surface: Surface, cells: Cells, lump: np.ndarray, top: Facet) -> bool:
    """Whether a lump that touches a top holds it up, or is the back and arms around a seat."""
    points = cells.points[lump]
    if top.heights_m(points).max() < APRON_CELLS * cells.size_m:
        return bool(np.median(top.heights_m(points)) < 0)
    insets_m = [top.inset_m(point) for point in points[:: len(points) // SAMPLES + 1]]
    return _is_seat(surface, top) and bool(np.median(insets_m) < 0)


def _is_seat(surface: Surface, top: Facet) -> bool:
    return bool(MIN_SEAT_M < heights_above_floor(surface, top.centre[None])[0] < MAX_SEAT_M)


def _on_own_axes(cells: Cells, members: np.ndarray) -> np.ndarray:
    """Its points along its principal axes, the longest first, in cells."""
    points = (cells.points[members] - cells.points[members].mean(axis=0)) / cells.size_m
    return points @ np.linalg.eigh(points.T @ points)[1][:, ::-1]


def _is_flat_thing(cells: Cells, members: np.ndarray) -> bool:
    """Whether a patch of another colour is compact and has an edge, which shading has not."""
    plan = _on_own_axes(cells, members)[:, :2].astype(np.float32)
    fill = len(np.unique(np.floor(plan), axis=0)) / np.prod(np.add(cv2.minAreaRect(plan)[1], 1))
    if fill < MIN_FILL or not len(rim := cells.rim(members)):
        return False
    beyond = cells.rim(np.concatenate([members, rim]))
    inside, outside = (
        np.median(cells.colors[own], axis=0) for own in (members, np.r_[rim, beyond])
    )
    return bool(np.linalg.norm(inside - outside) > CONTRAST)


def _has_a_things_size(cells: Cells, members: np.ndarray) -> bool:
    if len(members) < MIN_CELLS:
        return False
    length, width, _ = np.ptp(_on_own_axes(cells, members), axis=0)
    return bool(width >= MIN_WIDTH_CELLS and length * cells.size_m < MAX_LENGTH_M)
