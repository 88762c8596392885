"""Telling a need ("I spilled my tea") from a request by name ("bring me my tea")."""

from dataclasses import replace

from scene_llm_ros.language.frame import Frame
from scene_llm_ros.language.lexer import Token
from scene_llm_ros.language.query import SIDES, Description
from scene_llm_ros.language.tree import Node

NAMING = ("noun", "id")
KEPT = ("closest", "farthest", "near", "clock", *SIDES)  # "on the desk" says where the trouble is
MAX_NEED_CHARACTERS = 600


def is_wish(tokens: list[Token], target: Node | None, frame: Frame) -> bool:
    intent = frame.intent
    if intent == "count" or {"visible", "reachable"} & frame.asked:
        return False
    words = [token for token in tokens if token.role not in ("filler", "comma")]
    roles = [token.role for token in words]
    named = target is not None and (
        target.listed or target.object_id is not None or bool(target.any_of)
    )
    if roles[:2] == ["pronoun", "copula"] and roles[2:3] == ["article"]:  # "this is a ..."
        return False
    if intent not in ("find", "where", "exists"):
        return (
            not named and "word" in roles and (target is None or not target.noun or "wish" in roles)
        )
    if target is None or not (named or target.noun):
        return "word" in roles or "wish" in roles or (target is None and "stance" in roles)
    head = next((n for n, t in enumerate(words) if _is_head(t, target)), len(words))
    lead = roles[:head]
    if "id" in roles or "look" in lead:
        return False
    if "wish" in lead:
        verb = roles[lead.index("wish") + 1]
        return verb not in ("command", "article", "noun")
    if "anything" in lead and "copula" not in lead[lead.index("anything") :]:
        return "word" in lead  # "something to open a bottle"
    if (
        intent != "find"
        or "command" in lead
        or ("command" in roles[head:] and _refers_back(roles, head))
    ):
        return False
    return _is_statement(roles, head, target)


def _is_head(token: Token, target: Node) -> bool:
    return token.role in (*NAMING, "word") and token.value == target.noun


def _refers_back(roles: list[str], head: int) -> bool:
    """ "There are two mugs. Take the left one." """
    rest = roles[roles.index("command", head) :]
    return "anything" not in rest


def _is_statement(roles: list[str], head: int, target: Node) -> bool:
    """Whether the text tells what has happened, and does not say which thing is meant."""
    if "viewer" in roles[:head] and "word" in roles[:head] and "if" not in roles[:head]:
        return True  # "I dropped a glass"
    if "wish" in roles[head:] or ("anything" in roles[head:] and "link" in roles[head:]):
        return not target.links or not target.listed or target.article == "my"
    said = [role for role in roles[head + 1 :] if role not in ("stop", "article", "not")]
    has_verb = "word" in said and (said[0] in ("copula", "word"))
    if not target.listed:
        return has_verb or "copula" in roles[:head] or "viewer" in roles[:head]
    presented = "copula" in roles[:head]  # "this is a chair"
    return has_verb and not presented and (target.article == "my" or not target.links)


def with_purpose(question: str, tokens: list[Token], target: Description) -> Description:
    """In "which way to get a book?", a bookshelf will do if no book has been seen."""
    purposeful = any(token.role in ("wish", "word", "command") for token in tokens)
    return replace(target, need=_need(question)) if purposeful and target.noun else target


def _need(question: str) -> str:
    return " ".join(question.split())[:MAX_NEED_CHARACTERS]


def as_need(question: str, targets: list[Description]) -> Description:
    """The whole text is the need. Where it says to look is kept, as a hint."""
    said = [constraint for target in targets for constraint in target.constraints]
    unnamed = bool(targets) and not targets[0].noun
    kept = [
        constraint
        for constraint in said
        if constraint.name in KEPT
        and (constraint.name == "clock" or any(unnamed or m.viewer for m in constraint.landmarks))
    ]
    return Description(need=_need(question), constraints=tuple(kept))
