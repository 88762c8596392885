"""A spatial hash, for finding nearby objects at a cost that does not grow with the map."""

import math
from collections import defaultdict
from itertools import product

from scene_llm_ros.geometry.boxes import Box

TILE_M = 3.0
MAX_TILES = 400  # a box that covers more, such as a hall's floor, is taken to be everywhere
EVERYWHERE = (math.inf, math.inf)


class Tiles:
    """Boxes by key, on a grid seen from above."""

    def __init__(self) -> None:
        self._keys_in = defaultdict[tuple[float, ...], set[int]](set)
        self._tiles_of: dict[int, list[tuple[float, ...]]] = {}

    def put(self, key: int, box: Box) -> None:
        self.remove(key)
        self._tiles_of[key] = _tiles(box) or [EVERYWHERE]
        for tile in self._tiles_of[key]:
            self._keys_in[tile].add(key)

    def remove(self, key: int) -> None:
        for tile in self._tiles_of.pop(key, ()):
            self._keys_in[tile].remove(key)

    def near(self, box: Box) -> set[int]:
        """The keys of all boxes that overlap this one, and of some that are close to it."""
        if not (tiles := _tiles(box)):
            return set(self._tiles_of)
        return set().union(*(self._keys_in.get(tile, ()) for tile in (*tiles, EVERYWHERE)))


def _tiles(box: Box) -> list[tuple[float, ...]]:
    """The tiles that the box covers. Empty if there are too many."""
    if (box.size[0] / TILE_M + 1) * (box.size[1] / TILE_M + 1) > MAX_TILES:
        return []
    spans = (
        range(int(box.low[axis] // TILE_M), int(box.high[axis] // TILE_M) + 1) for axis in (0, 1)
    )
    return list(product(*spans))
