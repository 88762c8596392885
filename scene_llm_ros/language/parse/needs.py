"""Telling a need ("I spilled my tea") from a request by name ("bring me my tea")."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from scene_llm_ros.language.parse.question_type import QuestionType
from scene_llm_ros.language.parse.tree import Node
from scene_llm_ros.language.query import EXTREMES, SIDES, Description, Query
from scene_llm_ros.language.text.lexer import Token
from scene_llm_ros.language.text.lexicon import Nouns

MAX_NEED_CHARACTERS = 600
DESCRIBING = ("word", "noun", "color", "quality")
OF_A_THING = ("color", "size", "shape", "distance")  # intents that a need never has
LONGEST_NAME = 4  # tokens. A longer run of unknown words may hide a verb
WHERE = (*EXTREMES, *SIDES, "near")
# What the grammar adds to how much the text sounds like a need, which runs from about -1 to 1.
NO_NOUN_WEIGHT = 0.5  # no word names a thing
UNLISTED_WEIGHT = 0.15  # the word for the thing is not in the vocabulary
WISH_WEIGHT = 0.4  # "I need to", "something to", "where can I"
TROUBLE_WEIGHT = 0.35  # "I cannot", "too short"
UNKNOWN_WORD_WEIGHT = 0.1  # each word, up to three, that the grammar lacks
COMMAND_WEIGHT = -0.6  # "find the", "where is the", "this is a"
CONSTRAINT_WEIGHT = -0.25  # each thing said of it, up to three, that the search can check
MAX_SCORE_TO_TRY_NAME, MIN_SCORE_TO_TRY_NEED = (
    0.5,
    -0.25,
)  # within these, the other reading is tried too


def need_score(
    tokens: list[Token],
    target: Node | None,
    kind: QuestionType,
    nouns: Nouns,
    neediness: Callable[[], float],
) -> float:
    """Over 0 for a need. `neediness` runs a network, and is called only in doubt."""
    words = [token for token in tokens if token.role not in ("filler", "comma", "location")]
    roles = [token.role for token in words]
    named = target is not None and bool(target.noun or target.any_of)
    counts = kind.intent == "count" and (target is None or target.listed or not named)
    if counts or "id" in roles or {"visible", "reachable"} & kind.asked:
        return -1.0
    if target is not None and target.listed and _is_by_name(words, target, kind, nouns):
        return -1.0
    if [r for r in roles if r not in ("stop", "copula")] == ["opening", "article", "word"]:
        return MIN_SCORE_TO_TRY_NEED / 2  # "where is the spam?" is first of all a name
    unread, troubled = roles.count("word"), _reports_trouble(words)
    bodily = not named and "noun" not in roles and ("stance" in roles or "not" in roles)
    if not (unread or troubled or bodily or "wish" in roles or _has_wish(roles)):
        return -1.0
    score = (
        UNKNOWN_WORD_WEIGHT * min(unread, 3)
        + WISH_WEIGHT * _has_wish(roles)
        + TROUBLE_WEIGHT * troubled
    )
    if target is not None:
        checkable = [link for link in target.links if all(m.listed for m in link.landmarks)]
        score += CONSTRAINT_WEIGHT * min(len(checkable), 3)
    if target is None or not named:
        score += NO_NOUN_WEIGHT
    else:
        score += UNLISTED_WEIGHT * (not target.listed) + COMMAND_WEIGHT * _is_commanded(
            words, target
        )
        score += COMMAND_WEIGHT / 2 * (kind.intent == "exists" and target.listed)
    return score + neediness() if abs(score) < 1 else score


def _is_by_name(words: list[Token], target: Node, kind: QuestionType, nouns: Nouns) -> bool:
    """As are "is the bowl full?", and "the soup can by the sink", where "soup" only describes."""
    roles = [token.role for token in words]
    if _has_wish(roles):
        return False
    if kind.intent in OF_A_THING or (kind.asked == {"exists"} and target.article == "the"):
        return True
    head = next((n for n, t in enumerate(words) if t.role == "noun" and t.value == target.noun), 0)
    start = head
    while start and roles[start - 1] in DESCRIBING:
        start -= 1
    # With no article, "boil water" is a need, but "soup can" is named by what it holds.
    is_name = roles[:start] == ["article"] or (not start and nouns.is_a(target.noun, "container"))
    is_relative = roles[head + 1 : head + 3] == ["viewer", "word"]  # "the soup can I bought"
    is_all_read = "word" not in roles[head + 3 * is_relative :] and not _reports_trouble(words)
    return is_name and is_all_read and head - start < LONGEST_NAME


def in_order(by_name: Query, by_need: Query, score: float) -> list[Query]:
    """A close second reading is kept, to be tried if the first finds nothing."""
    if score > 0:
        return [by_need, by_name][: 1 + (score < MAX_SCORE_TO_TRY_NAME)]
    return [by_name, by_need][: 1 + (score > MIN_SCORE_TO_TRY_NEED)]


def _has_wish(roles: list[str]) -> bool:
    wish = any(first == "wish" and second != "command" for first, second in pairwise(roles))
    trios = zip(roles, roles[1:], [*roles[2:], ""], strict=False)
    # "Something to write with", but not "the object to my left".
    return wish or any(t[:2] == ("anything", "link") and t[2] != "article" for t in trios)


def _reports_trouble(words: list[Token]) -> bool:
    pairs = [(first.text, second.role) for first, second in pairwise(words)]
    unable = ("i", "not") in pairs or ("we", "not") in pairs or pairs[:1] == [("not", "command")]
    return unable or any(token.text == "too" for token in words)


def _is_commanded(words: list[Token], target: Node) -> bool:
    """Whether the words just before the target's phrase ask for it, or present it, by name."""
    head = next((n for n, token in enumerate(words) if token.value == target.noun), 0)
    if any(token.role == "wish" for token in words[:head]):
        return False
    for token in reversed(words[:head]):
        if token.role in ("command", "opening", "pronoun"):
            return token.value != "what" and not token.text.startswith(("i ", "we ", "it"))
        if token.role not in (
            "article",
            "all",
            "color",
            "quality",
            "most",
            "word",
            "noun",
            "copula",
        ):
            return False
    return False


def with_purpose(question: str, tokens: list[Token], target: Description) -> Description:
    """In "which way to get a book?", a bookshelf will do if no book has been seen."""
    purposeful = any(token.role in ("wish", "word", "command") for token in tokens)
    return replace(target, need=_need(question)) if purposeful and target.noun else target


def _need(question: str) -> str:
    return " ".join(question.split())[:MAX_NEED_CHARACTERS]


def as_need(question: str, targets: list[Description]) -> Description:
    """The whole text is the need. Where to look is kept, but not where the trouble is."""
    said = [constraint for target in targets for constraint in target.constraints]
    unnamed = bool(targets) and not targets[0].noun
    kept = [
        replace(constraint, hint=True)
        for constraint in said
        if constraint.name == "clock"
        or (constraint.name in WHERE and any(unnamed or m.viewer for m in constraint.landmarks))
    ]
    return Description(need=_need(question), constraints=tuple(kept))
