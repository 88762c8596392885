"""The noun phrases of an utterance, and whether it asks anything by itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from scene_llm_ros.language.dialogue.words import (
    ADJECTIVES,
    DETERMINERS,
    HEADS,
    MARKS,
    Word,
    at,
    listed,
)
from scene_llm_ros.vocabulary.words import singular

BEFORE_HEAD = (*ADJECTIVES, "word", "location", "noun", "number", "quote")
OPENERS = ("", *MARKS, "and", "again", "no", "yes", "filler")
ASKING = ("which", "opening", "intent", "wish", "property", "command")
LONGEST_REPLY = 11  # words, or phrases of the grammar
LINKING = ("that", "copula", "not", "stance", "filler", "viewer")


@dataclass(frozen=True)
class Phrase:
    """A determiner, adjectives and a head, without what follows the head."""

    start: int
    end: int
    head: Word
    """Blank in "the biggest"."""
    determiner: Word

    @property
    def is_named(self) -> bool:
        return self.head.role in ("noun", "id", "word")

    @property
    def is_part(self) -> bool:
        return singular(self.head.text) in listed("parts")

    @property
    def is_definite(self) -> bool:
        is_pointed = self.determiner.role == "pointing" or self.head.role == "id"
        return is_pointed or self.determiner.value in ("the", "this", "my")


def noun_phrases(words: Sequence[Word]) -> list[Phrase]:
    found, start = [], 0
    while start < len(words):
        phrase = _phrase_at(words, start)
        found += [phrase] if phrase else []
        start = phrase.end if phrase else start + 1
    return found


def named_phrases(words: Sequence[Word]) -> list[Phrase]:
    return [own for own in noun_phrases(words) if own.is_named]


def _phrase_at(words: Sequence[Word], start: int) -> Phrase | None:
    first = start
    while at(words, first).role in DETERMINERS:
        first += 1
    determiner, end = at(words, first - 1) if first > start else Word(), first
    if first == start and words[start].role in ("word", "quote"):
        return None
    while at(words, end).role in BEFORE_HEAD and not (
        at(words, end - 1).role == "noun" and end > first and words[end].role != "noun"
    ):
        end += 1
    last = at(words, end - 1) if end > first else Word()
    if at(words, end).role in HEADS and (last.role != "noun" or words[end].role == "one"):
        return Phrase(start, end + 1, words[end], determiner)
    if last.role == "noun":
        return Phrase(start, end, last, determiner)
    if not determiner.role or end == first or last.role == "location":
        return None
    unknown = [index for index in range(first, end) if words[index].role == "word"]
    if unknown:  # a noun that no list has, and perhaps a verb after it
        return Phrase(start, unknown[0] + 1, words[unknown[0]], determiner)
    is_side = at(words, start - 1).role in ("relation", "link") and last.role == "place"
    if is_side or determiner.value == "a":
        return None  # "on the left", "a black and white poster"
    return Phrase(start, end, Word(), determiner)


def ends_of(words: Sequence[Word], phrase: Phrase) -> list[int]:
    """Where it may end, with more and more of what follows it: "the mug | on the desk | by the"."""
    ends, starts = [phrase.end], {own.start: own for own in noun_phrases(words)}
    while True:
        index = ends[-1]
        while at(words, index).role in LINKING:
            index += 1
        is_relative = at(words, ends[-1]).role == "that"
        if not is_relative and any(word.role == "copula" for word in words[ends[-1] : index]):
            return ends
        joint = index
        while at(words, index).role in ("relation", "place", "most", "without", "part") or (
            at(words, index).role == "link" and (words[index].value != "from" or index > joint)
        ):
            index += 1
        side = index + (at(words, index).role == "article")
        if index > joint and index in starts:
            ends.append(starts[index].end)
        elif index > joint and at(words, side).role in ("location", "place", "pronoun", "viewer"):
            ends.append(side + 1 + (at(words, side + 1).role == "part"))
        elif is_relative and at(words, joint).role in ADJECTIVES:
            ends.append(joint + 1)
        else:
            return ends


def asks(words: Sequence[Word]) -> bool:
    """Whether it has a question word or an order of its own, unlike "no, the red one"."""
    for index, word in enumerate(words):
        if word.role in ASKING:
            return True
        if word.text in listed("asking") or opens_question(words, index):
            return True
    return False


def is_description(words: Sequence[Word]) -> bool:
    """A long statement about things that it names says for itself which it means."""
    first = next(
        (word for word in words if word.role not in OPENERS or word.text == "there"), Word()
    )
    is_asked = any(word.text == "?" for word in words) or first.role in ASKING
    is_asked = is_asked or (bool(first.role) and opens_question(words, list(words).index(first)))
    is_long = sum(word.role not in MARKS for word in words) > LONGEST_REPLY
    return is_long and not is_asked and len(named_phrases(words)) > 1


def opens_question(words: Sequence[Word], index: int) -> bool:
    """As "is" does in "so is it red?"."""
    is_auxiliary = words[index].text in listed("auxiliaries") and words[index].role != "again"
    before = at(words, index - 1)
    is_first = before.role in OPENERS and before.text not in listed("auxiliaries")
    subject = (*DETERMINERS, *HEADS, "pronoun", "viewer", "either", "none")
    return is_auxiliary and is_first and at(words, index + 1).role in subject
