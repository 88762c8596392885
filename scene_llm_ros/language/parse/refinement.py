"""What the kind of question changes about a query that has been read phrase by phrase."""

from dataclasses import replace

from scene_llm_ros.language.parse.options import sides_of
from scene_llm_ros.language.parse.question_type import QuestionType
from scene_llm_ros.language.parse.tree import Node
from scene_llm_ros.language.query import (
    EXTREMES,
    LISTING,
    Constraint,
    CountTest,
    Description,
    Option,
    Query,
    Standpoint,
)
from scene_llm_ros.vocabulary.words import load_words


def refined(query: Query, first: Node, kind: QuestionType) -> Query:
    target = query.targets[0]
    if query.intent == "distance":
        ends, start = _ends(query.targets), query.standpoint.at
        if start and len(ends) == 1:  # "the distance from the couch to the door"
            return replace(query, targets=(start, *ends), standpoint=Standpoint())
        return replace(query, targets=ends)
    if "material" in kind.asked:
        return replace(query, options=tuple(map(Option, load_words("looks")["materials"])))
    if "side" in kind.asked and len(ends := _ends(query.targets)) == 2:
        landmark, thing = ends  # "which side of the bed is the lamp on?"
        thing = replace(thing, constraints=tuple(c for c in thing.constraints if not c.hint))
        return replace(query, intent="exists", targets=(thing,), options=sides_of(landmark))
    if query.intent in ("where", "direction") and target.constraints:
        last = target.constraints[-1]
        if last.name == "relative" and not last.landmarks[0].viewer:
            options = sides_of(last.landmarks[0])
            return replace(
                query,
                intent="exists",
                targets=(_without_constraint(target, last),),
                options=options,
            )
    if query.intent == "direction":
        return replace(query, targets=(target,))
    bare_id = target == Description(object_id=target.object_id or 0)
    if query.intent == "find" and kind.wants_thing and bare_id and not query.ignored:
        return replace(query, intent="describe")
    if query.intent == "exists" and not query.options:
        return _yes_or_no(query, first, kind)
    return query


def _yes_or_no(query: Query, first: Node, kind: QuestionType) -> Query:
    """Some questions that open like one are none, or ask more than whether a thing is there."""
    target = query.targets[0]
    if target.any_of and any(c.rank for c in target.constraints):
        return replace(query, intent="find")
    if first.number and not first.article:
        return replace(query, intent="count", count_test=CountTest("more", first.number - 1))
    presupposes = first.article not in ("", "a") or target.object_id is not None
    asks_looks = bool(first.details) or not (presupposes and (target.constraints or query.ignored))
    query = replace(query, asks_looks=asks_looks, presupposes=presupposes)
    last = target.constraints[-1] if target.constraints else None
    if last is None or "there" in kind.asked:
        return query
    marks = last.landmarks[0].any_of if last.landmarks else ()
    if marks and last.name in EXTREMES:  # "is the mug closer to the sink or the stove?"
        nearest = Constraint(last.name, (_without_constraint(target, last),), 1)
        return replace(
            query, intent="find", targets=(Description(any_of=marks, constraints=(nearest,)),)
        )
    if marks:  # "is the mug on the desk or the shelf?"
        options = tuple(Option(mark.noun, replace(last, landmarks=(mark,))) for mark in marks)
        return replace(query, targets=(_without_constraint(target, last),), options=options)
    if target.several and len(query.targets) == 1 and first.article != "a":
        return replace(query, of_all=_without_constraint(target, last))
    return query


def _without_constraint(target: Description, constraint: Constraint) -> Description:
    return replace(target, constraints=tuple(c for c in target.constraints if c is not constraint))


def _ends(targets: tuple[Description, ...]) -> tuple[Description, ...]:
    """The two things in "the distance between A and B" or "how far is A from B"."""
    first = targets[0]
    for constraint in reversed(first.constraints):
        marks = tuple(mark for mark in constraint.landmarks if not mark.viewer)
        if constraint.name in LISTING and not first.noun and first.object_id is None:
            return marks or targets[:1]
        if constraint.landmarks and (constraint.hint or constraint.name == "farthest"):
            return (_without_constraint(first, constraint), *marks[:1])
    return targets[:2]
