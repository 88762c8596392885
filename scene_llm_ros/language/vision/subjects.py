"""The noun phrases of a question, parted into what geometry judges and what a look does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from scene_llm_ros.language.query import Description
from scene_llm_ros.language.search.choosing import MIN_OFFERED_FIT
from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.text.lexer import NO_TOKEN, Token
from scene_llm_ros.language.vision.tagging import Tokens, listed, tagged, text_of
from scene_llm_ros.memory.objects import UNNAMED
from scene_llm_ros.vocabulary.words import singular

LARGE_M = 0.7
MEASURED = ("color", "quality", "most", "place", "ordinal", "number", "room", "other", "all")
GENERIC = ("anything", "one")
IN_A_PHRASE = (*MEASURED, *GENERIC, "noun", "word")
PLACES = ("place", "most", "room", "part", "viewer")  # what ends "on my left" or "in the kitchen"


@dataclass(frozen=True)
class Subject:
    """A noun phrase: tokens `start` to `end` of its question."""

    start: int
    end: int
    head: Token
    modifiers: tuple[Token, ...]
    placing: tuple[Token, ...]
    """What follows the head and says where it is."""
    is_definite: bool
    is_here: bool
    """The scene has something of that name."""
    marks: tuple[Token, ...] = ()
    """What follows the head and tells it by its looks: "with the logo"."""

    @property
    def caption(self) -> str:
        return f"{self.phrase} {text_of(self.marks)}".strip()

    @property
    def is_generic(self) -> bool:
        return self.head.role in GENERIC

    @property
    def looks(self) -> list[Token]:
        return [token for token in self.modifiers if token.role in ("noun", "word")]

    @property
    def noun(self) -> str:
        """Empty for an ID, and for "thing"."""
        return self.head.value * (self.head.role in ("noun", "word"))

    @property
    def phrase(self) -> str:
        """As a caption would have it: "white striped mug"."""
        said = [t for t in self.modifiers if t.role in ("color", "noun", "word")]
        return f"{text_of(said)} {singular(self.noun) or 'object'}".strip()

    @property
    def measured(self) -> str:
        """The phrase without its looks, for the grammar."""
        kept = [token for token in self.modifiers if token.role in MEASURED]
        head = self.head.value if self.head.role == "noun" else self.head.text
        return " ".join(filter(None, ["find the", text_of(kept), head, text_of(self.placing)]))


class SubjectFinder:
    def __init__(self, index: SceneIndex) -> None:
        self.vocabulary, self._index = index.layout.vocabulary, index

    def tagged(self, words: Sequence[str]) -> list[Token]:
        return tagged(words, self._index.nouns, self._is_here)

    def definite(self, tokens: Tokens, start: int = 0) -> Iterator[Subject]:
        """Each phrase that opens with "the", "this" or "my", or is an ID."""
        for at in range(start, len(tokens)):
            if tokens[at].role in ("article", "id") and (found := self.at(tokens, at)):
                yield from [found] * found.is_definite

    def first_whole(self, tokens: Tokens, start: int = 0) -> Subject | None:
        """The first definite phrase that names an object of the scene."""
        wholes = (own for own in self.definite(tokens, start) if not self.is_feature(own.head))
        return next((own for own in wholes if own.is_here), None)

    def at(self, tokens: Tokens, start: int, spare: int = 0) -> Subject | None:
        """The phrase that starts there. It leaves the last `spare` tokens for a predicate."""
        if start >= len(tokens):
            return None
        if (opener := tokens[start]).role == "id":
            return Subject(start, start + 1, opener, (), (), is_definite=True, is_here=True)
        first = stop = start + (opener.role == "article" or opener.text == "that")
        while stop < len(tokens) - spare and _may_describe(tokens[stop], stop == first):
            stop += 1
        if (head := self._head(tokens, range(first, stop))) is None:
            return None
        end = head + 1
        while count := self._placing(tokens, end):
            end += count
        return Subject(
            start,
            end,
            tokens[head],
            tuple(tokens[first:head]),
            tuple(tokens[head + 1 : end]),
            is_definite=opener.role == "all"
            or (first > start and opener.value not in ("a", "its")),
            is_here=self.is_here(tokens[head]),
        )

    def with_marks(self, tokens: Tokens, subject: Subject, spare: int = 0) -> Subject:
        """`subject`, with the "with ..." that follows it and is not what is asked."""
        is_with = text_of(tokens[subject.end : subject.end + 1]) in ("with", "of")
        mark = is_with and self.at(tokens, subject.end + 1, spare)
        if not mark or mark.end > len(tokens) - spare:
            return subject
        said = tuple(tokens[subject.end : mark.end])
        if mark.is_here and not self.is_feature(mark.head):
            return replace(subject, end=mark.end, placing=subject.placing + said)
        return replace(subject, end=mark.end, marks=said)

    def with_last_place(self, subject: Subject, rest: Tokens) -> tuple[Subject, Tokens]:
        """Moves "by the door" from the end of "with a logo, by the door" to the subject."""
        last = rest[-1] if rest else NO_TOKEN
        if last.role not in ("noun", "id", "room") or last.text in listed("feature"):
            return subject, rest
        for at in range(1, len(rest)):
            if at + self._placing(rest, at) == len(rest):
                return replace(subject, placing=(*subject.placing, *rest[at:])), rest[:at]
        return subject, rest

    def is_here(self, token: Token) -> bool:
        return token.role == "id" or (token.role == "noun" and self._is_here(token.value))

    def is_feature(self, token: Token) -> bool:
        """A part of a thing, or a mark on it."""
        things = self.vocabulary.things_called(token.value) if token.role == "noun" else ()
        is_part = bool(things) and all(thing.part_of for thing in things)
        return is_part or (
            singular(token.text.casefold()) in listed("feature") and not self.is_here(token)
        )

    def is_furniture(self, noun: str) -> bool:
        """Or a wall or a large appliance: what is on one is an object of the map."""
        things = self.vocabulary.things_called(noun)
        is_large = any(t.is_landmark or (not t.flat and (t.size_m or 0) >= LARGE_M) for t in things)
        return bool(noun) and (is_large or "furniture" in self.vocabulary.nouns_for(noun))

    def is_object(self, token: Token) -> bool:
        """It may be a thing of the map, though a picture may also be a mark on one."""
        things = self.vocabulary.things_called(token.value) if token.role == "noun" else ()
        is_generic = token.role in GENERIC or token.value == UNNAMED
        return is_generic or any(thing.is_mapped and not thing.part_of for thing in things)

    def is_mapped(self, token: Token) -> bool:
        """The mapper would have made an object of it."""
        things = self.vocabulary.things_called(token.value) if token.role == "noun" else ()
        return any(thing.is_mapped for thing in things) and not self.is_feature(token)

    def _is_here(self, noun: str) -> bool:
        fits = self._index.names.fits(Description(noun), lambda _: None)
        return bool(fits.max() >= MIN_OFFERED_FIT)

    def _head(self, tokens: Tokens, run: range) -> int | None:
        """The last noun that the scene has, or else the last noun, or else the last word."""
        tests: tuple[Callable[[Token], bool], ...] = (
            lambda token: self.is_here(token) and not self.is_feature(token),
            lambda token: token.role in GENERIC,
            lambda token: token.role == "noun",
            lambda token: token.role == "word" or self.is_feature(token),
        )
        found = (at for test in tests for at in reversed(run) if test(tokens[at]))
        return next(found, None)

    def _placing(self, tokens: Tokens, start: int) -> int:
        """The length of a phrase such as "next to the sink" or "on the left", or 0."""
        at = start + 2 * (text_of(tokens[start : start + 2]) in ("that is", "which is"))
        at += at < len(tokens) and tokens[at].role == "stance"  # "lying on the table"
        if at >= len(tokens) or tokens[at].role not in ("relation", "link", "place", "most"):
            return 0
        if tokens[at].value == "with" or tokens[at].text == "of":
            return 0
        while at < len(tokens) and tokens[at].role in ("relation", "link", "article", *PLACES):
            if tokens[at].role == "article" and (mark := self.at(tokens, at)) and mark.is_here:
                return mark.end - start
            at += 1
        if at < len(tokens) and tokens[at].role == "id":
            return at + 1 - start
        return (at - start) * (tokens[at - 1].role in PLACES and at - start > 1)


def _may_describe(token: Token, is_first: bool) -> bool:
    is_verb = token.text.casefold() in listed("text") | listed("describing")
    return token.role in IN_A_PHRASE and (is_first or not is_verb)
