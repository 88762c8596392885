"""From text to tokens, by longest match against the grammar, the colours and the nouns."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import load_words, singular, split_words

LONGEST_PHRASE = 5
TYPO_MIN_LETTERS = 6  # a shorter word is too often one letter from another real word
TYPO_SIMILARITY = 0.88
ID_WORD = re.compile(r"obj([0-9]{1,10})")


@dataclass(frozen=True)
class Token:
    role: str
    """A key of the grammar, or noun, color, id, or word for one that no list has."""
    value: str
    text: str


@cache
def _phrases() -> dict[str, tuple[str, str]]:
    table = {word: ("color", color) for word, color in color_words().items()}
    for role, entries in load_words("grammar").items():
        if role != "plurals":
            groups = entries if isinstance(entries, dict) else {"": entries}
            table |= {text: (role, value) for value, texts in groups.items() for text in texts}
    return table


def tokenize(text: str, nouns: frozenset[str]) -> Iterator[Token]:
    words = split_words(text)
    start = 0
    while start < len(words):
        for end in range(min(start + LONGEST_PHRASE, len(words)), start, -1):
            if token := _look_up(words[start:end], nouns):
                break
        yield token or _unlisted(words[start], nouns)
        start = end


def _look_up(words: list[str], nouns: frozenset[str]) -> Token | None:
    text, noun = " ".join(words), " ".join(map(singular, words))
    if text in _phrases():
        return Token(*_phrases()[text], text)
    return Token("noun", noun, text) if noun in nouns else None


def _unlisted(word: str, nouns: frozenset[str]) -> Token:
    if match := ID_WORD.fullmatch(word):
        return Token("id", match[1], word)
    if len(word) >= TYPO_MIN_LETTERS:
        for noun in difflib.get_close_matches(singular(word), nouns, 1, TYPO_SIMILARITY):
            return Token("noun", noun, word)
    return Token("word", singular(word), word)
