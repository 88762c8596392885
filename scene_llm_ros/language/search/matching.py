"""How well each object fits a noun, a need or a phrase about its looks, from 0 to 1."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.image_text import LOGIT_SCALE
from scene_llm_ros.errors import ModelError
from scene_llm_ros.language.query import Description
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.spatial.appearance import names_of
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.memory.objects import UNNAMED, SceneObject
from scene_llm_ros.vocabulary.words import singular, singular_phrase

Embed = Callable[[str], np.ndarray | None]
"""A phrase's embedding, or None if the scene cannot be matched by appearance."""

LIKELY = 0.4  # a fit that makes an object one of those named
# The fit of a label to a noun that is not the label itself, but:
SYNONYM = 0.95
ALIAS = 0.9  # is among the object's own other names
INEXACT = 0.42  # any of these, where several objects do have that very label
SAME_HEAD = 0.88  # ends in it: an office chair, asked for as a chair
KIND = 0.75  # takes it in: a stool, asked for as a seat
WIDER = 0.3  # is one kind of it (a chair, as an office chair) or its end (a workbench, as a bench)
ALIKE = 0.15  # is easily taken for it, or is a part of it
OTHER_WORD = 0.55  # what a landmark loses when another is labelled with the very word
LABELLED = 0.6  # the least fit of a mapped object whose own label is the noun
WEAK_LABEL_SCORE = 0.3  # unless the label's score is under this: such a label is mostly wrong
SERVES = 0.5  # a fit to a need, or to an unlisted word, that counts
LOOKS_WEIGHT = 0.5  # on SigLIP's logits, which are too sure of small differences
SIZE_RATIO = 2.5  # from its usual size, for a thing to be found by its look alone
LEAST_COSINE = 0.085  # of SigLIP, for a picture to show what a phrase says at all
TRIED_USES = 3  # things that would serve a need are looked for, when no label does
COUNTED = 0.5  # the least score of a mapped object that is counted under its label
WEAK_LABEL_FIT = 0.38  # the fit of one with less: it is offered, with a warning
MIN_ALIKE_SCORE = 0.2
UNSURE = 0.2  # the most that a guess gives an object with no name: too little to be offered alone
ENDING = re.compile(r"(?<=...)(ed|en|y|e)$")
UNMENTIONED = 0.1  # the fit of a listed object whose names lack a word that another's have


