"""For `auto`: when to ask the token model, and when to take its word over the grammar's.

The constants were chosen on training splits, even-numbered scenes and development seeds.
"""

from __future__ import annotations

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.geometric import Grounds
from scene_llm_ros.language.query import Description, Query
from scene_llm_ros.language.replies import NO_VIEWER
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
UNSURE, SURE, VERY_SURE, CERTAIN = 0.25, 0.5, 0.7, 0.9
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
    is_request: bool
    """It opens as "do you mind" does, which has the shape of a yes-or-no question."""
    opening: frozenset[str]
    """The words that come well before the first thing named, and so say nothing of it."""

    @classmethod
    def of(cls, answer: Answer, pointing: Pointing) -> Opinion:
        reading, ids = pointing.evidence.reading, (entry.id for entry in pointing.cast.entries)
        labels = {NOTHING, "", *(entry.label for entry in answer.objects)}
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
            not ADDRESSED.isdisjoint(pointing.sentence.words[1:3]),
            frozenset(pointing.sentence.words[: max(start - 1, 0)]),
        )


def wants_second_opinion(grounds: Grounds) -> bool:
    own, query = grounds.answer, grounds.query
    if query is None or query.past or query.of_rooms:
        return query is None
    unknown = own.answer == NO_VIEWER.answer or (query.intent, own.status) == (
        "count",
        Status.FAILED,
    )
    if unknown and grounds.words <= PLAIN_WORDS:
        return False  # it is the scene that cannot tell
    if not _is_taught(query):
        return not own.objects and own.status is not Status.ANSWERED and bool(grounds.strange)
    unsettled = own.status is not Status.ANSWERED and bool(query.targets[0].constraints)
    in_doubt = bool(grounds.strange or own.warnings or own.status in UNREAD)
    return in_doubt or unsettled or grounds.words > PLAIN_WORDS


def overrules(theirs: Opinion, grounds: Grounds) -> bool:
    own, query, answer = grounds.answer, grounds.query, theirs.answer
    if answer.status in UNREAD or agree(answer, own):
        return False
    if query is None:
        return theirs.sureness >= SURE and not answer.warnings
    if theirs.is_need and query.targets[0].need and own.short_answer != "no":
        return False  # both match needs in the same way, and the grammar first takes the room out
    if query.targets[0].is_anything and own.objects and not grounds.strange:
        return False  # for "what is left of the sink?" it is apt to name the sink
    if theirs.is_short:
        return _has_better_word(theirs, grounds, query)
    if query.intent not in FINDING and not theirs.is_request:
        return False  # objects are no answer to "is the door shut?"
    if not own.objects:
        return _finds_what_was_missed(theirs, grounds, query)
    if theirs.many or not answer.objects or answer.objects[0].id not in grounds.scores:
        return theirs.sureness >= VERY_SURE
    return _joint_best(theirs, grounds.scores) == answer.objects[0].id != own.objects[0].id


def _has_better_word(theirs: Opinion, grounds: Grounds, query: Query) -> bool:
    """For a count, a yes or no, a colour or a direction."""
    unread = grounds.strange.union(*(text.split() for text in query.ignored)) - theirs.opening
    if theirs.answer.short_answer == "yes" and theirs.is_bare and unread:
        return False  # "is the laptop charging?" gets no yes for there being a laptop
    if query.intent in FINDING or grounds.answer.status is not Status.ANSWERED:
        return theirs.sureness >= UNSURE
    if grounds.strange:
        return theirs.sureness >= VERY_SURE
    return theirs.sureness >= CERTAIN and grounds.words > PLAIN_WORDS


def _finds_what_was_missed(theirs: Opinion, grounds: Grounds, query: Query) -> bool:
    """A no stands against a thing of another name, and against a near miss to a plain question."""
    if not theirs.answer.objects or any(w.startswith(DOUBTFUL) for w in theirs.answer.warnings):
        return False
    most = PLAIN_WORDS + POLITE_WORDS * (len(query.targets[0].constraints) <= 1)
    plain = grounds.words <= most and not grounds.strange
    if theirs.answer.objects[0].id in grounds.scores:
        return theirs.holds or not plain
    return theirs.sureness >= (SURE if theirs.holds else VERY_SURE) and (theirs.holds or not plain)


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
    special = query.options or query.count_test or query.of_all or query.true_or_false
    if special or query.standpoint.turned or query.intent not in TAUGHT or not query.targets:
        return False
    return not (query.targets[0].any_of or _denies_a_quality(query.targets[0]))


def _denies_a_quality(description: Description) -> bool:
    return any(
        (c.negated and c.name in load_words("colors")) or any(map(_denies_a_quality, c.landmarks))
        for c in description.constraints
    )
