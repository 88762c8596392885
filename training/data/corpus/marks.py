"""Keeping track of which word plays which part while a sentence is put together and roughened."""

import re
from random import Random

import numpy as np

from scene_llm_ros.language.text.lexer import words_of
from scene_llm_ros.language.tokens.reading import RELATIONS, ROLES, TRAITS, Reading
from training.data.corpus.meaning import Meaning

MARK = re.compile(r"\[(\w+)\]")
STRAY_WORDS = ("just", "really", "um", "like", "actually", "there", "also", "kind of", "is", "of")


def marked(text: str, *parts: str) -> str:
    """The parts are those of its last word: roles, or relations."""
    return text + "".join(f"[{part}]" for part in parts)


def roughened(text: str, random: Random) -> str:
    """As people type: with words left out or thrown in, and letters swapped."""
    words, careless = [], random.choice((0, 0, 0.5, 1))
    for word in text.split():
        draw = random.random() / (careless or 1e-9)
        if draw < 0.2 and word in ("the", "a", "is", ",", "."):
            continue
        if draw < 0.03 and word.isalpha() and len(word) > 4:
            at = random.randrange(1, len(word) - 2)
            word = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        elif draw < 0.06 and word in ("the", "that", "on", "to", "in"):
            words.append(random.choice(STRAY_WORDS))
        words.append(word)
    return " ".join(words)


def unmarked(text: str, meaning: Meaning) -> tuple[str, Reading]:
    """The plain text, and its true reading."""
    text = re.sub(r"\ba (?=[aeiou])", "an ", re.sub(r"\s+(?=[,.?:])", "", " ".join(text.split())))
    roles, landmarks = dict[str, int](), dict[int, int]()
    for match in MARK.finditer(text):
        word = len(words_of(MARK.sub("", text[: match.start()]))) - 1
        if match[1] in ROLES:
            roles.setdefault(match[1], word)
        else:
            landmarks[word] = RELATIONS.index(match[1])
    said = {clause.name for clause in meaning.clauses}
    return MARK.sub("", text), Reading(
        roles,
        tuple(landmarks),
        np.eye(len(RELATIONS))[list(landmarks.values())],
        np.array([trait in said for trait in TRAITS], float),
        meaning.many,
        meaning.form == "need",
    )