class Names:
    """One layout's labels as a table, so that a noun is compared with each label only once."""

    def __init__(self, layout: Layout, meanings: Meanings) -> None:
        self._layout, self._meanings, self._vocabulary = layout, meanings, layout.vocabulary
        own = [(row, name, 1.0) for row, e in enumerate(layout.entries) for name in names_of(e)]
        guessed = [
            (row, label, score)
            for row, entry in enumerate(layout.entries)
            for label, score in entry.guesses.items()
        ]
        self._texts = sorted({text for _, text, _ in own + guessed})
        self._plain = [singular_phrase(text) for text in self._texts]
        column = {text: index for index, text in enumerate(self._texts)}
        self._label = np.array([column[entry.label] for entry in layout.entries], int)
        self._own, self._guessed = (
            np.array([(row, column[text], score) for row, text, score in table]).reshape(-1, 3)
            for table in (own, guessed)
        )
        self.is_guess = np.array([bool(entry.guesses) for entry in layout.entries], bool)
        """For each row, whether its label is the mapper's."""
        self._plural = np.array([singular(text) != text for text in self._texts], bool)[self._label]
        self._unnamed = self.is_guess & np.array([e.label == UNNAMED for e in layout.entries], bool)
        self._is_mapped = np.array(
            [
                any(t.is_mapped for t in self._vocabulary.things_called(text))
                for text in self._texts
            ],
            bool,
        )
        self._scores = np.array([entry.score for entry in layout.entries])
        # A container serves the needs of what it most likely is.
        self._guess = np.array(
            [column[e.guess if e.guesses else e.label] for e in layout.entries], int
        )
        self._parts = np.array([entry.part_of is not None for entry in layout.entries], bool)
        self._fits: dict[str, np.ndarray] = {}

    @cached_property
    def nouns(self) -> Nouns:
        own = {self._texts[int(column)] for column in self._own[:, 1]}
        return Nouns(
            self._vocabulary,
            self._meanings.is_word,
            (n for name in own for n in self._vocabulary.nouns_for(name)),
        )

    def fits(self, description: Description, embed: Embed) -> np.ndarray:
        """By noun and by need, for each row."""
        noun = description.noun
        fits = self._by_noun(noun) if noun else 1.0 * ~self._layout.is_landmark
        if noun and noun not in self._vocabulary.nouns and not (fits >= LIKELY).any():
            fits = self._by_unlisted_noun(description, embed)
        elif noun:
            fits = self._preferring_exact(fits, description)
            if not (fits >= LIKELY).any():
                fits = np.maximum(fits, self._as_listed(noun, embed))
        if description.need:
            serves = self._by_meaning(self._meanings.need_fits, description.need)
            if noun and (fits >= LIKELY).any():
                return fits * (0.8 + serves / 5)
            placed = any(mark.viewer for c in description.constraints for mark in c.landmarks)
            if placed and serves.max() < SERVES:  # "what is behind me that has four legs?"
                return (
                    WIDER * (0.5 + serves / max(serves.max(), 1e-9) / 2) * ~self._layout.is_landmark
                )
            fits = serves * (serves >= SERVES)
            if not fits.any() and self.is_guess.any():
                fits = self._serving_by_look(description.need, embed)
        return fits

    def as_landmarks(self, noun: str, rows: np.ndarray) -> np.ndarray:
        """In a room with a table and a desk, "on the table" is not on the desk."""
        says = np.array([self._plain[column].endswith(noun) for column in self._label[rows]])
        wider = (self._by_noun(noun)[rows] == KIND) & ~says & ~self.is_guess[rows]
        return 1 - OTHER_WORD * wider * says[0]

    def _preferring_exact(self, fits: np.ndarray, description: Description) -> np.ndarray:
        """A list that tells chairs from armchairs means the former by "the nearest chair"."""
        given = ~self.is_guess
        same = given & (fits == 1)
        exact = same & (self._plural == description.several)
        exact = exact if exact.sum() > 1 else same
        if exact.sum() < 2:
            return fits
        return np.where(given & ~exact & (fits >= LIKELY) & (fits != ALIAS), INEXACT, fits)

    def _by_noun(self, noun: str) -> np.ndarray:
        if noun not in self._fits:
            if len(self._fits) > 1000:
                self._fits.clear()
            by_text = np.array([self._label_fit(index, noun) for index in range(len(self._texts))])
            alike = np.array(
                [noun in self._vocabulary.nouns_alike(text) for text in self._texts], bool
            )
            self._fits[noun] = self._spread(by_text, (by_text == WIDER) & alike & self._is_mapped)
        return self._fits[noun]

    def _spread(self, by_text: np.ndarray, akin: np.ndarray) -> np.ndarray:
        """From a fit for each text to one for each row. `akin` texts are wider, but much alike."""
        count = len(self._label)
        rows, columns = self._own[:, :2].T.astype(int)
        given = np.zeros(count)
        np.maximum.at(
            given, rows, by_text[columns] * np.where(columns == self._label[rows], 1, ALIAS)
        )
        rows, columns = self._guessed[:, :2].T.astype(int)
        scores, named = self._guessed[:, 2], by_text[columns] >= LIKELY
        likely = np.bincount(rows, scores * named, count)
        alike = np.bincount(rows, scores * (by_text[columns] > 0), count)
        # Only what is likelier than not is counted. A cup that may be a mug passes for one.
        sure = np.where(self._scores >= COUNTED, LABELLED + (1 - LABELLED) * likely, WEAK_LABEL_FIT)
        sure = np.minimum(
            sure, LABELLED * (np.maximum(likely, self._scores) / WEAK_LABEL_SCORE) ** 3
        )
        doubtful = np.minimum(
            np.maximum(likely, WIDER * np.minimum(alike / WEAK_LABEL_SCORE, 1)), WEAK_LABEL_FIT
        )
        is_close = (likely >= COUNTED) | (akin[self._label] & (likely >= MIN_ALIKE_SCORE))
        doubtful = np.where(
            is_close & (self._scores >= COUNTED), np.maximum(likely, LIKELY), doubtful
        )
        doubtful = np.where(self._unnamed, np.minimum(doubtful, UNSURE), doubtful)
        fits = np.where(self.is_guess, np.where(given >= LIKELY, sure, doubtful), given)
        # A cupboard's door is a door only where there is no other.
        return fits * ~self._parts if (fits[~self._parts] >= LIKELY).any() else fits

    def _label_fit(self, index: int, noun: str) -> float:
        words, text = self._vocabulary, self._texts[index]
        if noun == self._plain[index]:
            return 1.0
        things = words.things_called(text)
        if noun in words.nouns_for(text):
            kind = SAME_HEAD if self._plain[index].endswith(noun) else KIND
            return SYNONYM if any(noun in thing.synonyms for thing in things) else kind
        if self._plain[index] in words.nouns_for(noun) or noun.endswith(" " + self._plain[index]):
            return WIDER
        if self._plain[index].endswith(noun if len(noun) > 4 else f" {noun}"):
            return WIDER
        wholes = {whole for part in words.things_called(noun) for whole in part.part_of}
        return ALIKE * (noun in words.nouns_alike(text) or bool(wholes & words.nouns_for(text)))

    def _by_meaning(self, match: Callable[[str, list[str]], np.ndarray], text: str) -> np.ndarray:
        columns = np.unique(self._guess)
        by_text = np.zeros(len(self._texts))
        by_text[columns] = match(text, [self._texts[column] for column in columns])
        confidence = [
            min(e.guesses.get(e.guess, 1) / WEAK_LABEL_SCORE, 1) for e in self._layout.entries
        ]
        return by_text[self._guess] * confidence * ~(self._unnamed | self._parts)

    def _by_unlisted_noun(self, description: Description, embed: Embed) -> np.ndarray:
        fits = self._by_meaning(self._meanings.word_fits, description.noun)
        fits *= fits >= SERVES
        return fits if fits.any() else self._by_look(description.looks or description.noun, embed)

    def _as_listed(self, noun: str, embed: Embed) -> np.ndarray:
        """By appearance: the mapper seldom gives a rare label, but a request is evidence for it."""
        if any(thing.part_of for thing in self._vocabulary.things_called(noun)):
            return np.zeros(len(self._label))
        usual_m, longest_m = (
            self._vocabulary.usual_size_m(noun),
            2 * self._layout.boxes.half.max(axis=1),
        )
        sized = np.abs(np.log((longest_m + 1e-6) / (usual_m or 1))) < np.log(SIZE_RATIO)
        possible = (
            self.is_guess & ~self._layout.is_landmark & (sized | (longest_m == 0) | (not usual_m))
        )
        with suppress(ModelError):  # labels answer it, even of a scene from another encoder
            if possible.any():
                return self._by_look(noun, embed, LEAST_COSINE) * possible
        return 0.0 * possible

    def _serving_by_look(self, need: str, embed: Embed) -> np.ndarray:
        labels = [thing.label for thing in self._vocabulary.things.values() if thing.is_mapped]
        serves = self._meanings.need_fits(need, labels)
        best = (labels[row] for row in np.argsort(-serves)[:TRIED_USES] if serves[row] >= SERVES)
        fits = np.max(
            [0.0 * self._label, *(self._as_listed(label, embed) for label in best)], axis=0
        )
        return fits * (fits >= LIKELY)

    def _by_look(self, phrase: str, embed: Embed, least: float = -1.0) -> np.ndarray:
        """It must suit the object about as well as the best listed word does."""
        entries, fits = self._layout.entries, np.zeros(len(self._label))
        seen = [row for row, entry in enumerate(entries) if entry.embedding is not None]
        if seen and (vector := embed(phrase)) is not None:
            cosines = np.array([entries[row].embedding @ vector for row in seen])
            bars = np.maximum([entries[row].label_similarity for row in seen], least)
            fits[seen] = expit(LOGIT_SCALE * (cosines - bars) - 1)
        return fits


