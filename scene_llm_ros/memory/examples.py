"""An object that a user has pointed out, kept so that similar ones can be recognised."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.objects import SceneObject

# The least mean of the embedding and 2D feature cosines, as a crop also shows the background.
MIN_COSINE = 0.86
SAME_LABEL_COSINE = 0.75  # the same, for two objects that the networks give the same label
SIZE_RATIO = 2.5
SAME_COSINE = 0.75  # the least cosine for an object in the same place as a forgotten one
SAME_IN_VIDEO = 0.9  # the same in a video, which has no positions
SAME_PLACE = 0.5  # this share of the smaller box must lie in the other
LEAST_SIDE_M = 0.1


@dataclass(frozen=True, eq=False)
class Example:
    id: int
    label: str
    guess: str
    """The networks' own label for it."""
    box: Box
    size_m: float
    """Its longest side. 0 in a video."""
    embedding: np.ndarray
    feature_2d: np.ndarray

    @classmethod
    def of(cls, entry: SceneObject, label: str) -> "Example | None":
        """None for an object that has no pictures."""
        if entry.embedding is None or entry.feature_2d is None:
            return None
        size_m = max(entry.oriented_box.size)
        guess = entry.guess
        return cls(entry.id, label, guess, entry.box, size_m, entry.embedding, entry.feature_2d)

    def likeness(self, entry: SceneObject) -> float:
        """The similarity to `entry`, or 0 if it is too low or the sizes differ."""
        if entry.embedding is None or entry.feature_2d is None:
            return 0.0
        fit = _cosine(self.embedding, entry.embedding) + _cosine(self.feature_2d, entry.feature_2d)
        least = SAME_LABEL_COSINE if entry.guess == self.guess else MIN_COSINE
        return fit / 2 * (fit / 2 >= least and self._has_size_of(entry))

    def is_seen_again_as(self, entry: SceneObject) -> bool:
        if entry.embedding is None:
            return False
        cosine = _cosine(self.embedding, entry.embedding)
        if not entry.has_geometry:
            return cosine >= SAME_IN_VIDEO
        own, other = self.box.at_least(LEAST_SIDE_M), entry.box.at_least(LEAST_SIDE_M)
        there = own.intersection(other) >= SAME_PLACE * min(own.volume, other.volume)
        return there and (cosine >= SAME_COSINE or entry.guess == self.guess)

    def _has_size_of(self, entry: SceneObject) -> bool:
        small, large = sorted((self.size_m, max(entry.oriented_box.size)))
        return large <= SIZE_RATIO * small


def as_taught(entry: SceneObject, lessons: Sequence[Example]) -> SceneObject:
    """`entry` with the label that was taught for it, or else for the most similar example, or else
    with its own."""
    fits = [(1.0 if own.id == entry.id else own.likeness(entry), own) for own in lessons]
    fits = [(fit, own) for fit, own in fits if own.id == entry.id or not entry.landmark]
    fit, lesson = max(fits, key=lambda pair: pair[0], default=(0.0, None))
    if fit and lesson:
        return replace(entry, label=lesson.label, score=min(fit, 1.0), taught=True, landmark=False)
    if entry.taught and entry.label_scores:
        label = entry.guess
        return replace(entry, label=label, score=entry.label_scores[label], taught=False)
    return entry


def _cosine(one: np.ndarray, other: np.ndarray) -> float:
    if one.shape != other.shape:  # an example whose embedding was lost in re-encoding
        return 0.0
    return float(np.dot(one, other) / (np.linalg.norm(one) * np.linalg.norm(other)))
