"""How well things serve a need, judged by what the vocabulary says they are for.

The constants were chosen on training/needs/development.jsonl.
"""

import re
from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.phrase_store import PhraseStore
from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.language.semantics.similar_nouns import SimilarNouns
from scene_llm_ros.vocabulary.things import Thing, Vocabulary
from scene_llm_ros.vocabulary.words import load_words, singular, singular_phrase, split_words

# A score is a weighted sum of cosines. One use alone is swayed by a shared word, the mean of the
# uses misses a thing's rarer uses, and the name helps where no use matches.
BEST_USE, MEAN_USE, NAME = 0.4, 0.6, 0.1
MENTION_COST = 0.2  # about what a thing gains from being named in the need
LEAST_SCORE = 0.14  # to serve, a score needs this, and the share below of the best listed thing's
RIVAL_SHARE = 0.25  # where an absent thing suits the need well, a loose fit is only a neighbour
MAX_BELOW_BEST = 0.2  # a thing that trails the scene's best by more is not worth offering
SOFTNESS = 0.08  # the score that takes a fit from 0.5 to about 0.75
WORDS_PER_PASSAGE = 40  # a longer run is cut, since one vector blurs it
LONGEST_MENTION = 4  # words in a name, with an adjective
SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n")


class Affordances:
    def __init__(self, vocabulary: Vocabulary, store: PhraseStore, near: SimilarNouns) -> None:
        self._vocabulary, self._store, self._near = vocabulary, store, near
        things = vocabulary.things.values()
        self._column = {thing.label: column for column, thing in enumerate(things)}
        uses = [_uses(thing, vocabulary) for thing in things]
        vectors = store.vectors([use for own in uses for use in own])
        # The mean of all uses only says that the text is a need, so cosines are taken without it.
        self._centre = vectors.mean(0)
        self._uses = self._centred(vectors)
        self._starts = np.cumsum([0, *map(len, uses[:-1])])
        names = self._centred(store.vectors(list(self._column)))
        self._profiles = MEAN_USE * unit(np.add.reduceat(self._uses, self._starts)) + NAME * names
        self._small_talk = self._centred(store.vectors(load_words("needs")["small_talk"]))

    def fits(self, need: str, labels: Sequence[str]) -> np.ndarray:
        """For each label, 0.5 or more if it serves the need."""
        passages = self._centred(self._store.passing(_passages(need)))
        best_uses = np.maximum.reduceat(passages @ self._uses.T, self._starts, axis=1)
        by_thing = _pooled(BEST_USE * best_uses + passages @ self._profiles.T)
        scores = self._by_label(passages, by_thing, labels)
        mentioned = _mentioned(need)
        scores -= MENTION_COST * np.array([bool(mentioned & self._names(x)) for x in labels])
        bar = max(
            LEAST_SCORE + RIVAL_SHARE * by_thing.max(),
            (passages[0] @ self._small_talk.T).max(),
            scores.max() - MAX_BELOW_BEST,
        )
        return expit((scores - bar) / SOFTNESS)

    def _by_label(
        self, passages: np.ndarray, by_thing: np.ndarray, labels: Sequence[str]
    ) -> np.ndarray:
        """An unlisted label has its own words, its last word's uses and its nearest noun's."""
        words = self._vocabulary
        unlisted = [label for label in labels if singular_phrase(label) not in words.nouns]
        bare = _pooled(passages @ self._centred(self._store.vectors(unlisted)).T)
        by_words = dict(zip(unlisted, bare.tolist(), strict=True))
        alike = dict(zip(unlisted, self._near.things_like(unlisted), strict=True))
        scores = []
        for label in labels:
            things = words.things_called(label) + alike.get(label, ())
            own = [by_thing[self._column[thing.label]] for thing in things]
            scores.append(max([by_words.get(label, -1.0), *own]))
        return np.array(scores, float)

    def _names(self, label: str) -> set[str]:
        things = self._vocabulary.things_called(label)
        return {singular_phrase(label)}.union(*(thing.synonyms for thing in things))

    def _centred(self, vectors: np.ndarray) -> np.ndarray:
        return unit(vectors - self._centre)


def _uses(thing: Thing, vocabulary: Vocabulary) -> tuple[str, ...]:
    """A user's entry may give none, and then has those of its kinds, or only its name."""
    if thing.uses:
        return thing.uses
    kinds = (kind for noun in sorted(thing.kinds) for kind in vocabulary.things_called(noun))
    return tuple(dict.fromkeys(use for kind in kinds for use in kind.uses)) or (thing.label,)


def _passages(need: str) -> list[str]:
    """The whole text and, if it has several sentences, each of them."""
    parts = [
        " ".join(words[start : start + WORDS_PER_PASSAGE])
        for words in map(str.split, SENTENCE_END.split(need))
        for start in range(0, len(words), WORDS_PER_PASSAGE)
    ]
    return [need, *dict.fromkeys(parts)] if len(parts) > 1 else [need]


def _pooled(scores: np.ndarray) -> np.ndarray:
    """From a row for each passage to one: the whole text gives context to its best sentence."""
    return (scores[0] + scores.max(0)) / 2


def _mentioned(need: str) -> set[str]:
    """Every run of words that could name what the need is about, as "paper" in "cut this paper"."""
    lists, words = load_words("needs"), split_words(need)
    found = set()
    for at, word in enumerate(words):
        if word in lists["pointing"] and not (at and words[at - 1] in lists["using"]):
            after = [singular(word) for word in words[at + 1 : at + 1 + LONGEST_MENTION]]
            found |= {" ".join(after[a:b]) for a in (0, 1) for b in range(a + 1, len(after) + 1)}
    return found
