"""How far one object stands in a relation to another, in the keyframes that show both."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.pairs import ramp
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.memory.video_masks import VideoMask

MOST_KEYFRAMES = 8  # for one pair
NEAR_SIZES = 0.5  # a gap up to this, in the things' own size, is plainly near
CONTACT_PX = 4

Measure = Callable[[VideoMask, VideoMask], float]


def table(measure: Measure, layout: Layout, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The mean for each row and each other. NaN for two that are never seen together."""
    values = np.full((len(rows), len(others)), np.nan)
    for (index, row), (column, other) in product(enumerate(rows), enumerate(others)):
        if row != other and (both := layout.entries[row].video_masks_with(layout.entries[other])):
            both.sort(key=lambda pair: -pair[0].area * pair[1].area)
            values[index, column] = np.mean([measure(*pair) for pair in both[:MOST_KEYFRAMES]])
    return values


def apart(one: VideoMask, other: VideoMask) -> float:
    """In the other's size. Bottom edges at different heights suggest different depths."""
    feet_px = abs(one.box[3] - other.box[3])
    pixels = 0.6 * one.gap_px(other) + 0.3 * math.dist(one.center, other.center) + 0.2 * feet_px
    return pixels / other.area**0.5


def _near(one: VideoMask, other: VideoMask) -> float:
    sizes = one.gap_px(other) / (one.area * other.area) ** 0.25
    return float(ramp(sizes, NEAR_SIZES, 4 * NEAR_SIZES))


def _overlap(one: VideoMask, other: VideoMask, axis: int) -> float:
    """The share of its extent along x or y that the other has too."""
    shared = min(one.box[axis + 2], other.box[axis + 2]) - max(one.box[axis], other.box[axis])
    return max(shared, 0) / one.size[axis]


def _on(one: VideoMask, other: VideoMask) -> float:
    """The other shows just below its bottom edge."""
    if one.gap_px(other) > CONTACT_PX or one.size[0] > other.size[0]:
        return 0.0
    left, _, right, bottom = one.box
    below = other.mask[bottom - 1 : bottom + CONTACT_PX, left:right]
    return float(ramp(grown(np.ascontiguousarray(below), 1).any(axis=0).mean(), 0.6, 0.1))


def _inside(one: VideoMask, other: VideoMask) -> float:
    return float(ramp(_overlap(one, other, 0) * _overlap(one, other, 1), 0.9, 0.5))


def _in_line(one: VideoMask, other: VideoMask) -> float:
    return float(ramp(max(_overlap(one, other, 0), _overlap(other, one, 0)), 0.5, 0))


def _above(one: VideoMask, other: VideoMask) -> float:
    clear = (other.center[1] - one.box[3]) / other.size[1]
    return _in_line(one, other) * float(ramp(clear, 0.3, 0))


def _under(one: VideoMask, other: VideoMask) -> float:
    lower = one.box[1] > other.box[1] and one.center[1] > other.center[1]
    return _in_line(one, other) * lower * (1 - _on(one, other))


def _clear_of(one: VideoMask, other: VideoMask) -> float:
    """A table is on neither side of its mug."""
    return float(ramp(_overlap(other, one, 0), 0.5, 1))


def _abreast(one: VideoMask, other: VideoMask) -> float:
    level = max(_overlap(one, other, 1), _overlap(other, one, 1))
    return float(ramp(level, 0.4, 0)) * _clear_of(one, other)


def ahead(axis: int, sign: int) -> Measure:
    """Its centre is further along x or y, or with a sign of -1, further back."""

    def measure(one: VideoMask, other: VideoMask) -> float:
        reach_px = (one.size[axis] + other.size[axis]) / 4
        return float(ramp(sign * (one.center[axis] - other.center[axis]) / reach_px, 1, 0))

    return measure


def nearer_camera(one: VideoMask, other: VideoMask) -> float:
    """Of two things on one surface, the nearer has its bottom edge lower in the picture."""
    return float(ramp((one.box[3] - other.box[3]) / min(one.size[1], other.size[1]), 0.3, 0))


def _in_front(one: VideoMask, other: VideoMask) -> float:
    return nearer_camera(one, other) * _near(one, other) * (0.5 + _in_line(one, other) / 2)


RELATIONS: dict[str, Measure] = {
    "on": _on,
    "in": _inside,
    "under": _under,
    "above": _above,
    "near": _near,
    "against": _near,
    "with": lambda one, other: max(_on(other, one), _inside(other, one), 0.6 * _near(one, other)),
    "abreast": _abreast,
    "left": lambda one, other: ahead(0, -1)(one, other) * _clear_of(one, other),
    "right": lambda one, other: ahead(0, 1)(one, other) * _clear_of(one, other),
    "higher": ahead(1, -1),
    "lower": ahead(1, 1),
    "front": _in_front,
    "behind": lambda one, other: _in_front(other, one),
}


Holds = Callable[[str], np.ndarray]
"""How far each candidate stands in one of RELATIONS to each of some landmarks."""


def _between(first: Holds, second: Holds) -> np.ndarray:
    left, right = (
        [(end("abreast") * end(side)).max(axis=1) for end in (first, second)]
        for side in ("left", "right")
    )
    return np.maximum(left[0] * right[1], left[1] * right[0])


OF_TWO = {"between": _between}
"""The relations that take two landmarks."""


def holds(name: str, layout: Layout, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For one of RELATIONS. It is 0 for two that are never seen together."""
    values = np.nan_to_num(table(RELATIONS[name], layout, rows, others))
    if name != "on":
        return values
    # A chair behind a table seems to stand on it too.
    return values * ~(layout.called("furniture")[rows, None] & layout.called("furniture")[others])
