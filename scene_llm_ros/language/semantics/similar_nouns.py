"""Nouns that the vocabulary lacks, matched by meaning to those that it has."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.phrase_store import PhraseStore
from scene_llm_ros.vocabulary.things import Thing, Vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase

SAME_COSINE = 0.69  # below it, nouns are mostly just related, as "tractor" and "mower" are
KIND_PENALTY = 0.06  # a noun near a kind is often a sibling: "trombone" is near "instrument"
NEARER_NOUN_MARGIN = 0.1  # a listed noun that is this much nearer says better what the noun means
SOFTNESS = 0.05  # the cosine that takes a fit from 0.5 to about 0.75
SHORTEST_WORD = 4  # letters; a shorter tail is an ending, as in "greenery"


class SimilarNouns:
    def __init__(self, vocabulary: Vocabulary, store: PhraseStore) -> None:
        self._vocabulary, self._store = vocabulary, store
        self._nouns = sorted(vocabulary.nouns)

    @cached_property
    def _vectors(self) -> np.ndarray:
        return self._store.vectors(self._nouns)

    def fits(self, noun: str, labels: Sequence[str]) -> np.ndarray:
        """For each label, 0.5 or more if the noun means the same or is a kind that takes it in."""
        noun = singular_phrase(noun)
        vector = self._store.passing([noun])[0]
        cosines = dict(zip(self._nouns, (self._vectors @ vector).tolist(), strict=True))
        rival = max((c for name, c in cosines.items() if name != noun), default=0.0)
        names = [self._vocabulary.nouns_for(label) for label in labels]
        unlisted = sorted(frozenset[str]().union(*names) - self._vocabulary.nouns)
        cosines.update(
            zip(unlisted, (self._store.vectors(unlisted) @ vector).tolist(), strict=True)
        )
        best = []
        for label, own in zip(labels, names, strict=True):
            kinds = {kind for t in self._vocabulary.things_called(label) for kind in t.kinds}
            near = (
                cosines[name] - KIND_PENALTY * (name in kinds)
                for name in own
                if name and not _one_modifies(noun, name)
            )
            best.append(max(near, default=-1.0))
        return expit((np.array(best) - max(SAME_COSINE, rival - NEARER_NOUN_MARGIN)) / SOFTNESS)

    def things_like(self, labels: Sequence[str]) -> list[tuple[Thing, ...]]:
        """For each unlisted label, the things of the nearest listed noun, if it means the same."""
        if not labels or not self._nouns:
            return [() for _ in labels]
        cosines = self._store.vectors(labels) @ self._vectors.T
        return [
            self._vocabulary.things_called(self._nouns[row.argmax()])
            if row.max() >= SAME_COSINE
            else ()
            for row in cosines
        ]


def _one_modifies(first: str, second: str) -> bool:
    """Whether one starts the other, which then names another thing: "mouse" and "mousetrap"."""
    short, long = sorted((first.replace(" ", ""), second.replace(" ", "")), key=len)
    return long.startswith(short) and len(long) - len(short) >= SHORTEST_WORD
