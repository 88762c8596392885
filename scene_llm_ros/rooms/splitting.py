"""Splitting one storey's objects into rooms.

A room is the rectangle around its objects. It costs less the better they suit one kind of room, and
more for being larger or smaller than that kind is, or for having a wall inside. Straight cuts are
made while they lower the cost. Then neighbouring rooms are merged and cut again, to fix early cuts.
"""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.rooms.kinds import room_kinds
from scene_llm_ros.rooms.walls import WallPlan

# Costs are log odds, as the evidence of labels is.
ROOM_COST = 4.5  # more than any one label gives, so that one wrong label makes no room
WALLED_ROOM_COST = 6.5  # where walls are mapped, a cut that follows none is less likely
OVERSIZE_COST = 1.5  # for each metre by which a side is longer than is usual
LEAST_SIDE = 0.6  # of the usual side. A smaller cluster is a corner of some room: a desk, a sink
UNDERSIZE_COST = 9.0  # for each side below LEAST_SIDE, in proportion to the shortfall
BREADTH = 0.8  # the usual ratio of a room's shorter side to its longer side
WALL_COST = 1.4  # for each metre of wall inside
STUB_M = 0.5  # this length of wall inside is free, for a pillar, a niche or a tall cupboard
CLEARANCE_M = 0.06  # a wall is inside when there are centres this far beyond it
CROSSING_COST = 6.0  # for each metre by which two rooms' objects reach past one another
OFF_WALL_COST = 0.5  # for a thing that belongs by a wall, and is far from its room's edge
OFF_WALL_M = 0.8  # the distance from the edge at which that cost is reached
NEIGHBOUR_M = 3.0  # rooms whose objects come this close are merged and cut again
PASSES = 4  # rounds of merging and cutting; few rooms change after the second
CUTS_TRIED = 96  # along each axis. Coarser cuts of a large building are refined by later passes


@dataclass(frozen=True)
class Storey:
    """Its objects seen from above, turned so that the walls run along the axes."""

    center: np.ndarray
    """(N, 2), as `half` is."""
    half: np.ndarray
    evidence: np.ndarray
    """(N, kinds)."""
    by_a_wall: np.ndarray
    walls: WallPlan


def split(storey: Storey) -> list[np.ndarray]:
    """The rows of each room."""
    rooms = _cut_up(storey, np.arange(len(storey.center)))
    tried: set[bytes] = set()
    for _ in range(PASSES):
        for one, other in _neighbours(storey, rooms):
            pooled = np.sort(np.concatenate([rooms[one], rooms[other]]))
            if len(rooms[one]) and len(rooms[other]) and pooled.tobytes() not in tried:
                tried.add(pooled.tobytes())
                cost, first, second = _best_cut(storey, pooled)
                if cost < _cost_of(storey, rooms[one]) + _cost_of(storey, rooms[other]):
                    rooms[one], rooms[other] = first, second
        rooms = [part for room in rooms if len(room) for part in _cut_up(storey, room)]
    return rooms


def _cut_up(storey: Storey, rows: np.ndarray) -> list[np.ndarray]:
    rooms, waiting = [], [rows]
    while waiting:
        _, first, second = _best_cut(storey, waiting.pop())
        if len(second):
            waiting += [first, second]
        else:
            rooms.append(first)
    return rooms


def _neighbours(storey: Storey, rooms: list[np.ndarray]) -> np.ndarray:
    low = np.array([storey.center[rows].min(axis=0) for rows in rooms])
    high = np.array([storey.center[rows].max(axis=0) for rows in rooms])
    gaps = np.maximum(low[:, None] - high, low - high[:, None]).max(axis=-1)
    return np.argwhere(np.triu(gaps < NEIGHBOUR_M, 1))


def _best_cut(storey: Storey, rows: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
    """The cost, and the two parts. The second is empty if the rows are best left as one room."""
    best = _cost_of(storey, rows), rows, rows[:0]
    count = len(rows)
    sizes = np.unique(np.linspace(1, count - 1, min(count - 1, CUTS_TRIED)).astype(int))
    for axis in range(2 * (count > 1)):
        order = rows[np.argsort(storey.center[rows, axis], kind="stable")]
        first, _, ends = _costs(storey, order, sizes)
        second, starts, _ = _costs(storey, order[::-1], count - sizes)
        costs = first + second + CROSSING_COST * np.clip((ends - starts)[:, axis], 0, 1)
        if costs.min() < best[0]:
            size = sizes[costs.argmin()]
            best = float(costs.min()), order[:size], order[size:]
    return best


def _cost_of(storey: Storey, rows: np.ndarray) -> float:
    return float(_costs(storey, rows, np.array([len(rows)]))[0][0])


def _costs(
    storey: Storey, order: np.ndarray, sizes: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each of `sizes`, the cost and two corners of the room made of that many rows of
    `order`."""
    kinds, last = room_kinds(), sizes - 1
    center, half = storey.center[order], storey.half[order]
    low = np.minimum.accumulate(center - half)[last]
    high = np.maximum.accumulate(center + half)[last]
    sides = np.sort(high - low, axis=1)
    usual = kinds.side_m[:, None] * (BREADTH, 1)
    over_m = np.maximum(sides[:, None] - usual, 0).sum(axis=-1)
    # It grows faster than the area, so that halving a whole building always pays.
    crowding = np.maximum(sides.prod(axis=1)[:, None] / usual.prod(axis=1) - 1, 0) ** 2
    undersize = np.maximum(1 - sides[:, None] / (LEAST_SIDE * usual), 0).sum(axis=-1)
    odds = storey.evidence[order].cumsum(axis=0)[last] + kinds.prior
    odds -= OVERSIZE_COST * over_m + crowding + UNDERSIZE_COST * undersize
    costs = (ROOM_COST if storey.walls.is_empty else WALLED_ROOM_COST) - odds.max(axis=1)
    if not storey.walls.is_empty:
        inner_low = np.minimum.accumulate(center)[last] + CLEARANCE_M
        inner_high = np.maximum.accumulate(center)[last] - CLEARANCE_M
        costs += WALL_COST * np.maximum(storey.walls.length_m(inner_low, inner_high) - STUB_M, 0)
    held = np.flatnonzero(storey.by_a_wall[order])
    edges = np.minimum((center - half)[held] - low[:, None], high[:, None] - (center + half)[held])
    off_wall = np.minimum(edges.min(axis=-1) / OFF_WALL_M, 1) * (held < sizes[:, None])
    return costs + OFF_WALL_COST * off_wall.sum(axis=1), low, high
