"""From a question to a query: what is asked, of what, and from where.

Text becomes tokens (`lexer`). `frame` takes those that ask. The rest become phrases (`chunks`), and
then descriptions (`attachment`).
"""

from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.language.attachment import Reading
from scene_llm_ros.language.chatter import without_chatter
from scene_llm_ros.language.chunks import Chunk, chunks
from scene_llm_ros.language.discourse import Discourse
from scene_llm_ros.language.frame import Frame, frame_of
from scene_llm_ros.language.lexer import Token, tokenize, words_of
from scene_llm_ros.language.lexicon import Nouns
from scene_llm_ros.language.options import take_options
from scene_llm_ros.language.query import SENSES, Constraint, Description, Query, Standpoint
from scene_llm_ros.language.refinement import refined
from scene_llm_ros.language.tallies import split_tally
from scene_llm_ros.language.tenses import past_question
from scene_llm_ros.language.tree import Link, Node
from scene_llm_ros.language.wishes import as_need, in_order, wishfulness, with_purpose


def parse(question: str, nouns: Nouns, neediness: Callable[[str], float]) -> list[Query]:
    """Its readings, likeliest first. There is none if it names nothing to look for."""
    everything = tokenize(question, nouns)
    if past := _about_the_past(question, everything, nouns):
        return [past]
    tokens = without_chatter(everything)
    if tally := split_tally(tokens):
        one, other = (_thing(list(chunks(frame_of(part).rest))) for part in tally[1:])
        if one and other:
            return [Query("count", (one, other), count_test=tally[0])]
    frame = frame_of(tokens)
    phrases = list(chunks(frame.rest))
    options = take_options(phrases, _thing) if frame.asked or frame.is_question else ()
    frame.asked |= {"exists"} if options else set()
    reading = _read(phrases, frame.wants_thing or bool({"count", "distance"} & frame.asked))
    senses = tuple(Constraint(name) for name in SENSES if name in frame.asked)
    if frame.intent in ("exists", "direction"):
        _about_viewer(reading, frame, placed=not senses)

    if frame.intent == "describe" and not reading.targets and "room" in {t.role for t in tokens}:
        return [Query("find", (Description(several=True),))]
    dropped: list[str] = []
    targets = [node.frozen(dropped) for node in reading.targets]
    first = next(iter(reading.targets), None)
    gist = question if tokens == everything else " ".join(token.text for token in tokens)
    leaning = -1.0 if options else wishfulness(tokens, first, frame, lambda: neediness(gist))
    asks_whether = frame.intent == "exists" and first is not None and first.kind == "any"
    intent = frame.intent if asks_whether or frame.intent == "direction" else "find"
    need = Query(intent, (as_need(question, targets[:1]),), Standpoint(turned=reading.turned))
    if first is None or (first.kind in ("pronoun", "room") and not first.links):
        return [need] * (leaning > -1)
    if frame.intent == "direction":
        targets = [with_purpose(question, tokens, targets[0]), *targets[1:]]
    query = Query(
        frame.intent,
        tuple(replace(target, constraints=target.constraints + senses[:1]) for target in targets),
        _standpoint(reading, dropped),
        options,
        frame.test,
        "truth" in frame.asked,
        (*reading.unused, *dropped),
    )
    return in_order(refined(query, first, frame), need, leaning)


def _about_the_past(question: str, tokens: list[Token], nouns: Nouns) -> Query | None:
    """None for "what can I do about a missing button?", and whatever else is not read whole."""
    asked = past_question(words_of(question))
    if asked is None or any(token.role == "wish" for token in tokens):
        return None
    tokens = tokenize(asked.things, nouns)
    reading = _read(list(chunks(tokens)), asks_what=True)
    if reading.unused and not any(node.listed for node in reading.targets[:1]):
        return None
    dropped: list[str] = []
    targets = [node.frozen(dropped) for node in reading.targets]
    if "pronoun" in {node.kind for node in reading.targets}:  # "I lost my mug. Where was it?"
        named = (t.value for t in tokenize(question, nouns) if t.role == "noun")
        targets = [Description(noun) for noun in named][:1] or targets
    targets = [replace(t, several=t.several or t.is_anything) for t in targets]
    return Query("find", tuple(targets), ignored=(*reading.unused, *dropped), past=asked.past)


def parse_situation(situation: str, nouns: Nouns) -> Standpoint:
    """Where "I am sitting on the sofa, facing the tv" puts the asker."""
    tokens = [Token("if", "", ""), *tokenize(situation, nouns)]
    return _standpoint(_read(list(chunks(tokens)), asks_what=False), [])


def _thing(phrases: list[Chunk]) -> Description | None:
    """What a part of the question names."""
    if phrases and isinstance(phrases[0], Node) and phrases[0].kind == "viewer":
        return phrases[0].frozen([])
    return next((node.frozen([]) for node in _read(phrases, asks_what=False).targets), None)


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
