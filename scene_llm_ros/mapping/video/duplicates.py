"""Finding duplicates with one label: pieces of an object, or one object seen from two sides."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import product
from weakref import WeakKeyDictionary

import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.mapping.video.layout import ALIKE, SAME, Layout, paired
from scene_llm_ros.mapping.video.reidentification import LIKE_COLORS, common_colors
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.tracking.measures import detected, openly_detected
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
LAYOUTS_TRIED = 4  # the keyframes with most things like those of another
OPENLY_DETECTED = 0.15


class DuplicateFinder:
    def __init__(self, vocabulary: Vocabulary, tracker: VideoTracker, reidentify: bool) -> None:
        self._tracker, bank = tracker, tracker.bank
        self._vocabulary, self._bank, self._reidentify = vocabulary, bank, reidentify
        self._called = WeakKeyDictionary[SceneObject, list[str]]()
        self._nouns = cache(lambda label: set(vocabulary.nouns_for(singular_phrase(label))))

    def same_as(
        self, entry: SceneObject, everything: Collection[SceneObject]
    ) -> SceneObject | None:
        same_label = [e for e in everything if e.id != entry.id and self._share_a_name(entry, e)]
        for other in same_label:
            if entry.is_seen_with(other):
                if self._are_pieces(entry, other):
                    return other
            elif self._tracker.took_over(entry.id, other.id):
                return other
            elif self._reidentify and self._is_unique_match(entry, other, same_label):
                neighbours = (e for e in everything if e.id >= 0 and not e.landmark)
                if any(_is_beside(entry, e) and _is_beside(other, e) for e in neighbours):
                    return other
        return None

    def by_layout(
        self, stamp_ns: int, everything: Collection[SceneObject]
    ) -> list[tuple[int, int]]:
        """Pairs of IDs that are one object, of which the first is in that keyframe."""
        things = [e for e in everything if self._reidentify and not e.landmark and self._kinds(e)]
        here = [entry for entry in things if stamp_ns in entry.segmented]
        evidence = np.array([[self._evidence(one, other) for other in things] for one in here])
        if not (evidence == ALIKE).any():
            return []
        shown: dict[int, list[int]] = defaultdict(list)
        for column in np.flatnonzero(evidence.any(axis=0)):
            for own in things[column].segmented:
                shown[own].append(int(column))
        stamps = [own for own, columns in shown.items() if (evidence[:, columns] == ALIKE).any()]
        stamps.sort(key=lambda own: -evidence[:, shown[own]].max(axis=0).sum())
        layout, heading, fits = self._layout(here, stamp_ns), self._bank[stamp_ns].heading, []
        for other_ns in stamps[:LAYOUTS_TRIED]:
            there = [things[column] for column in shown[other_ns]]
            score, pairs = paired(
                layout,
                self._layout(there, other_ns),
                evidence[:, shown[other_ns]],
                *heading.turn_from(self._bank[other_ns].heading),
            )
            if new := [(here[r].id, there[c].id) for r, c in pairs if here[r] is not there[c]]:
                fits.append((score, new))
        return max(fits, default=(0, []))[1]

    def _evidence(self, one: SceneObject, other: SceneObject) -> float:
        if one is other or one.is_seen_with(other):
            return SAME * (one is other)
        kinds = product(self._kinds(one), self._kinds(other))
        return ALIKE * (
            any(a in self._nouns(b) or b in self._nouns(a) for a, b in kinds)
            and common_colors(one, other) >= LIKE_COLORS
            and self._likeness(one, other) >= VIEWS_COSINE
        )

    def _kinds(self, entry: SceneObject) -> list[str]:
        """What the namer and the detectors call it. So a glimpse need not be named to be placed."""
        if entry not in self._called:
            labels = [entry.guess]
            if detected(entry) >= DETECTED:
                labels.append(max(entry.detector_votes, key=entry.detector_votes.__getitem__))
            if openly_detected(entry) >= OPENLY_DETECTED and entry.open_votes:
                labels.append(max(entry.open_votes, key=entry.open_votes.__getitem__))
            things = (t for label in labels if label for t in self._vocabulary.things_called(label))
            self._called[entry] = [thing.label for thing in things if thing.size_m]
        return self._called[entry]

    def _layout(self, entries: list[SceneObject], stamp_ns: int) -> Layout:
        boxes = [entry.segmented[stamp_ns].box for entry in entries]
        sizes_m = [self._vocabulary.usual_size_m(self._kinds(e)[0]) or 0 for e in entries]
        return Layout.of(boxes, sizes_m, self._bank[stamp_ns].shape)

    def _is_large(self, entry: SceneObject) -> bool:
        return (self._vocabulary.usual_size_m(entry.guess) or 0) >= MANY_PARTS_M

    def _share_a_name(self, one: SceneObject, other: SceneObject) -> bool:
        return bool(other.guess) and (
            one.guess in self._nouns(other.guess) or other.guess in self._nouns(one.guess)
        )

    def _are_pieces(self, one: SceneObject, other: SceneObject) -> bool:
        """They touch whenever they are seen together, and the detector does not keep them apart."""
        both, whole = one.video_masks_with(other), [self._is_detected(e) for e in (one, other)]
        if (any(whole) or not self._is_large(one)) and self._likeness(one, other) < PIECES_COSINE:
            return False  # a fragment often gets the label of the object beside it
        if all(whole):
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
