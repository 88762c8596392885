"""Matching words to the objects that have no label, by their 2D and 3D features alone."""

from collections.abc import Callable

import numpy as np

from scene_llm_ros.encoders.alignment import Alignment
from scene_llm_ros.language.query import Description
from scene_llm_ros.language.search.matching import SERVES
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.memory.objects import UNNAMED, SceneObject

LEAST_CHANCE = 0.05  # for a label's uses to be weighed against a need


class Unlabelled:
    """`rows` are those of `entries` that have features and no label."""

    def __init__(
        self, entries: list[SceneObject], align: Callable[[], Alignment | None], meanings: Meanings
    ) -> None:
        self._meanings = meanings
        rows = [row for row, entry in enumerate(entries) if _has_only_features(entry)]
        self._alignment = alignment = align() if rows else None
        self.rows = rows if alignment else []
        self.labels = [entry.label for entry in entries]
        """For each of `entries`, its own label or else the likeliest."""
        if alignment:
            self._chances = np.array([_chances(entries[row], alignment) for row in rows])
            for row, best in zip(rows, self._chances.argmax(axis=1), strict=True):
                self.labels[row] = alignment.things[best].label

    def fits(self, thing: Description) -> np.ndarray:
        """For each of `rows`, the chance that it is such a thing."""
        if self._alignment is None or not (thing.noun or thing.need):
            return np.zeros(len(self.rows))
        if thing.noun:
            return self._chances @ self._alignment.called(thing.noun)
        likely = np.flatnonzero(self._chances.max(axis=0) >= LEAST_CHANCE)
        labels = [self._alignment.things[column].label for column in likely]
        serves = self._meanings.need_fits(thing.need, labels) if labels else np.zeros(0)
        return self._chances[:, likely] @ (serves * (serves >= SERVES))


def _has_only_features(entry: SceneObject) -> bool:
    has_features = entry.embedding is not None or entry.voxels is not None
    return entry.label == UNNAMED and not entry.taught and has_features


def _chances(entry: SceneObject, alignment: Alignment) -> np.ndarray:
    longest_m = None if entry.voxels is None else max(entry.oriented_box.size)
    return alignment.chances(entry.embedding, longest_m)
