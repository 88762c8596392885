"""Taking the objects, rooms, colours and numbers out of an utterance, to leave its wording."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from scene_llm_ros.language.paraphrase.mentions import MENTIONS, Mention, is_plural, with_mentions
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.text.lexer import NO_TOKEN, Token, at, spans, tokenize
from scene_llm_ros.vocabulary.words import load_words

STAND_INS = {
    "thing": "the mug",
    "things": "the mugs",
    "location": "kitchen",
    "color": "red",
    "side": "left",
    "number": "2",
}
MEANINGFUL = (
    *("quality", "most", "place", "other", "or", "test", "hour", "empty", "without", "pattern"),
    *("noun", "glance", "turned", "backing"),
)
"""The roles of words that a paraphrase cannot lose unnoticed."""
ASKED_APART = ("where", "direction", "side", "shape", "material", "visible", "reachable")
MEASURED = ("count", "color", "size", "distance")
RELATED = (*MENTIONS, "location", "viewer", "pronoun", "side")
MARKS = ("", "stop", "comma")


@dataclass(frozen=True)
class Masked:
    wording: str
    """With stand-ins, and no punctuation."""
    terms: tuple[str, ...]
    """The grammar's meaning for each phrase of it."""
    mentions: tuple[Mention, ...]
    slots: tuple[tuple[str, str], ...]
    """Each location, color, side and number, with its value."""
    content: frozenset[str]
    """What else it says that bears on the answer."""
    doubtful: frozenset[str]
    """What may do so, such as an unknown word where a name or an adjective would stand."""
    qualifiers: frozenset[str]
    """Unknown words that may say which object, or which part: "with arms", "the mug's rim"."""
    referent: str
    """Its words for what was spoken of before: "it", "those mugs"."""
    refers_to_many: bool
    unknown: frozenset[str]
    names: frozenset[str]
    """Those of the unknown words that might name something: "where is grandma?"."""


def masked(
    text: str,
    scene: SceneWords,
    is_wording: Callable[[str], bool],
    refers_back: Callable[[Token, Token], bool] = lambda *_: False,
) -> Masked:
    """A noun that `is_wording` names no object, as in "the last on the list". One that, with the
    token before it, `refers_back` is as good as "one"."""
    lists, referent = load_words("paraphrases"), ""
    tokens = [t for t in tokenize(text, scene.nouns) if t.text not in lists["hesitations"]]
    tokens = _without_verbs(_with_rooms(tokens, scene), scene)
    for index, token in enumerate(tokens):
        if token.role == "noun" and refers_back(before := at(tokens, index - 1), token):
            referent = f"{before.text if is_pointing(before) else 'the'} {token.text}"
            tokens[index] = Token("one", "", "ones" if is_plural(token) else "one")
    tokens, mentions = with_mentions(tokens, is_wording)
    tokens = [_as_slot(tokens, index) for index in range(len(tokens))]
    said = [token for token in tokens if token.role not in MARKS]
    words = " ".join(STAND_INS.get(token.role, token.text) for token in said).split()
    # In "measure this angle", the pointing word has a noun of its own.
    free = [
        t
        for t, after in pairwise([*said, NO_TOKEN])
        if not (is_pointing(t) and after.role == "word")
    ]
    has_pronoun = any(word in lists["pronouns"] for token in free for word in token.text.split())
    return Masked(
        " ".join(words),
        tuple(t.role if t.role in STAND_INS else f"{t.role} {t.value or t.text}" for t in said),
        tuple(mentions),
        tuple((t.role, t.value) for t in said if t.role in STAND_INS and t.role not in MENTIONS),
        frozenset(_content(tokens)),
        frozenset(_doubtful(tokens)),
        frozenset(_qualifiers(tokens)),
        referent or "it" * has_pronoun,
        any(word in lists["plural_pronouns"] for word in words),
        frozenset(token.text for token in said if token.role == "word"),
        frozenset(_names(tokens)),
    )


def is_pointing(token: Token) -> bool:
    return token.text in load_words("paraphrases")["pointing"]


def _with_rooms(tokens: list[Token], scene: SceneWords) -> list[Token]:
    for start, end, _ in reversed(list(spans(tokens, scene.room_phrases, plurals=True))):
        text = " ".join(token.text for token in tokens[start:end])
        if tokens[start].role in ("room", "word", "noun"):
            tokens[start:end] = [Token("location", text, text)]
    return tokens


