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
from scene_llm_ros.language.tokens.replies import DOUBTFUL
from scene_llm_ros.vocabulary.words import load_words

UNREAD = (Status.FAILED, Status.BAD_REQUEST)
FINDING = ("find", "where")
TAUGHT = (*FINDING, "count", "exists", "color", "direction")
ADDRESSED = frozenset(("you", "me", "us"))
PLAIN_WORDS = 8  # the grammar seldom misreads a question this short, if it knows every word
POLITE_WORDS = 4  # or this much longer, if it has one condition
# The token model's chance of having read the question rightly:
ALWAYS, UNSURE, SURE, VERY_SURE, CERTAIN, NEVER = 0.0, 0.25, 0.5, 0.7, 0.9, math.inf
TRUST = 1.0  # the power of its chances against the grammar's scores, when it is quite sure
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


def confidence_needed(theirs: Opinion, grammar: Grounding) -> float:
    """How sure of its reading the token model must be, by the kind of disagreement."""
    own, query, answer = grammar.answer, grammar.query, theirs.answer
    if answer.status in UNREAD or agree(answer, own):
        return NEVER
    if query is None:  # the grammar could not read it
        return NEVER if answer.warnings else SURE
    if _is_better_left_to_grammar(theirs, grammar, query):
        return NEVER
    if theirs.is_short:  # a count, a yes or no, a colour or a direction
        return _to_change_the_word(theirs, grammar, query)
    if not own.objects:  # it has found what the grammar denies
        return _to_undo_a_denial(theirs, grammar, query)
    if theirs.many or not answer.objects or answer.objects[0].id not in grammar.scores:
        return VERY_SURE  # they are looking for different things
    is_jointly_best = (
        _joint_best(theirs, grammar.scores) == answer.objects[0].id != own.objects[0].id
    )
    return ALWAYS if is_jointly_best else NEVER


def _is_better_left_to_grammar(theirs: Opinion, grammar: Grounding, query: Query) -> bool:
    own, target = grammar.answer, query.targets[0]
    # Both match needs in the same way, and the grammar also takes the room into account.
    is_need = theirs.is_need and bool(target.need) and own.short_answer != "no"
    # With no noun for the target, the token model is apt to point at the landmark.
    has_no_noun = target.is_anything and bool(own.objects) and not grammar.reading.unknown_words
    wants_a_word = query.intent not in FINDING and not (theirs.is_request or theirs.is_short)
    # Asked for a bare noun, it has no better reading to offer, and would only hide a doubtful find.
    hides = theirs.is_bare and bool(own.objects) and theirs.answer.status is Status.NOT_FOUND
    return is_need or has_no_noun or wants_a_word or hides


def _to_change_the_word(theirs: Opinion, grammar: Grounding, query: Query) -> float:
    reading = grammar.reading
    unread = reading.unknown_words.union(*(text.split() for text in query.ignored)) - theirs.opening
    if theirs.answer.short_answer == "yes" and theirs.is_bare and unread:
        return NEVER  # a yes would vouch for words that neither has understood
    if query.intent in FINDING or grammar.answer.status is not Status.ANSWERED:
        return UNSURE
    if reading.unknown_words:
        return VERY_SURE
    return CERTAIN if reading.word_count > PLAIN_WORDS else NEVER


def _to_undo_a_denial(theirs: Opinion, grammar: Grounding, query: Query) -> float:
    """A no stands against a thing of another name, and against a near miss to a plain question."""
    answer, reading = theirs.answer, grammar.reading
    most = PLAIN_WORDS + POLITE_WORDS * (len(query.targets[0].constraints) <= 1)
    is_plain = reading.word_count <= most and not reading.unknown_words
    is_doubtful = any(warning.startswith(DOUBTFUL) for warning in answer.warnings)
    if not answer.objects or is_doubtful or (is_plain and not theirs.holds):
        return NEVER
    if answer.objects[0].id in grammar.scores:
        return ALWAYS
    return SURE if theirs.holds else VERY_SURE


def _joint_best(theirs: Opinion, scores: dict[int, float]) -> int:
    best, likeliest = max(scores.values(), default=0) or 1, max(theirs.chances.values())
    return max(
        theirs.chances,
        key=lambda key: (
            (scores.get(key, 0) / best + SCORE_FLOOR)
            * (theirs.chances[key] / likeliest + CHANCE_FLOOR) ** (TRUST * theirs.confidence)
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
