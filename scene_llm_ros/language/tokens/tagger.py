"""From the language model's states to a reading of the question."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logsumexp, softmax

from scene_llm_ros.language.tokens.arithmetic import gru, normed_linear, perceptron, silu
from scene_llm_ros.language.tokens.reading import RELATIONS, ROLES, Reading
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.runtime.layers import linear
from scene_llm_ros.runtime.weights import Weights
from scene_llm_ros.vocabulary.colors import color_words

WORD_CUES = 4
MARKERS = 2  # [LOC] and [SEG] follow the words
MAX_LANDMARKS = 4
LEAST_CHANCE = 0.25  # for a word to be a landmark, or a trait to have been said


class Tags(NamedTuple):
    """Logits for a question of W words and markers."""

    roles: np.ndarray
    """(W, ROLES), to be normalised over W. [SEG] takes a role that no word plays."""
    relations: np.ndarray
    """(W, RELATIONS + 1). The last is for a word that is no landmark."""
    flags: np.ndarray
    """(TRAITS + 2,): the traits, `many` and `need`."""
    seg: np.ndarray
    """(key width,): what to look for among the objects' keys."""
    loc: np.ndarray


def tag(weights: Weights, states: np.ndarray, words: np.ndarray, sentence: Sentence) -> Tags:
    """A causal model cannot look ahead, so a small two-way network goes over its states.

    Hidden states and input embeddings are (W, width).
    """
    state, word, marker = (
        normed_linear(given, weights / f"{name}.0", weights / f"{name}.2")
        for name, given in (("state", states), ("word", words), ("marker", states[-1]))
    )
    around = own = state + word + linear(word_cues(sentence), weights / "cue") + 0.2 * marker
    for layer in ("l0", "l1"):
        back = gru(around[::-1], weights / "both_ways", f"{layer}_reverse")[::-1]
        around = np.hstack([gru(around, weights / "both_ways", layer), back])
    read = np.hstack([own / 2, around])
    ends = np.cumsum([len(ROLES), len(RELATIONS) + 1])
    roles, relations, flags = np.hsplit(2 * perceptron(read, weights / "tag", silu), ends)
    loc, seg = linear(read[-MARKERS:], weights / "query")
    return Tags(roles, relations, logsumexp(flags, axis=0), seg, loc)


def word_cues(sentence: Sentence) -> np.ndarray:
    """What the vocabulary knows of each word, (words + MARKERS, WORD_CUES)."""
    cues = np.zeros((len(sentence.words) + MARKERS, WORD_CUES), np.float32)
    for index, word in enumerate(sentence.words):
        noun = sentence.nouns.get(index)
        ends = noun is not None and noun[2] == index + 1
        cues[index] = noun is not None, ends, word in color_words(), index in sentence.ids
    return cues


def reading_of(tags: Tags, sentence: Sentence) -> Reading:
    count = len(sentence.words)
    players = tags.roles.argmax(axis=0).tolist()
    roles = {role: word for role, word in zip(ROLES, players, strict=True) if word < count}
    relations, flags = softmax(tags.relations[:count], axis=1), expit(tags.flags)
    choices = softmax(tags.roles, axis=0).max(axis=0), relations.max(axis=1), 0.5 + abs(flags - 0.5)
    confidence, chances = float(np.concatenate(choices).prod()), relations[:, :-1]
    # The words of one noun share its part, and the target is not its own landmark.
    by_noun: dict[int, int] = {}
    for word in np.argsort(-chances.sum(axis=1)).tolist():
        if chances[word].sum() >= LEAST_CHANCE and word != roles.get("target"):
            by_noun.setdefault(sentence.nouns.get(word, ("", word))[1], word)
    landmarks = sorted(list(by_noun.values())[:MAX_LANDMARKS])
    *traits, many, need = flags.tolist()
    said = np.array(traits) * (np.array(traits) >= LEAST_CHANCE)
    return Reading(
        roles, tuple(landmarks), chances[landmarks], said, many > 0.5, need > 0.5, confidence
    )