def _without_verbs(tokens: list[Token], scene: SceneWords) -> list[Token]:
    """In "switch to the sofa", a noun with no article that the scene lacks is no noun."""
    for index, token in enumerate(tokens):
        is_bare = at(tokens, index - 1).role in (*MARKS, "link", "wish", "viewer", "filler")
        ahead = [own.role for own in tokens[index + 1 : index + 3]]
        leads_on = "article" in ahead and "relation" not in ahead
        is_verb = token.role == "noun" and is_bare and leads_on and not token.plural
        if is_verb and not scene.has(token.value):
            tokens[index] = replace(token, role="word")
    return tokens


def _as_slot(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.role == "number" and before.text == "the" and after.role in (*MARKS, "link"):
        return Token("pronoun", "", "them")  # "the larger of the two"
    if token.value in ("from", "between") and after.text in ("them", "these", "those"):
        return Token("link", "of", token.text)
    if token.role == "ordinal":
        return replace(token, role="number")
    if token.role == "one" and before.text in load_words("dialogue")["roles"]["numbered"]:
        return Token("number", "1", token.text)
    if token.role not in ("place", "most") or token.value not in ("left", "right"):
        return token
    is_alone = before.role in MARKS and after.role in MARKS and after.text != "?"
    is_side = before.role in ("article", "relation", "link", "command") or after.role == "one"
    if token.role == "most" or is_side or is_alone or after.role == "part":
        return replace(token, role="side")
    return Token("place", f"{before.text} {token.text}", token.text)  # "is right", "I left"


def _content(tokens: list[Token]) -> Iterator[str]:
    many = load_words("paraphrases")["plural_pronouns"]
    last = max((n for n, token in enumerate(tokens) if token.role in MENTIONS), default=0)
    for index, token in enumerate(tokens):
        ahead = [own.role for own in tokens[index + 1 : index + 4] if own.role != "article"]
        is_verb = token.value == "with" and token.text != "with"
        is_joint = (token.role == "relation" and not is_verb) or token.value == "from"
        if token.role == "or":
            yield f"or {at(tokens, index + 1).text}"
        elif token.role in MEANINGFUL or token.text in load_words("paraphrases")["meaningful"]:
            yield f"{token.role.replace('most', 'quality')} {token.value or token.text}"
        elif token.role in ("opening", "intent") and token.value in ASKED_APART:
            yield f"asks {token.value} {token.text.split()[0]}"
        elif token.role == "intent" and token.value in MEASURED:
            yield f"asks {token.value}"
        elif token.value == "of" and at(tokens, index + 1).text in many and index < last:
            yield "of them"
        elif token.role in MENTIONS and token.value == "a":
            yield "indefinite"
        elif is_joint and ahead and ahead[0] in RELATED:
            yield f"{token.value} {ahead[0].removesuffix('s')}"
        elif token.role == "not" and (
            denied := [r for r in ahead if r in (*STAND_INS, *MEANINGFUL)]
        ):
            yield f"not {denied[0]}"


def _doubtful(tokens: list[Token]) -> Iterator[str]:
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_naming = before.role in ("article", "quality", "most", "color", *MENTIONS)
        is_word = token.role == "word" and (is_naming or after.role in ("one", *MENTIONS))
        if is_word or (token.role == "relation" and after.role not in MARKS):
            yield f"word {token.value}"
        elif token.role == "intent":
            yield f"intent {token.value}"


def _qualifiers(tokens: list[Token]) -> Iterator[str]:
    for index, token in enumerate(tokens):
        earlier, before = at(tokens, index - 2), at(tokens, index - 1)
        is_joined = before.role in ("copula", "that") or before.value == "with"
        follows = before.role in MENTIONS or (is_joined and earlier.role in (*MENTIONS, "that"))
        if token.role == "word" and follows:
            yield token.text


def _names(tokens: list[Token]) -> Iterator[str]:
    for index, token in enumerate(tokens):
        is_verb = bool({"viewer", "wish"} & {t.role for t in tokens[max(index - 1, 0) : index + 2]})
        if token.role in ("word", "noun") and not is_verb and at(tokens, index + 1).value != "of":
            yield token.text
