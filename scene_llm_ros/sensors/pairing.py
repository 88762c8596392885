"""Pairing colour with depth by their stamps."""

from collections import deque
from typing import Generic, TypeVar

Item = TypeVar("Item")

MAX_OFFSET_NS = 20_000_000  # over half a period at 30 Hz, so a free-running stream always pairs
BACKLOG = 8  # unpaired images that wait, in each stream


class Pairer(Generic[Item]):
    """Uses each image at most once. A pair discards whatever came before it."""

    def __init__(self) -> None:
        self._colors: deque[tuple[int, Item]] = deque(maxlen=BACKLOG)
        self._depths: deque[tuple[int, Item]] = deque(maxlen=BACKLOG)

    def add_color(self, stamp_ns: int, color: Item) -> tuple[Item, Item] | None:
        """Colour and depth, if this image completes a pair."""
        depth = _take_or_wait(stamp_ns, color, self._colors, self._depths)
        return None if depth is None else (color, depth)

    def add_depth(self, stamp_ns: int, depth: Item) -> tuple[Item, Item] | None:
        color = _take_or_wait(stamp_ns, depth, self._depths, self._colors)
        return None if color is None else (color, depth)


def _take_or_wait(
    stamp_ns: int, item: Item, own: deque[tuple[int, Item]], others: deque[tuple[int, Item]]
) -> Item | None:
    offsets = [abs(stamp - stamp_ns) for stamp, _ in others]
    if not offsets or min(offsets) > MAX_OFFSET_NS:
        own.append((stamp_ns, item))
        return None
    for _ in range(offsets.index(min(offsets))):
        others.popleft()
    own.clear()
    return others.popleft()[1]
