"""From a question to a `Reading`: what is asked, of what, and from where.

Each of `FORMS` may claim the question. Whatever form it has, its noun phrases go the same way:
`places` takes the room, `chunks` makes phrases of the rest, and `attachment` joins those into
descriptions.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scene_llm_ros.language.parse.attachment import Attacher
from scene_llm_ros.language.parse.chatter import without_chatter
from scene_llm_ros.language.parse.chunks import HEADS, MODIFIERS, Chunk, chunks
from scene_llm_ros.language.parse.count_comparisons import split_comparison
from scene_llm_ros.language.parse.discourse import Discourse
from scene_llm_ros.language.parse.needs import as_need, in_order, need_score, with_purpose
from scene_llm_ros.language.parse.options import take_options
from scene_llm_ros.language.parse.past_questions import past_question
from scene_llm_ros.language.parse.places import Placed, as_order, take_places, with_places
from scene_llm_ros.language.parse.question_type import QuestionType, question_type
from scene_llm_ros.language.parse.refinement import refined
from scene_llm_ros.language.parse.room_questions import room_itself, which_room
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import SENSES, Constraint, Description, Place, Query, Standpoint
from scene_llm_ros.language.text.lexer import Token, tokenize, words_of
from scene_llm_ros.language.text.lexicon import Nouns

ORDERED_LEANING = -0.1  # an order in a room is for the thing that it names, and failing that a need


@dataclass(frozen=True)
class Reading:
    queries: tuple[Query, ...] = ()
    """What it may mean, likeliest first. There is none if it names nothing to look for."""
    unknown_words: frozenset[str] = frozenset()
    word_count: int = 0
    is_plain: bool = False
    """It has one meaning, in known nouns, that takes no knowledge of the world."""

    @property
    def best(self) -> Query | None:
        return next(iter(self.queries), None)

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(t.place for query in self.queries[:1] for t in query.targets if t.place)


def parse(question: str, scene: SceneWords, neediness: Callable[[str], float]) -> Reading:
    tokens = tokenize(question, scene.nouns)
    placed = take_places(tokens, scene)
    claimed = next(filter(None, (form(question, tokens, scene) for form in FORMS)), None)
    queries = [claimed] if claimed else _about_objects(question, placed, neediness)
    is_plain = len(queries) == 1 and not any(
        target.need or target.looks or (target.noun and not scene.nouns.find(target.noun.split()))
        for target in queries[0].targets
    )
    unknown = frozenset(token.text for token in placed.tokens if token.role == "word")
    return Reading(tuple(queries), unknown, len(question.split()), is_plain)


def _about_objects(question: str, placed: Placed, neediness: Callable[[str], float]) -> list[Query]:
    if placed.leads:  # the room is no part of the need
        question = " ".join(token.text for token in placed.tokens)
    order = as_order(placed.tokens) if any(not place.hint for place in placed.places) else None
    readings = _readings(question, order or placed.tokens, bool(order), neediness)
    return [with_places(query, placed.places) for query in readings]


def _readings(
    question: str, everything: list[Token], ordered: bool, neediness: Callable[[str], float]
) -> list[Query]:
    tokens = without_chatter(everything)
    kind = question_type(tokens)
    phrases = list(chunks(kind.rest))
    options = take_options(phrases, _thing) if kind.asked or kind.is_question else ()
    kind.asked |= {"exists"} if options else set()
    discourse = _read(phrases, kind.wants_thing or bool({"count", "distance"} & kind.asked))
    senses = tuple(Constraint(name) for name in SENSES if name in kind.asked)
    if kind.intent in ("exists", "direction"):
        _about_viewer(discourse, kind, placed=not senses)

    if kind.intent == "describe" and not discourse.targets and "room" in {t.role for t in tokens}:
        return [Query("find", (Description(several=True),))]
    dropped: list[str] = []
    targets = [node.frozen(dropped) for node in discourse.targets]
    first = next(iter(discourse.targets), None)
    gist = question if tokens == everything else " ".join(token.text for token in tokens)
    leaning = -1.0 if options else need_score(tokens, first, kind, lambda: neediness(gist))
    if ordered and first is not None and first.noun:
        leaning = min(leaning, ORDERED_LEANING)
    asks_whether = kind.intent == "exists" and first is not None and first.kind == "any"
    intent = kind.intent if asks_whether or kind.intent == "direction" else "find"
    need = Query(intent, (as_need(question, targets[:1]),), Standpoint(turned=discourse.turned))
    if first is None or (first.kind in ("pronoun", "room") and not first.links):
        return [need] * (leaning > -1)
    if kind.intent == "direction":
        targets = [with_purpose(question, tokens, targets[0]), *targets[1:]]
    query = Query(
        kind.intent,
        tuple(replace(target, constraints=target.constraints + senses[:1]) for target in targets),
        _standpoint(discourse, dropped),
        options,
        kind.test,
        "truth" in kind.asked,
        (*discourse.unused, *dropped),
    )
    return in_order(refined(query, first, kind), need, leaning)


def _about_the_past(question: str, tokens: list[Token], scene: SceneWords) -> Query | None:
    """None for "what can I do about a missing button?", and whatever else is not read whole."""
    asked = past_question(words_of(question))
    if asked is None or any(token.role == "wish" for token in tokens):
        return None
    placed = take_places(tokenize(asked.things, scene.nouns), scene)
    discourse = _read(list(chunks(placed.tokens)), asks_what=True)
    if discourse.unused and not any(node.listed for node in discourse.targets[:1]):
        return None
    dropped: list[str] = []
    targets = [node.frozen(dropped) for node in discourse.targets]
    if "pronoun" in {node.kind for node in discourse.targets}:  # "I lost my mug. Where was it?"
        named = (t.value for t in tokens if t.role == "noun")
        targets = [Description(noun) for noun in named][:1] or targets
    targets = [replace(t, several=t.several or t.is_anything) for t in targets]
    query = Query("find", tuple(targets), ignored=(*discourse.unused, *dropped), past=asked.past)
    return with_places(query, placed.places)


def _about_rooms(question: str, tokens: list[Token], scene: SceneWords) -> Query | None:
    asked = which_room(words_of(question), lambda words: _placed_thing(words, scene))
    return asked or room_itself(without_chatter(tokens), scene)


def _compare_counts(question: str, tokens: list[Token], scene: SceneWords) -> Query | None:
    """In "more chairs in the hall than in the kitchen" the second side counts chairs too."""
    if not (tally := split_comparison(without_chatter(tokens))):
        return None
    sides = [take_places(part, scene) for part in tally[1:]]
    one, other = (_thing(list(chunks(question_type(side.tokens).rest))) for side in sides)
    if not any(token.role == "noun" for token in sides[1].tokens):
        other = one if sides[1].places else None
    if one is None or other is None:
        return None
    query = Query("count", (one, other), count_test=tally[0])
    return with_places(query, (*sides[0].places[:1], *sides[1].places[:1]))


FORMS = (_about_the_past, _about_rooms, _compare_counts)


def _placed_thing(words: list[str], scene: SceneWords) -> Description | None:
    """What is left of a question about rooms. None if that is a need, or is not understood."""
    placed = take_places(tokenize(" ".join(words), scene.nouns), scene)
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
    discourse = Attacher(asks_what, any(isinstance(p, Token) and p.role == "or" for p in phrases))
    for phrase in phrases:
        discourse.read(phrase)
    return discourse.finish()


def _about_viewer(discourse: Discourse, kind: QuestionType, placed: bool) -> None:
    """ "Am I facing the door?" asks where the door is, and does not turn the asker to it."""
    for name, node in (("front", discourse.facing), ("near", discourse.at)):
        if node is not None and node in discourse.targets:
            discourse.at = discourse.facing = None
            if placed and kind.intent == "exists":
                node.links.append(Link(name, 0, [Node("viewer")]))


def _standpoint(discourse: Discourse, dropped: list[str]) -> Standpoint:
    at, facing = (
        node.frozen(dropped) if node and (node.noun or node.object_id is not None) else None
        for node in (discourse.at, discourse.facing)
    )
    return Standpoint(at, facing, discourse.turned)