def _stems(text: str) -> set[str]:
    """So that "stripes" meets "striped", and "wood" "wooden"."""
    return {ENDING.sub("", word) for word in singular_phrase(text).split()}


def is_in_names(entries: list[SceneObject], description: Description, phrase: str) -> bool:
    """Whether some object's own names have all that the phrase adds to the noun."""
    wanted = _stems(phrase) - _stems(f"with {description.noun}")
    return any(wanted <= _stems(" ".join(names_of(entry))) for entry in entries)


def looks_fits(
    entries: list[SceneObject], description: Description, embed: Embed
) -> np.ndarray | None:
    """Ranks candidates by the whole phrase; the best gets 1. None if nothing tells them apart."""
    wanted = _stems(description.looks) - _stems(f"with {description.noun}")
    hits = np.array([len(wanted & _stems(" ".join(names_of(e)))) for e in entries])
    if hits.any():
        return UNMENTIONED ** (hits.max() - hits)
    embeddings = [entry.embedding for entry in entries if entry.embedding is not None]
    if len(embeddings) == len(entries) > 1 and (phrase := embed(description.looks)) is not None:
        cosines = np.stack(embeddings) @ phrase
        return np.exp(LOOKS_WEIGHT * LOGIT_SCALE * (cosines - cosines.max()))
    return None
