"""Pairing colour with depth by their stamps."""

from collections import deque
from typing import Generic, TypeVar

Item = TypeVar("Item")

ALWAYS_NS = 20_000_000  # over half a period at 30 Hz, so a free-running stream always pairs
PERIOD_SHARE = 0.6  # an image that is further off has a nearer partner, which may be yet to come
BACKLOG = 8  # unpaired images that wait, in each stream
STUCK = 3  # fewer unpaired images of each kind may be a coincidence


class _Stream(Generic[Item]):
    def __init__(self, backlog: int) -> None:
        self.waiting: deque[tuple[int, Item]] = deque(maxlen=backlog)
        self.gaps_ns: deque[int] = deque(maxlen=BACKLOG)
        self.last_ns: int | None = None
        self.unpaired = 0
        """Images since the last pair."""

    def note(self, stamp_ns: int) -> None:
        if self.last_ns is not None and stamp_ns > self.last_ns:
            self.gaps_ns.append(stamp_ns - self.last_ns)
        self.last_ns, self.unpaired = stamp_ns, self.unpaired + 1


class Pairer(Generic[Item]):
    """Uses each image at most once. A pair discards whatever came before it."""

    def __init__(self, max_offset_s: float, backlog: int = BACKLOG) -> None:
        self._max_offset_ns = round(max_offset_s * 1e9)
        self._colors, self._depths = _Stream[Item](backlog), _Stream[Item](backlog)
        self._missed_ns = 0

    def add_color(self, stamp_ns: int, color: Item) -> tuple[Item, Item] | None:
        """Colour and depth, if this image completes a pair."""
        depth = self._take_or_wait(stamp_ns, color, self._colors, self._depths)
        return None if depth is None else (color, depth)

    def add_depth(self, stamp_ns: int, depth: Item) -> tuple[Item, Item] | None:
        color = self._take_or_wait(stamp_ns, depth, self._depths, self._colors)
        return None if color is None else (color, depth)

    @property
    def is_stuck(self) -> bool:
        return min(self._colors.unpaired, self._depths.unpaired) >= STUCK

    @property
    def problem(self) -> str:
        """Empty unless both kinds of image have come since the last pair."""
        if not (self._colors.unpaired and self._depths.unpaired):
            return ""
        return (
            f"Colour and depth never pair: their stamps are {self._missed_ns / 1e9:.3f} s apart, "
            f"and may be {self._limit_ns / 1e9:.3f} s. Stamp both from one clock, or turn on the "
            "driver's synchronisation. For a slow or still camera, raise max_offset_s:=SECONDS."
        )

    @property
    def _limit_ns(self) -> float:
        if not (self._colors.gaps_ns and self._depths.gaps_ns):
            return self._max_offset_ns
        period_ns = min(*self._colors.gaps_ns, *self._depths.gaps_ns)
        return min(max(PERIOD_SHARE * period_ns, ALWAYS_NS), self._max_offset_ns)

    def _take_or_wait(
        self, stamp_ns: int, item: Item, own: _Stream[Item], other: _Stream[Item]
    ) -> Item | None:
        own.note(stamp_ns)
        offsets = [abs(stamp - stamp_ns) for stamp, _ in other.waiting]
        self._missed_ns = min(offsets, default=self._missed_ns)
        if not offsets or min(offsets) > self._limit_ns:
            own.waiting.append((stamp_ns, item))
            return None
        for _ in range(offsets.index(min(offsets))):
            other.waiting.popleft()
        own.waiting.clear()
        own.unpaired = other.unpaired = 0
        return other.waiting.popleft()[1]
