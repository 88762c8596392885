"""Where each object's label goes in 3D, so that a full room can still be read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.geometry.boxes import Vector
from scene_llm_ros.memory.objects import SceneObject

SMALL_M, LARGE_M, LIT_M = 0.1, 0.14, 0.24  # the text's height
LARGE_FROM_M = 0.6  # the object's longest side
LETTER = 0.5  # of the height, across
LINE = 1.5  # times the height. It is seen from above, and so closer than it is
MAX_LINES = 7
UNSURE = 0.3  # a label with a lower score is mostly wrong, and is not worth its room


class Caption(NamedTuple):
    text: str
    position: Vector
    height_m: float


def caption_of(entry: SceneObject, lit: bool = False) -> Caption:
    height_m = LIT_M if lit else LARGE_M if max(entry.box.size) >= LARGE_FROM_M else SMALL_M
    x, y, _ = entry.box.center
    above_m = float(entry.box.high[2]) + height_m * (2.2 if lit else 1.2)
    is_unsure = entry.guesses and entry.score < UNSURE and not lit
    words = entry.name or ("" if is_unsure else entry.label)
    return Caption(f"{entry.id} {words}".strip(), (x, y, above_m), height_m)


def placed_captions(entries: Sequence[SceneObject]) -> dict[int, Caption]:
    """By ID. One that would run into an older one is raised, so a new object moves no other."""
    captions = {entry.id: caption_of(entry) for entry in sorted(entries, key=lambda e: e.id)}
    if not captions:
        return {}
    places = np.array([caption.position for caption in captions.values()])
    heights_m = np.array([caption.height_m for caption in captions.values()])
    halves_m = LETTER / 2 * heights_m * [len(caption.text) for caption in captions.values()]
    around = KDTree(places[:, :2]).query_ball_point(places[:, :2], 2 * halves_m.max())
    for row, near in enumerate(map(np.array, around)):
        near = near[near < row]
        apart_m = np.linalg.norm(places[near, :2] - places[row, :2], axis=1)
        near = near[apart_m < 0.7 * (halves_m[near] + halves_m[row])]
        tried_m = places[row, 2] + LINE * heights_m[row] * np.arange(0, MAX_LINES, 0.5)
        needed_m = LINE * (heights_m[near] + heights_m[row]) / 2
        clashes = (np.abs(tried_m[:, None] - places[near, 2]) < needed_m - 1e-6).sum(axis=1)
        places[row, 2] = tried_m[clashes.argmin()]
    return {
        key: caption._replace(position=(x, y, z))
        for (key, caption), (x, y, z) in zip(captions.items(), places.tolist(), strict=True)
    }
