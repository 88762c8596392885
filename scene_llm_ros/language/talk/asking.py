"""An open-ended request as words: its IDs, its phrases, and the things that it names."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, reduce
from itertools import pairwise

from scene_llm_ros.language.query import EXTREMES, Description
from scene_llm_ros.language.semantics.affordances import SENTENCE_END
from scene_llm_ros.language.text.lexer import ID_WORD, Token, tokenize, words_of
from scene_llm_ros.language.text.lexicon import Nouns, spelt_out
from scene_llm_ros.vocabulary.words import load_words

JOINING = ("and", "or", "comma", "article", "noun", "color")
LONGEST_JOIN = 6  # tokens between two IDs of one list, as in ") or the red mug ("


@cache
def spellings(*keys: str) -> tuple[str, ...]:
    """The phrases of a list in talk.yaml, the longest first."""
    patterns = load_words("talk")
    for key in keys:
        patterns = patterns[key]
    texts = (" ".join(words_of(text)) for own in patterns for text in spelt_out(own))
    return tuple(sorted(texts, key=len, reverse=True))


def without(line: str, *keys: str) -> str:
    line = f" {line} "
    for phrase in spellings(*keys):
        line = line.replace(f" {phrase} ", " ")
    return line.strip()


class Asking:
    def __init__(self, text: str, nouns: Nouns) -> None:
        self.text, self._nouns = text, nouns
        self.words = [word for word in words_of(text) if word[0].isalnum()]
        self.tokens = tokenize(text, nouns)
        self._line = f" {' '.join(self.words)} "
        self._list = max(self._lists(), key=len, default=[])
        self.ids = list(dict.fromkeys(int(t.value) for t in self.tokens if t.role == "id"))
        self.listed = list(dict.fromkeys(int(self.tokens[at].value) for at in self._list))
        """The IDs that are named side by side, or the first ID."""

    @cached_property
    def sentences(self) -> list[Asking]:
        parts = (Asking(part, self._nouns) for part in SENTENCE_END.split(self.text))
        return [part for part in parts if part.words]

    def after(self, *keys: str) -> str | None:
        """What follows one of a list's phrases. None if it has none of them."""
        found = (phrase for phrase in spellings(*keys) if f" {phrase} " in self._line)
        return next((self._line.partition(f" {phrase} ")[2].strip() for phrase in found), None)

    def has(self, *keys: str) -> bool:
        return self.after(*keys) is not None

    def opens(self, *keys: str) -> bool:
        line = f" {self.without('courtesy')} "
        return any(line.startswith(f" {phrase} ") for phrase in spellings(*keys))

    def without(self, *lists: str) -> str:
        """The request's words, less those lists' phrases."""
        return reduce(without, lists, self._line)

    def reworded(self, text: str) -> Asking:
        return Asking(text, self._nouns)

    @property
    def wants_words(self) -> bool:
        return self.has("describing") or self.has("summing")

    @property
    def before(self) -> list[Token]:
        """What leads up to the list of IDs in its sentence, without a name that introduces it."""
        tokens = self.tokens[: self._start]
        stops = [at for at, token in enumerate(tokens) if token.role == "stop"]
        return [t for t in tokens[stops[-1] + 1 if stops else 0 :] if t.role != "article"]

    @property
    def rest(self) -> list[Token]:
        """Without the list of IDs."""
        return self.tokens[: self._start] + self.tokens[self._list[-1] + 1 :]

    @property
    def _start(self) -> int:
        start = self._list[0]
        while start and self.tokens[start - 1].text == "(":
            start -= 1
        return start - bool(start and self.tokens[start - 1].role == "noun")

    def _lists(self) -> Iterator[list[int]]:
        """In "closer to A, B or C", the first is a list of its own."""
        places = [at for at, token in enumerate(self.tokens) if token.role == "id"]
        run = places[:1]
        for before, at in pairwise(places):
            between = self.tokens[before + 1 : at]
            is_mark = before and self.tokens[before - 1].value in EXTREMES
            is_mark = is_mark and self.tokens[before - 1].role == "relation"
            if len(between) <= LONGEST_JOIN and all(map(_joins, between)) and not is_mark:
                run.append(at)
            else:
                yield run
                run = [at]
        yield run


def _joins(token: Token) -> bool:
    return token.role in JOINING or token.text in ("vs", "versus", "with", "object", "also")


def things_in(tokens: list[Token]) -> list[Description]:
    """In order. A noun before an ID is that ID."""
    things = []
    for token, after in pairwise([*tokens, None]):
        if token and token.role == "id":
            things.append(Description(object_id=int(token.value)))
        elif token and token.role == "noun" and not (after and after.role == "id"):
            things.append(Description(token.value))
    return things


def without_ids(text: str) -> str:
    return " ".join("it" if ID_WORD.fullmatch(word) else word for word in text.split())
