"""One piece of furniture and what goes with it, laid out around the origin and facing -y."""

import math
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from scene_llm_ros.sim.catalogue import Piece
from scene_llm_ros.sim.flat import Item, Rect

LEG_ROOM_M = 0.45
SEAT_WIDTH_M = 0.68
TRIES = 12


class GroupMaker:
    """Follows the recipes of rooms.yaml. Each item gets an ID that no other from here has."""

    def __init__(self, random: Random, pieces: dict[str, list[Piece]]) -> None:
        self._random, self._pieces = random, pieces
        self._ids = count(1)

    def make(self, recipe: dict[str, Any]) -> list[Item]:
        """The main item comes first. The group is empty if chance leaves it out."""
        if self._random.random() >= recipe.get("chance", 1):
            return []
        main = self._item(recipe["main"])
        items = [main, *self._on_top(main, recipe)]
        if "chairs" in recipe:
            items += self._chairs(main, recipe["chairs"], all_round=recipe.get("place") == "middle")
        if self._random.random() < recipe.get("picture", 0):
            items.append(self._picture(main))
        if "ahead" in recipe and (ahead := self.make(recipe["ahead"])):
            items += moved(ahead, 0, main.footprint.bottom - LEG_ROOM_M - ahead[0].footprint.top)
        edges = [main.footprint.left, main.footprint.right]
        for index, other in enumerate(recipe.get("beside", [])):
            if group := self.make(other):
                rect, side = Rect.around(item.footprint for item in group), index % 2
                width = (rect.right - rect.left + 0.03) * (1 if side else -1)
                items += moved(group, edges[side] + width / 2, main.footprint.top - rect.top)
                edges[side] += width
        return items

    def _item(self, names: str | list[str]) -> Item:
        name = names if isinstance(names, str) else self._random.choice(names)
        piece = self._random.choice(self._pieces[name])
        return Item(piece.label, piece, piece.size, (0, 0, 0), id=next(self._ids))

    def _on_top(self, main: Item, recipe: dict[str, Any]) -> list[Item]:
        height_m, top = main.size[2], main.footprint.grown(-0.04)
        if "carries" in recipe:
            return [
                replace(self._item(recipe["carries"]), position=(0, 0, height_m), support=main.id)
            ]
        placed: list[Item] = []
        for name in self._random.sample(
            recipe.get("holds", []), self._random.randint(*recipe.get("count", (0, 0)))
        ):
            item = self._item(name)
            for _ in range(TRIES):
                x, y = (
                    self._random.uniform(top.left, top.right),
                    self._random.uniform(top.bottom, top.top),
                )
                trial = replace(
                    item,
                    position=(x, y, height_m),
                    yaw=self._random.uniform(-0.5, 0.5),
                    support=main.id,
                )
                space = trial.footprint.grown(0.08)
                if top.holds(trial.footprint) and not any(
                    space.overlaps(other.footprint) for other in placed
                ):
                    placed.append(trial)
                    break
        return placed

    def _chairs(self, table: Item, name: str, all_round: bool) -> list[Item]:
        chair, (width, depth, _) = self._item(name), table.size
        seats = int(width / SEAT_WIDTH_M) if all_round else 1
        places = [((seat + 0.5) / seats - 0.5) * width for seat in range(seats)]
        chairs = []
        for side in (-1, 1) if all_round else (-1,):
            for x in places:
                y = side * (depth / 2 + chair.size[1] * self._random.uniform(0.2, 0.5))
                yaw = (math.pi if side < 0 else 0) + self._random.uniform(-0.12, 0.12)
                chairs.append(replace(chair, position=(x, y, 0), yaw=yaw, id=next(self._ids)))
        return chairs

    def _picture(self, main: Item) -> Item:
        width = self._random.uniform(0.55, 0.95)
        size = (width, 0.03, width * self._random.uniform(0.6, 0.8))
        position = (0, main.footprint.top - 0.015, max(main.size[2] + 0.35, 1.25))
        return Item("picture", None, size, position, id=next(self._ids))


def moved(items: list[Item], x: float, y: float, yaw: float = 0.0) -> list[Item]:
    """Turned about the origin, and then shifted."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return [
        replace(
            item, position=(x + cos * a - sin * b, y + sin * a + cos * b, z), yaw=item.yaw + yaw
        )
        for item in items
        for a, b, z in [item.position]
    ]
