"""Saying where and when a video shows an object."""

import numpy as np

from scene_llm_ros.language.spatial.image_relations import apart, holds, table
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.text.sentences import MAX_LISTED, in_series
from scene_llm_ros.memory.objects import SceneObject

MIN_DATE_NS = 10**17  # a stamp under three years is a time in a video, and not a date


def neighbours(layout: Layout, row: int) -> np.ndarray:
    """The objects that are ever in one picture with it, the nearest first."""
    sizes = table(lambda one, other: apart(other, one), layout, np.array([row]), layout.objects)[0]
    return layout.objects[np.argsort(sizes)[: np.count_nonzero(~np.isnan(sizes))]]


def place_in_pictures(layout: Layout, row: int, others: np.ndarray) -> tuple[str, int] | None:
    for name in ("on", "near"):
        fits = holds(name, layout, np.array([row]), others)[0]
        if (fits >= 0.5).any():
            return name, int(others[np.argmax(fits >= 0.5)])
    return None


def has_clock(entry: SceneObject) -> bool:
    return bool(entry.spans) and entry.last_seen_ns < MIN_DATE_NS


def times_of(entry: SceneObject) -> str:
    """As in "from 0:00 to 0:07 and at 1:12"."""
    ends = [(_clock(first), _clock(last)) for first, last in entry.spans]
    parts = [f"at {first}" if first == last else f"from {first} to {last}" for first, last in ends]
    if (more := len(parts) - MAX_LISTED) > 1:
        parts[MAX_LISTED - 1 : -1] = [f"{more} more times"]
    return in_series(parts)


def _clock(stamp_ns: int) -> str:
    minutes, seconds = divmod(stamp_ns // 10**9, 60)
    return f"{minutes}:{seconds:02d}"
