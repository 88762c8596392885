"""Answers about the objects that are here: their status and their words."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.query import SIDES, CountTest, Description, Query
from scene_llm_ros.language.reply.absence import absence
from scene_llm_ros.language.reply.describing import whereabouts
from scene_llm_ros.language.reply.properties import PROPERTIES, distance
from scene_llm_ros.language.search.choosing import Choice, choose
from scene_llm_ros.language.search.finding import Found
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.spatial.fits import UNKNOWN
from scene_llm_ros.language.text.sentences import MAX_LISTED, listing, mention, sentence, subject
from scene_llm_ros.language.text.wording import definite, described, relation_text, said
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import plural

NO_VIEWER = Answer(Status.BAD_REQUEST, "This scene has no camera pose, so give a viewpoint.")
COUNT_TESTS: dict[str, Callable[[int, int], bool]] = {
    "exactly": lambda count, number: count == number,
    "more": lambda count, number: count > number,
    "fewer": lambda count, number: count < number,
    "odd": lambda count, _: count % 2 == 1,
    "even": lambda count, _: count % 2 == 0,
    "multiple": lambda count, number: count % number == 0 if number else count == 0,
}


def object_reply(found: Found) -> Answer:
    query, choices, search, exact = found.query, found.choices, found.now, found.query.is_exact
    placed = search.viewer is not None and search.viewer.placed
    from_asker = query.intent == "direction" or (query.intent == "distance" and len(choices) == 1)
    first = query.targets[0]
    clues = [c for c in first.constraints if not c.hint]
    only_clue = len(clues) == len(first.constraints) == 1
    only_clue = only_clue and (not first.noun or clues[0].name not in SIDES)
    only_clue = only_clue or (first.is_anything and first.place is not None)
    lost = search.lacked_viewer and not first.need and (exact or only_clue)
    if (from_asker and not placed) or lost:
        return NO_VIEWER
    if search.lacked_viewer:
        search.warnings.append("No viewpoint is known, so one within the room is assumed.")

    lacking = " ".join(absence(choice, search) for choice in choices if not choice.entries)
    if query.count_test and query.count_test.against != "number":
        answer = _compare_counts(choices, query.count_test)
    elif doubt := _doubt(query, choices):
        answer = _cannot_tell(doubt)
    elif query.of_all and (odd := _exceptions(query.of_all, choices[0], search)):
        answer = Answer(Status.ANSWERED, f"No, not {listing(odd)}.", "no")
    elif exact and (unseen := _uncountable(query, choices[0], search)):
        answer = _cannot_tell(unseen)
    elif query.intent == "count" and not query.options:
        answer = _count(choices, query.count_test, lacking)
        if not lacking and (left_out := _left_out(query, choices)):
            answer = replace(answer, answer=f"{answer.answer} I did not check {left_out!r}.")
    elif exact:
        answer = _yes_or_no(choices, lacking)
    elif not any(choice.entries for choice in choices) or (lacking and query.intent == "distance"):
        return Answer(Status.NOT_FOUND, lacking, "none")
    elif query.options:
        answer = _option(query, choices[0], search)
    else:
        answer = _about(query, [choice for choice in choices if choice.entries], search)
        answer = replace(answer, answer=f"{answer.answer} {lacking}".strip())
    denied = answer.status == Status.FAILED or answer.short_answer == "no"
    if query.true_or_false and answer.short_answer in ("yes", "no"):
        answer = replace(answer, short_answer="false" if denied else "true")
    if denied:
        return answer
    scored = {e.id: (e, s) for c in choices for e, s in zip(c.entries, c.scores, strict=True)}
    return replace(answer, objects=tuple(ObjectSummary.of(e, float(s)) for e, s in scored.values()))


def _cannot_tell(what: str) -> Answer:
    return Answer(Status.FAILED, f"I cannot tell {what[:120]}. Ask by name, colour, size or place.")


def _left_out(query: Query, choices: list[Choice]) -> str:
    """The words that nothing has checked."""
    words = [*query.ignored, *(text for choice in choices for text in choice.ranking.unchecked)]
    if query.asks_looks or query.intent == "count":
        words += [choice.target.looks for choice in choices if choice.ranking.looks_unchecked]
    return " ".join(words)[:100]


def _doubt(query: Query, choices: list[Choice]) -> str:
    """Why neither yes nor no can be said, since either would be taken to cover every word.

    If there is no mug, there is no clean mug. But one that is not in the box may still fit in it.
    """
    if not query.is_exact or (query.intent == "count" and not query.count_test):
        return ""
    is_there = query.presupposes and bool(query.ignored) and len(choices[0].ranking.rows) > 0
    left_out = _left_out(query, choices)
    if left_out and (is_there or all(choice.entries for choice in choices)):
        return f"what {left_out!r} asks"
    return ""


def _uncountable(query: Query, choice: Choice, search: Search) -> str:
    """Why a count cannot be given: "how many legs?" is not 0 because legs are not objects."""
    things = search.layout.vocabulary.things_called(choice.target.noun)
    if things and things[0].part_of and not choice.entries:
        return f"about {plural(choice.target.noun)}, which I do not keep apart from the whole"
    owned = any(c.name == "with" and c.reverse for c in choice.target.constraints)
    if owned and choice.target.is_anything and query.intent == "count":
        return "how many of those it has"  # "how many corners does the table have?"
    if choice.ranking.unknown and not choice.entries:
        return f"what is {choice.ranking.unknown[0]}"
    return f"about {' '.join(query.ignored)!r}" * bool(choice.target.is_anything and query.ignored)


def _count(choices: list[Choice], test: CountTest | None, lacking: str) -> Answer:
    entries = list({entry.id: entry for choice in choices for entry in choice.entries}.values())
    count = len(entries)
    text = sentence(f"I count {count}: {listing(entries)}") if entries else lacking
    if test is None:
        return Answer(Status.ANSWERED, text, str(count))
    if test.name == "parity":
        short = "odd" if count % 2 else "even"
    else:
        short = "yes" if COUNT_TESTS[test.name](count, test.number) else "no"
    return Answer(Status.ANSWERED, f"{sentence(short)} {text}", short)


def _compare_counts(choices: list[Choice], test: CountTest) -> Answer:
    first, second = (len(choice.entries) for choice in choices)
    names = [described(replace(choice.target, constraints=()), several=True) for choice in choices]
    passed = COUNT_TESTS[test.name](first, second)
    short = "yes" if passed else "no"
    if test.against == "choice":
        short = "neither" if first == second else names[not passed]
    text = f"{sentence(short)} I count {first} against {second}."
    return Answer(Status.ANSWERED, text, short)


def _exceptions(everything: Description, choice: Choice, search: Search) -> list[SceneObject]:
    fitting = {entry.id for entry in choice.entries}
    return [e for e in choose(everything, search, exact=True).entries if e.id not in fitting]


def _yes_or_no(choices: list[Choice], lacking: str) -> Answer:
    if lacking:
        return Answer(Status.ANSWERED, f"No. {lacking}", "no")
    entries = [entry for choice in choices for entry in choice.entries]
    return Answer(Status.ANSWERED, f"Yes: {listing(entries)}.", "yes")


def _option(query: Query, choice: Choice, search: Search) -> Answer:
    """ "Is it red or blue?", or with a count, "are there more on my left or on my right?"."""
    rows = choice.ranking.rows[choice.ranking.holds] if choice.target.several else choice.rows[:1]
    rows = rows if len(rows) else choice.rows
    fits = [o.constraint and search.fit_of(o.constraint, rows) for o in query.options]
    truths = [float(fit.truth.mean()) if fit else UNKNOWN for fit in fits]
    texts = [option.text for option in query.options]
    if len(set(truths)) == 1:
        looks = search.by_looks(choice.entries[0], texts)
        if looks is None:
            return _cannot_tell(f"whether {subject(choice.entries[0])} {' or '.join(texts[:3])}")
        search.warnings.append("That is judged from its picture alone.")
        truths = list(looks)
    best = query.options[int(np.argmax(truths))]
    words = said(best.constraint) if best.constraint else best.text
    lead = "most are" if len(rows) > 1 else f"{subject(choice.entries[0])}"
    return Answer(Status.ANSWERED, sentence(f"{lead} {words}"), best.text)


def _about(query: Query, choices: list[Choice], search: Search) -> Answer:
    undecided = any(choice.undecided for choice in choices)
    status = Status.AMBIGUOUS if undecided else Status.ANSWERED
    rows = list(dict.fromkeys(int(row) for choice in choices for row in choice.rows))
    entries = [search.layout.entries[row] for row in rows]
    if query.intent == "distance" and len(choices) > 1:
        first = int(choices[0].rows[0])
        other = next((int(row) for row in choices[1].rows if row != first), first)
        statement = distance(first, search, other)
        return Answer(status, sentence(statement.text), statement.short)
    if query.intent == "find":
        short = _side_chosen(choices[0], search) or entries[0].label
        return Answer(status, sentence(_found(choices[0], rows, undecided, search)), short)
    shown = 1 if query.intent == "describe" and undecided else MAX_LISTED
    statements = [PROPERTIES[query.intent](row, search) for row in rows[:shown]]
    if query.intent in ("color", "shape") and len({s.short for s in statements}) == 1:
        status = Status.ANSWERED
    more = f" And {len(rows) - shown} more fit." * (len(rows) > shown)
    text = " ".join(sentence(statement.text) for statement in statements)
    is_narrower = query.intent == "kind" and query.targets[0].noun != entries[0].label
    return Answer(status, text + more, entries[0].label if is_narrower else statements[0].short)


def _side_chosen(choice: Choice, search: Search) -> str:
    """For "which desk is longer, the one on my left or the one behind me?", "desk" is no answer."""
    options = choice.target.any_of
    if len({option.noun for option in options}) != 1:
        return ""
    meant = (option for option in options if choice.rows[0] in search.find(option).rows[:1])
    return next((c.name for option in meant for c in option.constraints if c.name in SIDES), "")


def _found(choice: Choice, rows: list[int], undecided: bool, search: Search) -> str:
    entries = [search.layout.entries[row] for row in rows]
    if undecided:
        return f"{len(rows)} objects fit: {listing(entries)}"
    if len(rows) > 1:
        return f"I found {len(rows)}: {listing(entries)}"
    for constraint in choice.target.constraints:
        if constraint in choice.ranking.doubts or constraint.negated or not constraint.landmarks:
            continue
        if constraint.reverse:
            word = relation_text(constraint.name)
            return f"{definite(constraint.landmarks[0])} is {word} {mention(entries[0])}"
        if constraint.rank or constraint.name in SIDES:
            return f"{subject(entries[0])} {said(constraint)}"
    return whereabouts(rows[0], search)[0]
