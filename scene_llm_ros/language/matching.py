"""How well each object fits a noun, a need or a phrase about its looks, from 0 to 1."""

import re
from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.image_text import LOGIT_SCALE
from scene_llm_ros.language.layout import Layout
from scene_llm_ros.language.lexicon import Nouns
from scene_llm_ros.language.meanings import Meanings
from scene_llm_ros.language.query import Description
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import singular, singular_phrase

Embed = Callable[[str], np.ndarray | None]
"""A phrase's embedding, or None if the scene cannot be matched by appearance."""

LIKELY = 0.4  # a fit that makes an object one of those named
# The fit of a label to a noun that is not the label itself, but:
SYNONYM = 0.95
ALIAS = 0.9  # is among the object's own other names
INEXACT = 0.42  # any of these, where several objects do have that very label
NAMESAKE = 0.88  # ends in it: an office chair, asked for as a chair
KIND = 0.75  # takes it in: a stool, asked for as a seat
WIDER = 0.3  # is one kind of it (a chair, as an office chair) or its end (a workbench, as a bench)
ALIKE = 0.15  # is easily taken for it, or is a part of it
OTHER_WORD = 0.55  # what a landmark loses when another is labelled with the very word
LABELLED = 0.6  # the least fit of a mapped object whose own label is the noun
MERE_GUESS = 0.3  # unless the label's score is under this: such a label is mostly wrong
SERVES = 0.5  # a fit to a need, or to an unlisted word, that counts
LOOKS_WEIGHT = 0.5  # on SigLIP's logits, which are too sure of small differences
ENDING = re.compile(r"(?<=...)(ed|en|y|e)$")
UNMENTIONED = 0.1  # the fit of a listed object whose names lack a word that another's have


def names_of(entry: SceneObject) -> list[str]:
    return [name for name in (entry.label, entry.name, *entry.aliases) if name]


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
            self._fits[noun] = self._spread(by_text)
        return self._fits[noun]

    def _spread(self, by_text: np.ndarray) -> np.ndarray:
        """From a fit for each text to one for each row."""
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
        guessed = LABELLED * (likely / MERE_GUESS) ** 3
        sure = np.minimum(LABELLED + (1 - LABELLED) * likely, guessed)
        doubtful = np.maximum(likely, WIDER * np.minimum(alike / MERE_GUESS, 1))
        return np.where(self.is_guess, np.where(given >= LIKELY, sure, doubtful), given)

    def _label_fit(self, index: int, noun: str) -> float:
        words, text = self._vocabulary, self._texts[index]
        if noun == self._plain[index]:
            return 1.0
        things = words.things_called(text)
        if noun in words.nouns_for(text):
            kind = NAMESAKE if self._plain[index].endswith(noun) else KIND
            return SYNONYM if any(noun in thing.synonyms for thing in things) else kind
        if self._plain[index] in words.nouns_for(noun) or noun.endswith(" " + self._plain[index]):
            return WIDER
        if self._plain[index].endswith(noun if len(noun) > 4 else f" {noun}"):
            return WIDER
        wholes = {whole for part in words.things_called(noun) for whole in part.part_of}
        return ALIKE * (noun in words.nouns_alike(text) or bool(wholes & words.nouns_for(text)))

    def _by_meaning(self, match: Callable[[str, list[str]], np.ndarray], text: str) -> np.ndarray:
        columns = np.unique(self._label)
        by_text = np.zeros(len(self._texts))
        by_text[columns] = match(text, [self._texts[column] for column in columns])
        sureness = [min(e.score / MERE_GUESS, 1) if e.guesses else 1 for e in self._layout.entries]
        return by_text[self._label] * sureness

    def _by_unlisted_noun(self, description: Description, embed: Embed) -> np.ndarray:
        fits = self._by_meaning(self._meanings.word_fits, description.noun)
        fits *= fits >= SERVES
        entries = self._layout.entries
        seen = [row for row, entry in enumerate(entries) if entry.embedding is not None]
        if (
            seen
            and not fits.any()
            and (phrase := embed(description.looks or description.noun)) is not None
        ):
            # It must suit the object about as well as the best listed word does.
            margins = [
                entries[row].embedding @ phrase - entries[row].label_similarity for row in seen
            ]
            fits[seen] = expit(LOGIT_SCALE * np.array(margins) - 1)
        return fits


def _stems(text: str) -> set[str]:
    """So that "stripes" meets "striped", and "wood" "wooden"."""
    return {ENDING.sub("", word) for word in singular_phrase(text).split()}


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
