"""The heights of a building's floors, from mapped floors and from what stands on them."""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.rooms.kinds import are_among
from scene_llm_ros.vocabulary.things import Vocabulary

STOREY_M = 2.1  # floors that are closer are steps within one storey
LEVEL_M = 0.3  # votes within this are for one floor
STANDING_CENTRE_M = 0.45  # above the floor, for a thing whose size is not given
LEAST_VOTES = 3  # for a second storey: fewer may be things on a high shelf, or wrong labels
FLOOR_AREA_M2 = 2.0  # a mapped floor this large is a storey by itself; a stair's landing is not
BELOW_FLOOR_M = 0.1  # a centre this far under a floor is still on it, and not on the ceiling below


def floor_heights_m(entries: Sequence[SceneObject], vocabulary: Vocabulary) -> np.ndarray:
    """Lowest first. There is at least one."""
    standing = are_among(entries, "standing", vocabulary)
    votes = [(_foot_m(entry), 1) for entry, stands in zip(entries, standing, strict=True) if stands]
    for entry in entries:
        if entry.landmark and "floor" in vocabulary.nouns_for(entry.label):
            large = entry.box.size[0] * entry.box.size[1] >= FLOOR_AREA_M2
            votes.append((entry.box.center[2], LEAST_VOTES if large else 1))
    if not votes:
        return np.array([min(entry.box.low[2] for entry in entries)])
    heights = np.sort(np.repeat(*map(np.array, zip(*votes, strict=True))))
    floors: list[float] = []
    while len(heights):
        ends = np.searchsorted(heights, heights + 2 * LEVEL_M, side="right")
        start = int(np.argmax(ends - np.arange(len(heights))))
        if floors and ends[start] - start < LEAST_VOTES:
            break
        floors.append(float(np.median(heights[start : ends[start]])))
        heights = heights[np.abs(heights - floors[-1]) >= STOREY_M]
    return np.sort(floors)


def storeys_at(heights_m: np.ndarray, floors_m: np.ndarray) -> np.ndarray:
    """The storey of each height, counted from 1."""
    return np.maximum(np.searchsorted(floors_m, heights_m + BELOW_FLOOR_M, side="right"), 1)


def _foot_m(entry: SceneObject) -> float:
    return entry.box.center[2] - (entry.box.size[2] / 2 or STANDING_CENTRE_M)
