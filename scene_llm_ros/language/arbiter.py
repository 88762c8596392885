"""For `auto`: when to ask the token model, and when to take its word over the grammar's.

The constants were chosen on training splits, even-numbered scenes and development seeds.
"""

from __future__ import annotations

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.geometric import Grounds
from scene_llm_ros.language.query import Query
from scene_llm_ros.language.tokens.outcome import Pointing

FINDING = ("find", "where")
TAUGHT = (*FINDING, "count", "exists", "color", "direction")
CLEAR_LEAD = 0.15  # a runner-up with less of the best score is no rival
SURE = 0.7  # the token model's chance of having read the question rightly
SCORE_FLOOR, CHANCE_FLOOR = 0.1, 0.01  # what either leaves an object that it has ruled out


@dataclass(frozen=True)
class Opinion:
    """The token model's."""

    answer: Answer
    chances: dict[int, float]
    holds: bool
    """All that was said is true of its first object."""
    sureness: float
    many: bool
    is_short: bool
    """It has a word for an answer, and not only objects."""

    @classmethod
    def of(cls, answer: Answer, pointing: Pointing) -> Opinion:
        reading, ids = pointing.evidence.reading, (entry.id for entry in pointing.cast.entries)
        labels = {"none", "", *(entry.label for entry in answer.objects)}
        return cls(
            answer,
            dict(zip(ids, pointing.chances.tolist(), strict=True)),
            any(pointing.truth[slot] > 0.5 for slot in pointing.found),
            reading.sureness,
            reading.many,
            answer.short_answer not in labels,
        )


def wants_second_opinion(own: Answer, grounds: Grounds) -> bool:
    query = grounds.query
    if query is None:
        return True
    if not _is_taught(query):
        return False
    if grounds.strange or own.warnings or own.status in (Status.FAILED, Status.BAD_REQUEST):
        return True
    target, (best, second, *_) = query.targets[0], [*grounds.scores.values(), 0, 0]
    one_of_several = query.intent in FINDING and bool(target.constraints) and not target.several
    return one_of_several and best > 0 and (second > CLEAR_LEAD * best or not own.objects)


def overrules(theirs: Opinion, own: Answer, grounds: Grounds) -> bool:
    return False


def _is_taught(query: Query) -> bool:
    special = query.past or query.options or query.count_test or query.of_all or query.true_or_false
    return query.intent in TAUGHT and bool(query.targets) and not special
