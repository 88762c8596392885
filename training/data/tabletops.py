"""Crowded tables, seen from close by. Flats have too few separate objects that touch."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from scene_llm_ros.geometry.poses import looking
from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.sim.flat import Flat, Item, Rect, Room
from training.data.furniture import furniture

ROOM = Room("kitchen", Rect(-2.5, -2.5, 2.5, 2.5))
THINGS, TRIES = 14, 60
GAP_M, HEAPED_M = 0.01, -0.035  # between things; in a heap they overlap
TWIN, SHEET = 0.25, 0.2  # the chance that a thing is like the last, and that it is a flat print
VIEWS, TURN_RAD = 14, 0.2


def crowded_table(seed: int, split: str, is_heap: bool) -> tuple[Flat, list[np.ndarray]]:
    """With `map_from_camera` for a half circle round it."""
    random, pieces = Random(seed), furniture(split)
    # The simulator's own tables have solid, level tops.
    table, chair = (
        random.choice([piece for piece in pieces[name] if piece in catalogue()[name]])
        for name in ("table", "chair")
    )
    items = [Item(table.label, table, table.size, (0, 0, 0))]
    for place in (-0.5, 0.5):
        position = place * (chair.size[0] + 2 * GAP_M), table.size[1] / 2 + 0.1, 0.0
        items.append(Item(chair.label, chair, chair.size, position))
    top, things = items[0].footprint.grown(-0.03), list[Item]()
    for _ in range(THINGS):
        piece, chance = random.choice(pieces["book"]), random.random()
        thing = Item(piece.label, piece, piece.size, (0, 0, 0))
        if chance < SHEET:
            thing = Item("picture", None, (0.28, 0.2, random.uniform(0.005, 0.03)), (0, 0, 0))
        elif chance < SHEET + TWIN and things:
            thing = things[-1]
        spread_m, lift_m = (0.08, random.uniform(0, 0.04)) if is_heap else (0.15, 0.0)
        for _ in range(TRIES):
            x, y, _ = random.choice(things[-2:]).position if things else (0, 0, 0)
            position = (
                x + random.gauss(0, spread_m),
                y + random.gauss(0, spread_m),
                table.size[2] + lift_m,
            )
            trial = replace(thing, position=position, support=1)
            space = trial.footprint.grown(HEAPED_M if is_heap else GAP_M)
            if top.holds(space) and not any(space.overlaps(other.footprint) for other in things):
                things.append(trial)
                break
    numbered = (replace(item, id=number) for number, item in enumerate(items + things, 1))
    range_m, rise_m = random.uniform(0.8, 1.3), random.uniform(0.45, 0.75)
    range_m /= 1 + is_heap
    poses = [
        looking(
            (-range_m * math.cos(yaw), -range_m * math.sin(yaw), table.size[2] + rise_m),
            yaw,
            math.atan2(rise_m, range_m),
        )
        for yaw in TURN_RAD * (1 + np.arange(VIEWS))
    ]
    return Flat(seed, (ROOM,), (), tuple(numbered)), poses
