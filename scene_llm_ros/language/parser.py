"""From a question to a query: what is asked, of what, and from where.

Text becomes tokens (`lexer`). `frame` takes those that ask. The rest become phrases (`chunks`), and
then descriptions (`attachment`).
"""

from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.language.atlas import Atlas
from scene_llm_ros.language.attachment import Reading
from scene_llm_ros.language.chatter import without_chatter
from scene_llm_ros.language.chunks import HEADS, MODIFIERS, Chunk, chunks
from scene_llm_ros.language.discourse import Discourse
from scene_llm_ros.language.frame import Frame, frame_of
from scene_llm_ros.language.lexer import Token, tokenize, words_of
from scene_llm_ros.language.lexicon import Nouns
from scene_llm_ros.language.options import take_options
from scene_llm_ros.language.places import as_order, take_places, with_places
from scene_llm_ros.language.query import SENSES, Constraint, Description, Query, Standpoint
from scene_llm_ros.language.refinement import refined
from scene_llm_ros.language.room_questions import room_itself, which_room
from scene_llm_ros.language.tallies import split_tally
from scene_llm_ros.language.tenses import past_question
from scene_llm_ros.language.tree import Link, Node
from scene_llm_ros.language.wishes import as_need, in_order, wishfulness, with_purpose

ORDERED_LEANING = -0.1  # an order in a room is for the thing that it names, and failing that a need


def parse(
    question: str, nouns: Nouns, atlas: Atlas, neediness: Callable[[str], float]
) -> list[Query]:
    """Its readings, likeliest first. There is none if it names nothing to look for."""
    everything = tokenize(question, nouns)
    special = (
        _about_the_past(question, everything, nouns, atlas)
        or which_room(words_of(question), lambda words: _placed_thing(words, nouns, atlas))
        or room_itself(without_chatter(everything), atlas)
        or _tally(without_chatter(everything), atlas)
    )
    if special:
        return [special]
    placed = take_places(everything, atlas)
    if placed.leads:  # the room is no part of the need
        question = " ".join(token.text for token in placed.tokens)
    order = as_order(placed.tokens) if any(not place.hint for place in placed.places) else None
    readings = _readings(question, order or placed.tokens, bool(order), neediness)
    return [with_places(query, placed.places) for query in readings]


def _readings(
    question: str, everything: list[Token], ordered: bool, neediness: Callable[[str], float]
) -> list[Query]:
    tokens = without_chatter(everything)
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
    if ordered and first is not None and first.noun:
        leaning = min(leaning, ORDERED_LEANING)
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


def _about_the_past(question: str, tokens: list[Token], nouns: Nouns, atlas: Atlas) -> Query | None:
    """None for "what can I do about a missing button?", and whatever else is not read whole."""
    asked = past_question(words_of(question))
    if asked is None or any(token.role == "wish" for token in tokens):
        return None
    placed = take_places(tokenize(asked.things, nouns), atlas)
    reading = _read(list(chunks(placed.tokens)), asks_what=True)
    if reading.unused and not any(node.listed for node in reading.targets[:1]):
        return None
    dropped: list[str] = []
    targets = [node.frozen(dropped) for node in reading.targets]
    if "pronoun" in {node.kind for node in reading.targets}:  # "I lost my mug. Where was it?"
        named = (t.value for t in tokenize(question, nouns) if t.role == "noun")
        targets = [Description(noun) for noun in named][:1] or targets
    targets = [replace(t, several=t.several or t.is_anything) for t in targets]
    query = Query("find", tuple(targets), ignored=(*reading.unused, *dropped), past=asked.past)
    return with_places(query, placed.places)


def _tally(tokens: list[Token], atlas: Atlas) -> Query | None:
    """In "more chairs in the hall than in the kitchen" the second side counts chairs too."""
    if not (tally := split_tally(tokens)):
        return None
    sides = [take_places(part, atlas) for part in tally[1:]]
    one, other = (_thing(list(chunks(frame_of(side.tokens).rest))) for side in sides)
    if not any(token.role == "noun" for token in sides[1].tokens):
        other = one if sides[1].places else None
    if one is None or other is None:
        return None
    query = Query("count", (one, other), count_test=tally[0])
    return with_places(query, (*sides[0].places[:1], *sides[1].places[:1]))


def _placed_thing(words: list[str], nouns: Nouns, atlas: Atlas) -> Description | None:
    """What is left of a question about rooms. None if that is a need, or is not understood."""
    placed = take_places(tokenize(" ".join(words), nouns), atlas)
    start = next((n for n, t in enumerate(placed.tokens) if t.role in (*HEADS, *MODIFIERS)), 0)
    if any(token.role in ("wish", "word") for token in placed.tokens[: start or None]) and not any(
        token.role in ("noun", "id") for token in placed.tokens
    ):
        return None
    named = any(token.role in HEADS for token in placed.tokens)
    thing = _thing(list(chunks(placed.tokens[start:]))) if named else None
    return replace(thing or Description(), place=next(iter(placed.places), None))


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
