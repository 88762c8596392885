"""Finding duplicates with one label: pieces of an object, or one object seen from two sides."""

from collections.abc import Collection
from functools import cache

import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.mapping.video.keyframe_bank import KeyframeBank
from scene_llm_ros.mapping.video.reidentification import LIKE_COLORS, common_colors
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase

TOUCH_PX = 4
KEYFRAMES_TRIED = 4
DETECTED = 0.3  # the least detector votes per sighting for an object to count as whole
MAX_SPLIT_SHARE = (
    0.25  # the detector may split one object in two in at most this share of its keyframes
)
PIECES_COSINE = 0.65  # the least cosine between two pieces
MANY_PARTS_M = 0.8  # a thing of this usual size has parts that look nothing alike
VIEWS_COSINE = 0.45  # the least cosine between two views of one thing
SURE_NAME = 0.7
BESIDE_SIZES = 1.0


class DuplicateFinder:
    def __init__(self, vocabulary: Vocabulary, bank: KeyframeBank, reidentify: bool) -> None:
        self._vocabulary, self._bank, self._reidentify = vocabulary, bank, reidentify
        self._nouns = cache(lambda label: set(vocabulary.nouns_for(singular_phrase(label))))

    def same_as(
        self, entry: SceneObject, everything: Collection[SceneObject]
    ) -> SceneObject | None:
        same_label = [e for e in everything if e.id != entry.id and self._share_a_name(entry, e)]
        for other in same_label:
            if entry.is_seen_with(other):
                if self._are_pieces(entry, other):
                    return other
            elif self._reidentify and self._is_unique_match(entry, other, same_label):
                neighbours = (e for e in everything if e.id >= 0 and not e.landmark)
                if any(_is_beside(entry, e) and _is_beside(other, e) for e in neighbours):
                    return other
        return None

    def _share_a_name(self, one: SceneObject, other: SceneObject) -> bool:
        return bool(other.guess) and (
            one.guess in self._nouns(other.guess) or other.guess in self._nouns(one.guess)
        )

    def _are_pieces(self, one: SceneObject, other: SceneObject) -> bool:
        """They touch whenever they are seen together, and the detector does not keep them apart."""
        both, detected = one.video_masks_with(other), [self._is_detected(e) for e in (one, other)]
        large = (self._vocabulary.usual_size_m(one.guess) or 0) >= MANY_PARTS_M
        if (any(detected) or not large) and self._likeness(one, other) < PIECES_COSINE:
            return False  # a fragment often gets the label of the object beside it
        if all(detected):
            fewest = min(len(one.segmented), len(other.segmented))
            boxed = sum(own.source == theirs.source == "box" for own, theirs in both)
            if boxed > MAX_SPLIT_SHARE * fewest or len(both) == fewest:
                return False
        return all(own.gap_px(theirs) <= TOUCH_PX for own, theirs in both) and all(
            (grown(own.mask, TOUCH_PX) & theirs.mask).any()
            for own, theirs in both[-KEYFRAMES_TRIED:]
        )

    def _is_detected(self, entry: SceneObject) -> bool:
        kinds = self._nouns(entry.guess)
        votes = (v for name, v in entry.detector_votes.items() if kinds & self._nouns(name))
        return sum(votes) >= DETECTED * entry.sightings

    def _is_sure(self, entry: SceneObject) -> bool:
        return entry.label_scores.get(entry.guess, entry.score) >= SURE_NAME or self._is_detected(
            entry
        )

    def _is_unique_match(
        self, one: SceneObject, other: SceneObject, same_label: list[SceneObject]
    ) -> bool:
        """They look alike, and neither is ever seen beside a look-alike, as chairs at a
        table are."""
        sure = self._is_sure(one) and self._is_sure(other)
        if not sure or common_colors(one, other) < LIKE_COLORS:
            return False
        rivals = [e for e in same_label if e is not other and self._is_sure(e)]
        pairs = ((own, e) for own in (one, other) for e in rivals)
        if any(own.is_seen_with(e) and common_colors(own, e) >= LIKE_COLORS for own, e in pairs):
            return False
        return self._likeness(one, other) >= VIEWS_COSINE

    def _likeness(self, one: SceneObject, other: SceneObject) -> float:
        looks = [[self._bank.look(g) for g in e.segmented.values()] for e in (one, other)]
        return float(np.einsum("ad,bd->ab", *looks).max())


def _is_beside(one: SceneObject, other: SceneObject) -> bool:
    both = one.video_masks_with(other) if one is not other else []
    return any(own.gap_px(theirs) <= BESIDE_SIZES * own.area**0.5 for own, theirs in both)
