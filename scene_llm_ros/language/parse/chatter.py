"""Dropping the small talk around a request."""

from scene_llm_ros.language.text.lexer import Token

ASKING = ("opening", "intent", "command")
VIEWING = ("look", "enter", "backing", "stance", "turned", "mine")
DESCRIBING = ("color", "quality", "place", "most", "ordinal")
POLITE = ("would", "could", "can you", "will you", "might", "may")
OF_ONESELF = ("i", "my", "we", "our")


def without_chatter(tokens: list[Token]) -> list[Token]:
    """As in "My neck is bad today. Is the door behind me?". With no request, all is kept."""
    sentences: list[list[Token]] = [[]]
    for token in tokens:
        sentences[-1].append(token)
        sentences += [[]] * (token.role == "stop")
    sentences = [_without_courtesy(sentence) for sentence in sentences]
    tokens = [token for sentence in sentences for token in sentence]
    requests = [sentence for sentence in sentences if _asks(sentence)]
    named = set().union(*map(_names, requests))
    if not requests or not (named or any(t.role == "pronoun" for t in requests[-1])):
        return tokens
    kept = [
        s if s in requests or not _is_chatter(s, named) else [t for t in s if t.place]
        for s in sentences
    ]
    return [token for sentence in kept for token in sentence] if any(map(_names, kept)) else tokens


def _without_courtesy(sentence: list[Token]) -> list[Token]:
    """As in "would you be a dear and find the torch?"."""
    order = next((n for n, token in enumerate(sentence) if token.role == "command"), 0)
    lead = [token for token in sentence[:order] if not token.place]
    polite = bool(lead) and lead[0].text.startswith(POLITE) and not _names(lead)
    wishes = any(token.role in ("anything", "wish", *VIEWING) for token in lead)
    if not polite or wishes:
        return sentence
    return [token for index, token in enumerate(sentence) if index >= order or token.place]


def _names(sentence: list[Token]) -> set[str]:
    return {token.value.split()[-1] for token in sentence if token.role in ("noun", "id")}


def _asks(sentence: list[Token]) -> bool:
    roles = [token.role for token in sentence if token.role not in ("filler", "location")]
    clauses = [
        role for before, role in zip(["comma", *roles], roles, strict=False) if before == "comma"
    ]
    inverted = roles[:1] == ["copula"] and sentence[-1].text == "?" and bool(_names(sentence))
    return inverted or "intent" in roles or any(role in ASKING for role in clauses)


def _is_chatter(sentence: list[Token], asked_for: set[str]) -> bool:
    roles, names = {token.role for token in sentence}, _names(sentence)
    personal = any(token.text in OF_ONESELF for token in sentence)
    if "word" not in roles or names & asked_for or (names and roles.intersection(VIEWING)):
        return False
    if names:
        return personal and bool(asked_for)
    return personal or not (roles.intersection(DESCRIBING) or sentence[0].role == "pronoun")
