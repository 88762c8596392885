"""From a question to a query: what is asked, of what, and from where.

Text becomes tokens (`lexer`). `frame` takes those that ask. The rest become phrases (`chunks`), and
then descriptions (`attachment`).
"""

from dataclasses import replace

from scene_llm_ros.language.attachment import Reading
from scene_llm_ros.language.chunks import Chunk, chunks
from scene_llm_ros.language.discourse import Discourse
from scene_llm_ros.language.frame import Frame, frame_of
from scene_llm_ros.language.lexer import Token, tokenize
from scene_llm_ros.language.lexicon import Nouns
from scene_llm_ros.language.options import take_options
from scene_llm_ros.language.query import (
    SENSES,
    Constraint,
    CountTest,
    Description,
    Query,
    Standpoint,
)
from scene_llm_ros.language.tree import Link, Node
from scene_llm_ros.language.wishes import as_need, is_wish, with_purpose


def parse(question: str, nouns: Nouns) -> Query | None:
    """None if the question names nothing to look for."""
    tokens = tokenize(question, nouns)
    frame = frame_of(tokens)
    phrases = list(chunks(frame.rest))
    options = take_options(phrases) if frame.asked else ()
    reading = _read(phrases, frame.wants_thing or bool({"count", "distance"} & frame.asked))
    senses = tuple(Constraint(name) for name in SENSES if name in frame.asked)
    if frame.intent in ("exists", "direction"):
        _about_viewer(reading, frame, placed=not senses)

    dropped: list[str] = []
    targets = [node.frozen(dropped) for node in reading.targets]
    first = next(iter(reading.targets), None)
    query = Query(
        frame.intent,
        tuple(replace(target, constraints=target.constraints + senses[:1]) for target in targets),
        _standpoint(reading, dropped),
        options,
        frame.test,
        "truth" in frame.asked,
        (*reading.unused, *dropped),
    )
    if not options and is_wish(tokens, first, frame):
        intent = query.intent if query.intent in ("direction", "distance", "exists") else "find"
        return Query(intent, (as_need(question, targets[:1]),), Standpoint(turned=reading.turned))
    if first is None or (first.kind in ("pronoun", "room") and not first.links):
        return None
    return _refined(query, first, frame, with_purpose(question, tokens, targets[0]))


def parse_situation(situation: str, nouns: Nouns) -> Standpoint:
    """Where "I am sitting on the sofa, facing the tv" puts the asker."""
    tokens = [Token("if", "", ""), *tokenize(situation, nouns)]
    return _standpoint(_read(list(chunks(tokens)), asks_what=False), [])


def _refined(query: Query, first: Node, frame: Frame, purposeful: Description) -> Query:
    """What the kind of question changes about its targets."""
    target = query.targets[0]
    if query.intent == "distance":
        return replace(query, targets=_ends(query.targets))
    if query.intent == "direction":
        return replace(query, targets=(purposeful,))
    if query.intent == "find" and frame.wants_thing and target == _bare_id(target):
        return replace(query, intent="describe")
    if query.intent == "exists" and target.any_of and any(c.rank for c in target.constraints):
        return replace(query, intent="find")
    if query.intent == "exists" and first.number and not first.article and not query.options:
        return replace(query, intent="count", count_test=CountTest("more", first.number - 1))
    return query


def _read(phrases: list[Chunk], asks_what: bool) -> Discourse:
    reading = Reading(asks_what, any(isinstance(p, Token) and p.role == "or" for p in phrases))
    for phrase in phrases:
        reading.read(phrase)
    return reading.finish()


def _about_viewer(reading: Discourse, frame: Frame, placed: bool) -> None:
    """ "Am I facing the door?" asks where the door is, and does not turn the asker to it."""
    for name, node in (("front", reading.facing), ("near", reading.at)):
        if node is not None and node in reading.targets:
            reading.at = reading.facing = None
            if placed and frame.intent == "exists":
                node.links.append(Link(name, 0, [Node("viewer")]))


def _standpoint(reading: Discourse, dropped: list[str]) -> Standpoint:
    at, facing = (
        node.frozen(dropped) if node and (node.noun or node.object_id is not None) else None
        for node in (reading.at, reading.facing)
    )
    return Standpoint(at, facing, reading.turned)


def _bare_id(target: Description) -> Description:
    return Description(object_id=target.object_id or 0)


def _ends(targets: tuple[Description, ...]) -> tuple[Description, ...]:
    """The two things in "the distance between A and B" or "how far is A from B"."""
    first = targets[0]
    for constraint in reversed(first.constraints):
        others = tuple(c for c in first.constraints if c is not constraint)
        marks = tuple(mark for mark in constraint.landmarks if not mark.viewer)
        if constraint.name == "between" and not first.noun and first.object_id is None:
            return marks or targets[:1]
        if constraint.landmarks and (constraint.hint or constraint.name == "farthest"):
            return (replace(first, constraints=others), *marks[:1])
    return targets[:2]
