"""Planning and furnishing a flat from a seed. It loads no mesh, and takes milliseconds."""

import math
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from scene_llm_ros.errors import InputError
from scene_llm_ros.sim.catalogue import Piece, catalogue
from scene_llm_ros.sim.flat import DOOR_WIDTH_M, WALL_THICKNESS_M, Flat, Item, Rect, Room
from scene_llm_ros.sim.groups import GroupMaker, moved

MAX_ROOMS = 20
AISLE_M = 0.7  # kept free in front of wall furniture, round the middle and inside each doorway
TRIES = 40  # placement attempts for one group
ROOM_TRIES = 100


@cache
def _recipes() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("rooms.yaml").read_bytes()))


def make_flat(
    seed: int, room_count: int = 1, pieces: dict[str, list[Piece]] | None = None, first: int = 0
) -> Flat:
    """`pieces` replaces the catalogue. Kinds of room are assigned in order, starting at `first`."""
    if not 1 <= room_count <= MAX_ROOMS:
        raise InputError(f"A flat has 1 to {MAX_ROOMS} rooms, not {room_count}.")
    random = Random(seed)
    rooms, doorways = _plan(random, room_count, first)
    maker = GroupMaker(random, pieces or catalogue())
    items = [item for room in rooms for item in _furnish(room, doorways, maker, random)]
    ids = {item.id: number for number, item in enumerate(items, 1)}
    numbered = (
        replace(item, id=ids[item.id], support=ids.get(item.support or 0)) for item in items
    )
    return Flat(seed, tuple(rooms), tuple(doorways), tuple(numbered))


def _plan(random: Random, count: int, first: int) -> tuple[list[Room], list[Rect]]:
    """Each room is built onto an earlier one, with a doorway between them."""
    kinds = list(_recipes())
    rooms: list[Room] = []
    doorways: list[Rect] = []
    while len(rooms) < count:
        kind = kinds[(first + len(rooms)) % len(kinds)]
        size = [random.uniform(*limits) for limits in _recipes()[kind]["size"]]
        random.shuffle(size)
        if not rooms:
            rooms.append(Room(kind, Rect(0, 0, *size)))
            continue
        inside, doorway = _annex(random.choice(rooms).inside, size, random)
        if not any(inside.grown(WALL_THICKNESS_M).overlaps(room.inside) for room in rooms):
            rooms.append(Room(kind, inside))
            doorways.append(doorway)
    return rooms, doorways


def _annex(parent: Rect, size: list[float], random: Random) -> tuple[Rect, Rect]:
    """A room against a wall of `parent`, flush with a corner, and a doorway near that corner."""
    across, beyond, far_end = (random.randrange(2) for _ in range(3))
    along = 1 - across
    wall = parent[across + 2] if beyond else parent[across] - WALL_THICKNESS_M
    corner, inward = parent[along + 2 * far_end], -1 if far_end else 1
    door = corner + inward * random.uniform(0.2, 0.7)

    def rect(through: float, thickness: float, start: float, length: float) -> Rect:
        low, high = sorted((start, start + inward * length))
        spans = {across: (through, through + thickness), along: (low, high)}
        return Rect(spans[0][0], spans[1][0], spans[0][1], spans[1][1])

    near = wall + WALL_THICKNESS_M if beyond else wall - size[across]
    return rect(near, size[across], corner, size[along]), rect(
        wall, WALL_THICKNESS_M, door, DOOR_WIDTH_M
    )


def _furnish(room: Room, doorways: list[Rect], maker: GroupMaker, random: Random) -> list[Item]:
    """The first arrangement in which every group fits, or else the one in which most do."""
    best: list[Item] = []
    for attempt in range(ROOM_TRIES):
        floor = _Floor(room.inside, doorways, random)
        complete = True
        for recipe in _recipes()[room.kind]["groups"]:
            group = maker.make(recipe)
            if (
                group
                and not floor.place(group, recipe.get("place", "wall"))
                and "chance" not in recipe
            ):
                complete = False
                if attempt < ROOM_TRIES * 0.9:  # early on, starting again is quicker
                    break
        best = floor.items if complete or len(floor.items) > len(best) else best
        if complete:
            break
    return [replace(item, room=room.kind) for item in best]


class _Floor:
    """One room as it fills: what is solid, and what must stay clear."""

    def __init__(self, inside: Rect, doorways: list[Rect], random: Random) -> None:
        self._inside, self._random = inside, random
        self._solid: list[Rect] = []
        self._clear = [doorway.grown(AISLE_M) for doorway in doorways]
        self.items: list[Item] = []

    def place(self, group: list[Item], where: str) -> bool:
        own = Rect.around(item.footprint for item in group)
        aisle = (
            own.grown(AISLE_M) if where == "middle" else own._replace(bottom=own.bottom - AISLE_M)
        )
        for _ in range(TRIES):
            x, y, turns = self._spot(where, back_m=own.top + 0.01)
            bulk, space = own.placed(x, y, turns), aisle.placed(x, y, turns)
            if self._inside.holds(space) and not (
                any(map(space.grown(0.05).overlaps, self._solid))
                or any(map(bulk.overlaps, self._clear))
            ):
                self._solid.append(bulk)
                self._clear.append(space)
                self.items += moved(group, x, y, turns * math.pi / 2)
                return True
        return False

    def _spot(self, where: str, back_m: float) -> tuple[float, float, int]:
        """A position, and a number of quarter turns."""
        left, bottom, right, top = self._inside
        x, y = self._random.uniform(left, right), self._random.uniform(bottom, top)
        turns = self._random.randrange(4)
        if where == "middle":
            return x, y, turns
        if where == "opposite" and self.items:
            x, y = (value + self._random.uniform(-0.3, 0.3) for value in self.items[0].position[:2])
            turns = (round(self.items[0].yaw / (math.pi / 2)) + 2) % 4
        spots = [(x, top - back_m), (left + back_m, y), (x, bottom + back_m), (right - back_m, y)]
        return *spots[turns], turns
