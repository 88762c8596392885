"""Naming an object from its best views, its size and the detector's votes."""

from dataclasses import replace
from functools import cache

import numpy as np
from scipy.special import softmax

from scene_llm_ros.encoders.image_text import LOGIT_SCALE, TextEncoder
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.memory.objects import SceneObject, View
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase

KEPT_SCORES = 8
MIN_EVIDENCE = 0.7
RECURRENCE = 0.12  # the evidence in a sighting, apart from its label's score
IN_WALL_LOGITS = 6.0  # against a name that needs depth, for an object in a wall's plane
WALL_LOGITS = 3.0  # for a plain one to be the wall, and not what stands in front of it
PLAIN = 0.7  # of an object has one colour
MAX_TABLE_HEIGHT_M = 1.25
DETECTOR_LOGITS = 6.0  # what a detector that is sure in every keyframe adds to its class
# Spreads of the log of size over usual size. Part of a thing may be all that was seen.
LARGER_SPREAD, SMALLER_SPREAD = 0.35, 0.5
SIZE_LOGITS = 2.5
RARE_LOGITS = 3.0  # against a rare name: a room is a twentieth as likely to show that thing
RIVAL_SHARE = 0.5  # of the best name's score, for a rare name to cast doubt on it
USEFUL_VIEW = 0.55  # of the best view's quality; a worse one adds only noise
FAR_BETTER_VIEW = 1.5  # times the quality of those that a sure name rests on
VIEW_SETTLES_NS = 4_000_000_000  # a view waits this long to be encoded, in case a better one comes


class Namer:
    def __init__(self, text_encoder: TextEncoder, vocabulary: Vocabulary) -> None:
        self._things = [thing for thing in vocabulary.things.values() if thing.is_mapped]
        self._vocabulary = vocabulary
        self._embeddings = text_encoder.encode_labels([thing.label for thing in self._things])
        self._log_sizes = np.log([thing.size_m or np.nan for thing in self._things])
        self._landmarks = np.array([thing.is_landmark for thing in self._things])
        self._flat = np.array([thing.flat for thing in self._things])
        self._rare = np.array([thing.rare for thing in self._things])
        self._backed_by = cache(self._find_backed)

    def named(self, entry: SceneObject, landmarks: Landmarks | None = None) -> SceneObject:
        """`entry` with a label and an embedding; unchanged if none of its views is encoded.

        A video has no landmarks, and no sizes.
        """
        weighted = [v.quality * v.embedding for v in entry.views if v.embedding is not None]
        if not weighted:
            return entry
        embedding = np.sum(weighted, axis=0)
        embedding /= np.linalg.norm(embedding)
        # Not `@`: BLAS splits a product of this size over threads, which wait for busy cores.
        cosines = np.einsum("ld,d->l", self._embeddings, embedding)
        cosines -= self._rare * RARE_LOGITS / LOGIT_SCALE
        priors = self._detector_prior(entry) + (self._size_prior(entry) if landmarks else 0)
        if landmarks and landmarks.lies_in_wall(entry):
            priors -= IN_WALL_LOGITS * ~self._flat
            priors += WALL_LOGITS * self._landmarks * (max(entry.color_shares.values()) > PLAIN)
        scores = softmax(LOGIT_SCALE * cosines + priors)
        ranked = np.argsort(-scores)[:KEPT_SCORES]
        best = self._things[ranked[0]]
        # Hundreds of rare names, each with a sliver, would make every object look like a scrap.
        rivals = ~self._rare | (scores >= RIVAL_SHARE * scores.max())
        on_legs = "table" in self._vocabulary.nouns_for(best.label)
        return replace(
            entry,
            label=best.label,
            box=_on_legs(entry, landmarks.floor_height_m) if landmarks and on_legs else entry.box,
            score=float(scores[ranked[0]] / scores[rivals].sum()),
            label_scores={self._things[row].label: float(scores[row]) for row in ranked},
            taught=False,
            landmark=best.is_landmark and not entry.name,
            embedding=embedding,
            label_similarity=float(cosines.max()),
        )

    def _size_prior(self, entry: SceneObject) -> np.ndarray:
        excess = np.log(max(entry.oriented_box.size)) - self._log_sizes
        excess[self._landmarks] = np.minimum(excess[self._landmarks], 0)
        spread = np.where(excess > 0, LARGER_SPREAD, SMALLER_SPREAD)
        spreads = np.nan_to_num(excess / spread, nan=1.0)  # with no usual size, an average fit
        return -SIZE_LOGITS * np.log1p(spreads**2 / 4)  # heavy tails: giants exist

    def _detector_prior(self, entry: SceneObject) -> np.ndarray:
        prior = np.zeros(len(self._things))
        for label, votes in entry.detector_votes.items():
            prior += votes * self._backed_by(label)
        return DETECTOR_LOGITS * prior / (entry.sightings + 2)

    def _find_backed(self, detector_label: str) -> np.ndarray:
        """The names that a class speaks for. One too fine to be a name speaks for its kind."""
        noun, called = (
            singular_phrase(detector_label),
            self._vocabulary.things_called(detector_label),
        )
        kinds = {kind for thing in called if not thing.is_mapped for kind in thing.kinds}
        return np.array(
            [t.label in kinds or noun in self._vocabulary.nouns_for(t.label) for t in self._things]
        )


def _on_legs(entry: SceneObject, floor_m: float | None) -> Box:
    """A table's box reaches the floor, though from above its top hides its legs."""
    (x, y, _), (length, width, _), top_m = (
        entry.box.center,
        entry.box.size,
        float(entry.box.high[2]),
    )
    if floor_m is None or not 0 < top_m - floor_m < MAX_TABLE_HEIGHT_M:
        return entry.box
    return Box((x, y, (top_m + floor_m) / 2), (length, width, top_m - floor_m))


def is_recognised(entry: SceneObject, doubt: float) -> bool:
    """Whether a confirmed object deserves an ID. A scrap fits no name, and is seldom seen again."""
    evidence = (entry.score + RECURRENCE) * entry.sightings
    return bool(entry.label) and evidence >= doubt * MIN_EVIDENCE


def with_embeddings(entry: SceneObject, embeddings: dict[View, np.ndarray]) -> SceneObject:
    views = (replace(v, embedding=embeddings[v]) if v in embeddings else v for v in entry.views)
    return replace(entry, views=tuple(views))


def view_to_encode(entry: SceneObject, now_ns: int | None, sure_score: float) -> View | None:
    """The best view of an unnamed object; of a named one, the best new view that has settled.

    One at a time, since it may make the name sure. Only a far better view can then change it.
    """
    if not entry.label:
        return entry.views[0] if entry.views else None
    encoded = max((view.quality for view in entry.views if view.embedding is not None), default=0)
    least = USEFUL_VIEW * entry.views[0].quality
    least = max(least, FAR_BETTER_VIEW * encoded) if entry.score > sure_score else least
    view = next((v for v in entry.views if v.embedding is None and v.quality >= least), None)
    settled = now_ns is None or view is None or abs(now_ns - view.stamp_ns) >= VIEW_SETTLES_NS
    return view if settled else None
