"""Naming an object, as exactly as its views, its size, its place and the detectors allow."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Protocol

import numpy as np
from scipy.special import softmax

from scene_llm_ros.encoders.alignment import SHARPNESS, Alignment, misfit
from scene_llm_ros.encoders.image_text import LOGIT_SCALE, TextEncoder
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.objects import PRESENT, UNNAMED, SceneObject, View
from scene_llm_ros.perception.effort import Effort
from scene_llm_ros.rooms import kinds
from scene_llm_ros.rooms.kinds import room_kinds
from scene_llm_ros.tracking.evidence import Cues
from scene_llm_ros.tracking.fusion import with_voxels
from scene_llm_ros.tracking.measures import FOOT_M, stands_on
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import load_words

KEPT_SCORES = 8
MIN_LABEL_PROBABILITY = 0.35  # the least probability at which a label is given
PLAIN = 0.7  # an object is plain if this share of it has one colour
# The probability assumed for a label that the open-vocabulary detector did not list.
LEAST_VOTE = 0.02
# In the place of SHARPNESS for views of a scan, in which SigLIP is sure that a mug is a sponge.
RENDERED_SHARPNESS = 0.6
# The weights of the cues, in logits.
DETECTOR_LOGITS, WALL_LOGITS, STACKED_LOGITS = 5.0, 3.0, 3.0
HEIGHT_SPREAD_M = 0.1
AROUND_M = 1.5
COLOR_PHRASES = {color: f"{color} object" for color in load_words("colors")}
COLOR_LOGITS = 0.6 * LOGIT_SCALE  # lower, since a crop also shows the background
USEFUL_VIEW = 0.55  # of the best view's quality; a worse one adds only noise
FAR_BETTER_VIEW = 1.5  # only a view this many times better can change a confident label
VIEW_SETTLES_NS = 4_000_000_000  # a view waits this long to be encoded, in case a better one comes
VIEWS_PER_JOB = 4  # keeps a job short, so that a live keyframe or Ctrl-C does not wait long


class Structure(Protocol):
    """What is known of the floors and the walls."""

    def floor_under(self, entry: SceneObject) -> float | None: ...

    def lies_in_wall(self, entry: SceneObject) -> bool: ...


class Namer:
    def __init__(self, text_encoder: TextEncoder, vocabulary: Vocabulary) -> None:
        self._alignment = alignment = Alignment(text_encoder, vocabulary)
        self.things = things = alignment.things
        self._vocabulary = vocabulary
        self._colors = text_encoder.encode_labels(list(COLOR_PHRASES.values()))
        self._landmarks = alignment.landmarks
        self._flat = np.array([thing.flat for thing in things])
        self._called, self._supported_by = alignment.called, cache(self._find_supported)
        self._furniture = self._called("furniture")
        self._rooms = np.array([kinds.of_label(thing.label, vocabulary) for thing in things])
        self._tops_m = np.tile([-np.inf, np.inf], (len(things), 1))
        self._standing = np.zeros(len(things), bool)
        for support, heights in load_words("heights").items():
            for noun, tops_m in heights.items():
                self._tops_m[self._called(noun)] = tops_m
                self._standing |= self._called(noun) & (support == "standing")

    def named(
        self,
        entry: SceneObject,
        existence: float,
        landmarks: Structure | None = None,
        around: Sequence[SceneObject] = (),
    ) -> SceneObject:
        """`entry` with a label and an embedding; unchanged if none of its views is encoded.

        A video has no landmarks, and no sizes.
        """
        if all(view.embedding is None for view in entry.views):
            return entry
        if entry.voxels is not None:
            # Reset the box: its last label may have extended it to the floor.
            entry = with_voxels(entry, entry.voxels)
        entry = self.with_look(entry)
        scores = softmax(sum(self._cues(entry, landmarks, around).values()))
        ranked = np.argsort(-scores)[:KEPT_SCORES]
        label, score = self._most_specific(scores * existence, ranked)
        is_landmark = bool(scores[self._landmarks].sum() > 0.5 and not entry.name)
        box, floor_m = entry.box, landmarks.floor_under(entry) if landmarks else None
        if floor_m is not None:
            low_enough = box.high[2] - floor_m < self._tops_m[:, 1]
            box = (
                _on_floor(box, floor_m) if scores[self._standing & low_enough].sum() > 0.5 else box
            )
        return replace(
            entry,
            label=self.things[ranked[0]].label if is_landmark else label,
            box=box,
            score=score,
            label_scores={self.things[row].label: float(scores[row]) for row in ranked},
            taught=False,
            landmark=is_landmark,
        )

    def with_look(self, entry: SceneObject) -> SceneObject:
        """`entry` with the embedding, colour odds and label similarity of its encoded views."""
        weighted = [v.quality * v.embedding for v in entry.views if v.embedding is not None]
        embedding = np.sum(weighted, axis=0)
        embedding /= np.linalg.norm(embedding)
        odds = softmax(COLOR_LOGITS * self._colors @ embedding).tolist()
        return replace(
            entry,
            embedding=embedding,
            color_odds=dict(zip(COLOR_PHRASES, odds, strict=True)),
            label_similarity=self._alignment.best_cosine(embedding),
        )

    def _cues(
        self, entry: SceneObject, landmarks: Structure | None, around: Sequence[SceneObject]
    ) -> Cues:
        """Log-likelihoods for each of `things`. The weights are not fitted: a fit on generated
        rooms trusts the image too much for a real camera."""
        assert entry.embedding is not None
        sightings = max(entry.sightings, 1)
        sharpness = RENDERED_SHARPNESS if entry.is_rendered else SHARPNESS
        cues: Cues = {
            **self._alignment.look_cues(entry.embedding, sharpness),
            "detector": DETECTOR_LOGITS * self._spread(entry.detector_votes) / (sightings + 2),
            "open detector": np.log(
                self._spread(entry.open_votes, True) / max(entry.open_sightings, 1) + LEAST_VOTE
            ),
        }
        if landmarks is None:
            return cues
        cues |= self._alignment.size_cues(max(entry.oriented_box.size))
        if (floor_m := landmarks.floor_under(entry)) is not None:
            top_m = entry.box.high[2] - floor_m
            cues["odd height"] = -misfit(
                (top_m - np.clip(top_m, *self._tops_m.T)) / HEIGHT_SPREAD_M
            )
        others = [e for e in around if e.id != entry.id and e.views and e.state == PRESENT]
        below = (
            e for e in others if e.box.low[2] < entry.box.low[2] and e.box.radius > entry.box.radius
        )
        cues["furniture, on another"] = (
            -STACKED_LOGITS
            * self._furniture
            * max(
                (stands_on(entry, e) for e in below if not e.box.gap(entry.box) > FOOT_M), default=0
            )
        )
        if named := [e for e in others if e.id >= 0 and not e.landmark]:
            room = softmax(room_kinds().prior + kinds.evidence(named, self._vocabulary).sum(axis=0))
            cues["suits its neighbours"] = np.einsum("lk,k->l", self._rooms, room)
        if landmarks.lies_in_wall(entry):
            cues["solid, in a wall"] = WALL_LOGITS * (self._flat - 1.0)
            cues["plain, in a wall"] = (
                WALL_LOGITS * self._landmarks * (max(entry.color_shares.values()) > PLAIN)
            )
        return cues

    def _most_specific(self, scores: np.ndarray, ranked: np.ndarray) -> tuple[str, float]:
        """The most specific noun that is likely to be true, and its probability: mug, cup or
        container."""
        things = (self.things[row] for row in ranked)
        nouns = {noun for thing in things for noun in (thing.label, *thing.kinds)}
        listed = sorted(nouns & self._vocabulary.things.keys())
        chances = {noun: float(scores[self._called(noun)].sum()) for noun in listed}
        if likely := [noun for noun in listed if chances[noun] >= MIN_LABEL_PROBABILITY]:
            label = min(likely, key=lambda noun: (self._called(noun).sum(), -chances[noun]))
            return label, chances[label]
        return UNNAMED, float(scores.max())

    def _spread(self, votes: dict[str, float], exact: bool = False) -> np.ndarray:
        spread = np.zeros(len(self.things))
        for label, count in votes.items():
            spread += count * self._supported_by(label, exact)
        return spread

    def _find_supported(self, label: str, exact: bool) -> np.ndarray:
        """The labels that a detector class supports. A part supports the objects that have it, and
        a class too specific to be a label supports its kind."""
        called = self._vocabulary.things_called(label)
        wider = {w for t in called if not t.is_mapped for w in t.part_of or t.kinds} | {label}
        named = np.array([thing.label in wider for thing in self.things])
        return named if exact else named | self._called(label)


def _on_floor(box: Box, floor_m: float) -> Box:
    """Extend a standing object's box to the floor, since its legs are hidden from above."""
    (x, y, _), (length, width, _), top_m = box.center, box.size, float(box.high[2])
    return Box((x, y, (top_m + floor_m) / 2), (length, width, top_m - floor_m))


def with_embeddings(entry: SceneObject, embeddings: dict[View, np.ndarray]) -> SceneObject:
    views = (replace(v, embedding=embeddings[v]) if v in embeddings else v for v in entry.views)
    return replace(entry, views=tuple(views))


def view_to_encode(
    entry: SceneObject, now_ns: int | None, effort: Effort, existence: float
) -> View | None:
    """The best view of an unnamed object; of a named one, the best new view that is old enough.

    Views are encoded one at a time, since one may make the label confident. Only a far better view
    can then change it.
    """
    if not entry.label:
        return entry.views[0] if entry.views else None
    encoded = [view.quality for view in entry.views if view.embedding is not None]
    least = USEFUL_VIEW * entry.views[0].quality
    if entry.score > effort.sure_score * existence or len(encoded) >= effort.tried_views:
        least = max(least, FAR_BETTER_VIEW * max(encoded, default=0))
    view = next((v for v in entry.views if v.embedding is None and v.quality >= least), None)
    settled = now_ns is None or view is None or abs(now_ns - view.stamp_ns) >= VIEW_SETTLES_NS
    return view if settled else None
