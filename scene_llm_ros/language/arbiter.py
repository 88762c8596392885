"""For `auto`: when to ask the token model, and when to take its word over the grammar's.

The constants were chosen on training splits, even-numbered scenes and development seeds.
"""

from __future__ import annotations

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.geometric import Grounds
from scene_llm_ros.language.query import Query
from scene_llm_ros.language.tokens.outcome import Pointing

UNREAD = (Status.FAILED, Status.BAD_REQUEST)
FINDING = ("find", "where")
TAUGHT = (*FINDING, "count", "exists", "color", "direction")
SURE = 0.5  # the token model's chance of having read the question rightly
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
    sureness: float
    many: bool
    is_short: bool
    """It has a word for an answer, and not only objects."""
    opening: frozenset[str]
    """The words that come well before the first thing named, and so say nothing of it."""

    @classmethod
    def of(cls, answer: Answer, pointing: Pointing) -> Opinion:
        reading, ids = pointing.evidence.reading, (entry.id for entry in pointing.cast.entries)
        labels = {"none", "", *(entry.label for entry in answer.objects)}
        first = min([*reading.roles.values(), *reading.landmarks], default=0)
        start = pointing.sentence.nouns.get(first, ("", first))[1]
        return cls(
            answer,
            dict(zip(ids, pointing.chances.tolist(), strict=True)),
            "target" in reading.roles and any(pointing.truth[s] > 0.5 for s in pointing.found),
            not (reading.landmarks or reading.traits.any() or "color" in reading.roles),
            reading.need,
            reading.sureness,
            reading.many,
            answer.short_answer not in labels,
            frozenset(pointing.sentence.words[: max(start - 1, 0)]),
        )


def wants_second_opinion(grounds: Grounds) -> bool:
    own, query = grounds.answer, grounds.query
    if query is None:
        return True
    if not _is_taught(query):
        return False
    if grounds.strange or own.warnings or own.status in (Status.FAILED, Status.BAD_REQUEST):
        return True
    return own.status is not Status.ANSWERED and bool(
        query.targets[0].constraints and grounds.scores
    )


def overrules(theirs: Opinion, grounds: Grounds) -> bool:
    own, query, answer = grounds.answer, grounds.query, theirs.answer
    if answer.status in (Status.FAILED, Status.BAD_REQUEST) or agree(answer, own):
        return False
    if theirs.is_bare and not grounds.strange and query and query.targets[0].constraints:
        return False  # the grammar knew every word, and found a condition that it missed
    if theirs.is_need and query and query.targets[0].need:
        return False  # both match needs in the same way, and the grammar first takes the room out
    finding = query is not None and query.intent in FINDING and not query.targets[0].several
    if finding and own.objects and answer.objects and not (theirs.many or theirs.is_short):
        return _joint_best(theirs, grounds.scores) == answer.objects[0].id != own.objects[0].id
    if theirs.sureness < SURE or answer.warnings:
        return False
    if own.status is Status.NOT_FOUND and not (theirs.many or theirs.is_short):
        return theirs.holds
    unread = grounds.strange.union(*(text.split() for text in query.ignored)) if query else set()
    if (own.status is Status.FAILED or answer.short_answer == "yes") and unread - theirs.opening:
        return False  # "is the laptop charging?" gets no yes for there being a laptop
    return bool(grounds.strange) or query is None


def _joint_best(theirs: Opinion, scores: dict[int, float]) -> int:
    best, likeliest = max(scores.values(), default=0) or 1, max(theirs.chances.values())
    return max(
        theirs.chances,
        key=lambda key: (
            (scores.get(key, 0) / best + SCORE_FLOOR)
            * (theirs.chances[key] / likeliest + CHANCE_FLOOR) ** (TRUST * theirs.sureness)
        ),
    )


def agree(one: Answer, other: Answer) -> bool:
    ids = [sorted(entry.id for entry in answer.objects) for answer in (one, other)]
    return one.short_answer == other.short_answer and ids[0] == ids[1]


def _is_taught(query: Query) -> bool:
    special = query.past or query.options or query.count_test or query.of_all or query.true_or_false
    return query.intent in TAUGHT and bool(query.targets) and not (special or query.of_rooms)
