"""What people do to a flat between two visits: they take, move and bring things."""

import math
from dataclasses import dataclass, replace
from random import Random

from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.sim.flat import Flat, Item, Rect

PORTABLE = (
    *("book", "bowl", "cup", "mug", "teapot", "bottle", "laptop", "vase", "lamp", "telephone"),
    *("stuffed animal", "backpack", "ball", "cardboard box", "guitar", "suitcase", "trash can"),
    *("plant", "stool", "chair"),
)
TOPS = ("table", "coffee table", "desk", "dresser")
BROUGHT = ("mug", "bottle", "bowl")
LEAST_MOVE_M = 0.7
BY_FURNITURE_M = 0.5  # a thing is put down this near to another, and so where the robot looks
DOORWAY_M = 0.8
TRIES = 300


@dataclass(frozen=True)
class Visit:
    flat: Flat
    removed: tuple[int, ...] = ()
    moved: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    """Item IDs, relative to the previous visit."""


def next_visit(flat: Flat, number: int = 1, moves: int = 1) -> Visit:
    """For each room about one thing goes and `moves` move. One small thing is put on a table."""
    random, count = Random(f"{flat.seed} {number}"), len(flat.rooms)
    items = {item.id: item for item in flat.items}
    loose = [item for item in flat.items if item.label in PORTABLE]
    random.shuffle(loose)
    removed = [items.pop(item.id).id for item in loose[:count]]
    moved = []
    for item in loose[count : (1 + moves) * count]:
        if placed := _put_down(item, replace(flat, items=(*flat.items, *items.values())), random):
            items[item.id] = placed
            moved.append(item.id)
    piece = random.choice(catalogue()[random.choice(BROUGHT)])
    new_id = max(item.id for item in flat.items) + 1
    new = Item(piece.label, piece, piece.size, (math.inf, math.inf, 0), id=new_id, support=0)
    if brought := _put_down(new, replace(flat, items=(*flat.items, *items.values())), random):
        items[new_id] = brought
    later = replace(flat, items=tuple(items.values()))
    return Visit(later, tuple(removed), tuple(moved), (new_id,) if brought else ())


def _put_down(item: Item, flat: Flat, random: Random) -> Item | None:
    """On a table if it stood on something, and otherwise on the floor."""
    standing = [other for other in flat.items if other.position[2] == 0]
    hosts = standing if item.support is None else [o for o in standing if o.label in TOPS]
    for _ in range(TRIES if hosts else 0):
        host = random.choice(hosts)
        on_floor = item.support is None
        area = host.footprint.grown(BY_FURNITURE_M if on_floor else -0.04)
        x, y = random.uniform(area.left, area.right), random.uniform(area.bottom, area.top)
        trial = replace(
            item,
            position=(x, y, 0 if on_floor else host.size[2]),
            yaw=item.yaw + random.uniform(-0.7, 0.7),
            room=host.room,
            support=None if on_floor else host.id,
        )
        far = math.dist(trial.position, item.position) > LEAST_MOVE_M
        if far and _fits(trial, host, flat):
            return trial
    return None


def _fits(item: Item, host: Item, flat: Flat) -> bool:
    space: Rect = item.footprint.grown(0.08)
    if item.support is not None:
        others = [other.footprint for other in flat.items if other.support == host.id]
        # A chair that is tucked in may rise above the top.
        others += [
            o.footprint for o in flat.items if o.position[2] == 0 and o.size[2] > host.size[2]
        ]
        return host.footprint.holds(item.footprint) and not any(map(space.overlaps, others))
    blocked = [o.footprint for o in flat.items] + [door.grown(DOORWAY_M) for door in flat.doorways]
    inside = any(room.kind == host.room and room.inside.holds(space) for room in flat.rooms)
    return inside and not any(map(space.overlaps, blocked))
