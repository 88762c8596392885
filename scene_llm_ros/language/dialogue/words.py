"""An utterance as words with roles. Each keeps its spelling, so a question can be rebuilt.

The parser's own tokens will not do for that: they lose case and quotes, which matter to a question
about what a label says.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from scene_llm_ros.language.text.lexicon import spelt_out
from scene_llm_ros.vocabulary.words import load_words, singular

HEADS = ("noun", "id", "one", "anything")
ADJECTIVES = (
    "color",
    "quality",
    "most",
    "place",
    "ordinal",
    "other",
    "wrong",
    "empty",
    "neighbour",
)
DETERMINERS = ("article", "pointing", "possessive", "all", "either")
MARKS = ("stop", "comma")
SMALL_TALK = (*MARKS, "and", "again", "filler", "article", "no", "yes", "copula", "viewer", "which")


@dataclass(frozen=True)
class Word:
    role: str = ""
    """A role of dialogue.yaml or grammar.yaml, or noun, id, location, quote, or word if unknown."""
    value: str = ""
    text: str = ""
    """In lower case."""
    typed: str = ""
    """With the space or hyphen before it."""

    @property
    def is_plural(self) -> bool:
        last = self.text.rpartition(" ")[2]
        named = self.role == "noun" and singular(last) != last and not self.value.endswith(last)
        return named or self.text == "ones" or self.value == "many"


def at(words: Sequence[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else Word()


def joined(words: Iterable[Word]) -> str:
    return "".join(word.typed for word in words)


@cache
def listed(key: str) -> frozenset[str]:
    """The phrases of a plain list in dialogue.yaml."""
    return frozenset(text for own in load_words("dialogue")[key] for text in spelt_out(own))


def has_listed(words: Iterable[Word], key: str) -> bool:
    said = f" {' '.join(word.text for word in words)} "
    return any(f" {phrase} " in said for phrase in listed(key))
