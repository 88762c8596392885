"""Telling a need ("I spilled my tea") from a request by name ("bring me my tea")."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from scene_llm_ros.language.frame import Frame
from scene_llm_ros.language.lexer import Token
from scene_llm_ros.language.query import EXTREMES, Description, Query
from scene_llm_ros.language.tree import Node

MAX_NEED_CHARACTERS = 600
# What the grammar adds to how much the text sounds like a need, which runs from about -1 to 1.
UNNAMED = 0.5  # no word names a thing
UNLISTED = 0.15  # the word for the thing is not in the vocabulary
WISHED = 0.4  # "I need to", "something to", "where can I"
ORDERED = -0.5  # "find the", "where is the"
PLACED = -0.25  # each thing said of it, up to three, that the search can check
UNREAD = 0.1  # each word, up to three, that the grammar lacks
NEARLY_BY_NAME, NEARLY_A_NEED = 0.4, -0.1
DOUBT = -0.15  # a need is the bolder reading, as it never says that the named thing is absent


def wishfulness(
    tokens: list[Token], target: Node | None, frame: Frame, neediness: Callable[[], float]
) -> float:
    """Over 0 for a need. `neediness` runs a network, and is called only if the grammar is unsure."""
    roles = [token.role for token in tokens if token.role not in ("filler", "comma")]
    if frame.intent == "count" or "id" in roles or {"visible", "reachable"} & frame.asked:
        return -1.0
    named = target is not None and bool(target.noun or target.any_of)
    unread = roles.count("word")
    bodily = not named and "noun" not in roles and ("stance" in roles or "not" in roles)
    if not (unread or "wish" in roles or bodily):
        return -1.0
    leaning = DOUBT + UNREAD * min(unread, 3) + WISHED * _is_wished(roles)
    if target is not None:
        checkable = [link for link in target.links if all(m.listed for m in link.landmarks)]
        leaning += PLACED * min(len(checkable), 3)
    if target is None or not named:
        leaning += UNNAMED
    else:
        leaning += UNLISTED * (not target.listed) + ORDERED * _is_ordered(tokens, target)
    return leaning + neediness() if abs(leaning) < 1 else leaning


def in_order(by_name: Query, by_need: Query, leaning: float) -> list[Query]:
    """A close second reading is kept, to be tried if the first finds nothing."""
    if leaning > 0:
        return [by_need, by_name][: 1 + (leaning < NEARLY_BY_NAME)]
    return [by_name, by_need][: 1 + (leaning > NEARLY_A_NEED)]


def _is_wished(roles: list[str]) -> bool:
    pairs = list(pairwise(roles))
    wish = any(first == "wish" and second != "command" for first, second in pairs)
    return wish or ("anything", "link") in pairs


def _is_ordered(tokens: list[Token], target: Node) -> bool:
    """Whether the words just before the target's phrase ask for it by name."""
    head = next((n for n, token in enumerate(tokens) if token.value == target.noun), 0)
    for token in reversed(tokens[:head]):
        if token.role in ("command", "opening"):
            return token.value != "what" and not token.text.startswith(("i ", "we "))
        if token.role not in ("article", "color", "quality", "most", "word", "noun", "copula"):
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
        or (constraint.name != "with" and any(mark.viewer for mark in constraint.landmarks))
        or (unnamed and constraint.name in (*EXTREMES, "near") and constraint.landmarks)
    ]
    return Description(need=_need(question), constraints=tuple(kept))
