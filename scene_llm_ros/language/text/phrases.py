"""Finding the phrases of a word list in a run of words."""

from collections.abc import Sequence
from functools import cache

from scene_llm_ros.language.text.lexicon import spelt_out
from scene_llm_ros.vocabulary.words import load_words

LONGEST_PHRASE = 8  # words

PhraseTable = dict[tuple[str, ...], str]
"""Each phrase, with the key that it is listed under."""


@cache
def phrase_table(file: str, key: str) -> PhraseTable:
    entries = load_words(file)[key]
    groups = entries if isinstance(entries, dict) else {"": entries}
    return {
        tuple(text.split()): value
        for value, patterns in groups.items()
        for pattern in patterns
        for text in spelt_out(pattern)
    }


def phrase_at(words: Sequence[str], start: int, phrases: PhraseTable) -> tuple[str, int] | None:
    """The value and the end of the longest phrase that starts there."""
    for end in range(min(start + LONGEST_PHRASE, len(words)), start, -1):
        if (value := phrases.get(tuple(words[start:end]))) is not None:
            return value, end
    return None


def cut(words: Sequence[str], phrases: PhraseTable) -> tuple[list[str], list[str]]:
    """The words that are in no phrase, and the values of the phrases."""
    rest, values, start = [], [], 0
    while start < len(words):
        if found := phrase_at(words, start, phrases):
            values.append(found[0])
            start = found[1]
        else:
            rest.append(words[start])
            start += 1
    return rest, values
