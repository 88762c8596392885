"""From a question to a `Reading`: what is asked, of what, and from where.

Every question goes the same way. `lexer` makes tokens, and `places` joins those of a room phrase
into one. `question_type` takes the words that ask, `chunks` makes phrases of the rest, and
`attachment` joins the phrases into descriptions.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scene_llm_ros.language.parse.attachment import attach, first_thing
from scene_llm_ros.language.parse.chatter import without_chatter
from scene_llm_ros.language.parse.chunks import chunks
from scene_llm_ros.language.parse.count_comparisons import count_comparison
from scene_llm_ros.language.parse.discourse import Discourse
from scene_llm_ros.language.parse.named_rooms import about_named_room
from scene_llm_ros.language.parse.needs import as_need, in_order, need_score, with_purpose
from scene_llm_ros.language.parse.options import take_options, with_identity
from scene_llm_ros.language.parse.past_questions import past_phrases
from scene_llm_ros.language.parse.places import as_order, with_place_tokens, with_places
from scene_llm_ros.language.parse.question_type import QuestionType, question_type
from scene_llm_ros.language.parse.refinement import refined
from scene_llm_ros.language.parse.room_questions import room_phrases, room_query
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.parse.unread import unread_words
from scene_llm_ros.language.query import SENSES, Constraint, Description, Place, Query, Standpoint
from scene_llm_ros.language.text.lexer import Token, tokenize, words_in, words_of
from scene_llm_ros.language.text.lexicon import Nouns

ORDER_NEED_SCORE = -0.1  # an order in a room is for the thing that it names, or failing that a need
DIRECTION_NEED_SCORE = 0.4  # if nothing serves the need, the way to the thing that it names will do

Neediness = Callable[[str], float]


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


def parse(question: str, scene: SceneWords, neediness: Neediness) -> Reading:
    """The phrases for the past and for rooms are ordinary words elsewhere ("the new mug"), so the
    lexer gets them only if the question has their form. If it then makes no sense, it is read
    again without them."""
    words = words_of(question)
    for phrases in (*filter(None, [past_phrases(words), room_phrases(words)]), {}):
        lexed = tokenize(question, scene.nouns, phrases)
        tokens = with_place_tokens(lexed, scene)
        if phrases:
            queries = _of_past_or_rooms(tokens)
        elif query := about_named_room(without_chatter(lexed), scene) or count_comparison(tokens):
            queries = [query]
        else:
            queries = _of_objects(question, tokens, scene.nouns, neediness)
        if queries:
            break
    is_plain = len(queries) == 1 and not any(
        target.need or target.looks or (target.noun and not scene.nouns.find(target.noun.split()))
        for target in queries[0].targets
    )
    unknown = frozenset(token.text for token in tokens if token.role == "word")
    return Reading(tuple(queries), unknown, len(question.split()), is_plain)


def parse_situation(situation: str, nouns: Nouns) -> Standpoint:
    """Where "I am sitting on the sofa, facing the tv" puts the asker."""
    tokens = [Token("if", "", ""), *tokenize(situation, nouns)]
    return _standpoint(attach(chunks(tokens), asks_what=False), [])


def _of_past_or_rooms(tokens: list[Token]) -> list[Query]:
    """Empty for "what can I do about a missing button?", and whatever else is not read whole."""
    kind = question_type(tokens)
    discourse = attach(chunks(kind.rest), asks_what=kind.past is not None)
    dropped: list[str] = []
    targets = [node.to_description(dropped) for node in discourse.targets]
    if kind.of_rooms:
        target = replace([*targets, Description()][0], place=next(iter(discourse.places), None))
        return [room_query(kind.of_rooms, target, tokens)]
    unread = discourse.unused and not any(node.listed for node in discourse.targets[:1])
    if not kind.past or unread:
        return []
    if "pronoun" in {node.kind for node in discourse.targets}:  # "I lost my mug. Where was it?"
        targets = [Description(t.value) for t in tokens if t.role == "noun"][:1] or targets
    targets = [replace(t, several=t.several or t.is_anything) for t in targets]
    query = Query("find", tuple(targets), ignored=(*discourse.unused, *dropped), past=kind.past)
    return [with_places(query, discourse.places)]


def _of_objects(
    question: str, everything: list[Token], nouns: Nouns, neediness: Neediness
) -> list[Query]:
    """By name, by need, or both with the likelier first."""
    if any(token.value == "leading" for token in everything[:1] if token.place):
        question = " ".join(words_in(everything))  # the way to the room is no part of the need
    order = as_order(everything)
    tokens = without_chatter(order or everything)
    kind = question_type(tokens)
    phrases = list(chunks(kind.rest))
    options = take_options(phrases, first_thing) if kind.asked or kind.is_question else ()
    kind.asked |= {"exists"} if options else set()
    if kind.asked == {"exists"}:
        phrases = with_identity(phrases)
    discourse = attach(phrases, kind.wants_thing or "distance" in kind.asked, "count" in kind.asked)
    if discourse.is_statement and not kind.asked and "command" not in {t.role for t in tokens}:
        for link in discourse.targets[0].links:  # a statement describes, and may be mistaken
            link.hint = True
    senses = tuple(Constraint(name) for name in SENSES if name in kind.asked)
    if kind.intent in ("exists", "direction"):
        _about_viewer(discourse, kind, placed=not senses)
    if kind.intent == "describe" and not discourse.targets and "room" in {t.role for t in tokens}:
        return [with_places(Query("find", (Description(several=True),)), discourse.places)]

    dropped: list[str] = []
    targets = [node.to_description(dropped) for node in discourse.targets]
    first = next(iter(discourse.targets), None)
    request = question if tokens == (order or everything) else " ".join(words_in(tokens))
    score = -1.0 if options else need_score(tokens, first, kind, nouns, lambda: neediness(request))
    if order and first is not None and first.noun:
        score = min(score, ORDER_NEED_SCORE)
    if kind.intent == "direction" and first is not None and first.listed:
        score = min(score, DIRECTION_NEED_SCORE)
    asks_whether = kind.intent == "exists" and first is not None and first.kind == "any"
    intent = kind.intent if asks_whether or kind.intent == "direction" else "find"
    need = Query(intent, (as_need(question, targets[:1]),), Standpoint(turned=discourse.turned))
    if first is None or (first.kind in ("pronoun", "room") and not first.links):
        return [with_places(need, discourse.places)] * (score > -1)

    if kind.intent == "direction":
        targets = [with_purpose(question, tokens, targets[0]), *targets[1:]]
    unread = unread_words(kind, discourse) if kind.intent == "exists" or kind.test else []
    query = Query(
        kind.intent,
        tuple(replace(target, constraints=target.constraints + senses[:1]) for target in targets),
        _standpoint(discourse, dropped),
        options,
        kind.test,
        "truth" in kind.asked,
        tuple(dict.fromkeys([*discourse.unused, *dropped, *unread])),
    )
    readings = in_order(refined(query, first, kind), need, score)
    return [with_places(reading, discourse.places) for reading in readings]


def _about_viewer(discourse: Discourse, kind: QuestionType, placed: bool) -> None:
    """ "Am I facing the door?" asks where the door is, and does not turn the asker to it."""
    for name, node in (("front", discourse.facing), ("near", discourse.at)):
        if node is not None and node in discourse.targets:
            discourse.at = discourse.facing = None
            if placed and kind.intent == "exists":
                node.links.append(Link(name, 0, [Node("viewer")]))


def _standpoint(discourse: Discourse, dropped: list[str]) -> Standpoint:
    at, facing = (
        node.to_description(dropped) if node and (node.noun or node.object_id is not None) else None
        for node in (discourse.at, discourse.facing)
    )
    return Standpoint(at, facing, discourse.turned)
