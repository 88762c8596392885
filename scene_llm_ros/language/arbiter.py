"""For `auto`: when to ask the token model, and when to take its word over the grammar's.

The constants were chosen on training splits, even-numbered scenes and development seeds.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.geometric import Grounding
from scene_llm_ros.language.query import Description, Query
from scene_llm_ros.language.reply.objects import NO_VIEWER
from scene_llm_ros.language.tokens.findings import NOTHING
from scene_llm_ros.language.tokens.outcome import Pointing
from scene_llm_ros.vocabulary.words import load_words

UNREAD = (Status.FAILED, Status.BAD_REQUEST)
FINDING = ("find", "where")
TAUGHT = (*FINDING, "count", "exists", "color", "direction")
ADDRESSED = frozenset(("you", "me", "us"))
PLAIN_WORDS = 8  # the grammar seldom misreads a question this short, if it knows every word
EXACT_WORDS = 12  # all of a request this short must be true. A longer one may hold a slip
# The chance that the grammar is right, of a question that it is in doubt about:
WITH_NO_ANSWER, WITH_UNKNOWN_WORDS, WHEN_LONG = 0.25, 0.7, 0.9
SCORE_FLOOR, CHANCE_FLOOR = 0.1, 0.01  # what either leaves an object that it has ruled out


@dataclass(frozen=True)
class Opinion:
    """The token model's."""

    answer: Answer
    chances: dict[int, float]
    holds: bool
    """It read a name, and all that was said is true of its first object."""
    is_bare: bool
    """It read no condition."""
    is_need: bool
    confidence: float
    """Its chance of having read the question rightly."""
    many: bool
    is_short: bool
    """It has a word for an answer, and not only objects."""
    is_request: bool
    """It opens as "do you mind" does, which has the shape of a yes-or-no question."""
    opening: frozenset[str]
    """The words that come well before the first thing named, and so say nothing of it."""

    @classmethod
    def of(cls, answer: Answer, pointing: Pointing) -> Opinion:
        reading, ids = (
            pointing.evidence.reading,
            (entry.id for entry in pointing.prompt_objects.entries),
        )
        labels = {NOTHING, "", *(entry.label for entry in answer.objects)}
        first = min([*reading.roles.values(), *reading.landmarks], default=0)
        start = pointing.sentence.nouns.get(first, ("", first))[1]
        return cls(
            answer,
            dict(zip(ids, pointing.chances.tolist(), strict=True)),
            "target" in reading.roles and any(pointing.truth[s] > 0.5 for s in pointing.found),
            not (reading.landmarks or reading.traits.any() or "color" in reading.roles),
            reading.need,
            reading.confidence,
            reading.many,
            answer.short_answer not in labels,
            not ADDRESSED.isdisjoint(pointing.sentence.words[1:3]),
            frozenset(pointing.sentence.words[: max(start - 1, 0)]),
        )


def is_in_doubt(grammar: Grounding) -> bool:
    """Whether the grammar's answer is worth a second opinion."""
    own, query, reading = grammar.answer, grammar.query, grammar.reading
    if query is None or query.is_of_past_or_rooms:
        return query is None
    is_short = reading.word_count <= PLAIN_WORDS
    cannot_count = query.intent == "count" and own.status is Status.FAILED
    if is_short and (own.answer == NO_VIEWER.answer or cannot_count):
        return False  # it is the scene that cannot tell
    if not _is_taught(query):
        return not own.objects and own.status is not Status.ANSWERED and bool(reading.unknown_words)
    unsettled = own.status is not Status.ANSWERED and bool(query.targets[0].constraints)
    misread = bool(reading.unknown_words or own.warnings or own.status in UNREAD)
    return misread or unsettled or not is_short


def prefers_tokens(theirs: Opinion, grammar: Grounding) -> bool:
    """If both choose among the same objects, their scores are multiplied. If they read the
    question differently, the more confident one wins."""
    own, answer = grammar.answer, theirs.answer
    if answer.status in UNREAD or agree(answer, own) or not _is_admissible(theirs, grammar):
        return False
    picks_one = answer.objects and not (theirs.many or theirs.is_short)
    if picks_one and own.objects and answer.objects[0].id in grammar.scores:
        return _joint_best(theirs, grammar.scores) == answer.objects[0].id != own.objects[0].id
    return theirs.confidence >= _confidence_of(grammar, theirs.is_short)


def _confidence_of(grammar: Grounding, needs_a_word: bool) -> float:
    is_answered = grammar.answer.status in (Status.ANSWERED, Status.AMBIGUOUS)
    if not (grammar.query and is_answered) or (needs_a_word and grammar.query.intent in FINDING):
        return WITH_NO_ANSWER
    if grammar.reading.unknown_words:
        return WITH_UNKNOWN_WORDS
    return WHEN_LONG if grammar.reading.word_count > PLAIN_WORDS else math.inf


def _is_admissible(theirs: Opinion, grammar: Grounding) -> bool:
    """The token model answers whatever it is asked, so it must have read what was asked."""
    own, query, reading, answer = grammar.answer, grammar.query, grammar.reading, theirs.answer
    unread = reading.unknown_words.union(*map(str.split, query.ignored if query else ()))
    gives_objects = not (theirs.is_short or theirs.is_request)
    is_inexact = bool(answer.objects) and not (theirs.holds or theirs.is_short)
    faults = (
        query and query.intent not in FINDING and gives_objects,  # where a word is wanted
        answer.short_answer == "yes" and theirs.is_bare and unread - theirs.opening,
        is_inexact and reading.word_count <= EXACT_WORDS,
        # With a need or a bare noun it knows no more than the grammar, which also weighs the room.
        own.objects and (theirs.is_need or (theirs.is_bare and not answer.objects)),
    )
    return not any(faults)


def _joint_best(theirs: Opinion, scores: dict[int, float]) -> int:
    best, likeliest = max(scores.values(), default=0) or 1, max(theirs.chances.values())
    return max(
        theirs.chances,
        key=lambda key: (
            (scores.get(key, 0) / best + SCORE_FLOOR)
            * (theirs.chances[key] / likeliest + CHANCE_FLOOR) ** theirs.confidence
        ),
    )


def agree(one: Answer, other: Answer) -> bool:
    ids = [sorted(entry.id for entry in answer.objects) for answer in (one, other)]
    return one.short_answer == other.short_answer and ids[0] == ids[1]


def _is_taught(query: Query) -> bool:
    special = query.options or query.count_test or query.of_all or query.true_or_false
    if special or query.standpoint.turned or query.intent not in TAUGHT or not query.targets:
        return False
    return not (query.targets[0].any_of or _denies_a_quality(query.targets[0]))


def _denies_a_quality(description: Description) -> bool:
    return any(
        (c.negated and c.name in load_words("colors")) or any(map(_denies_a_quality, c.landmarks))
        for c in description.constraints
    )
