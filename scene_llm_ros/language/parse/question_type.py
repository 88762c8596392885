"""What kind of question it is: the words that ask, apart from those that say of what."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, cast

from scene_llm_ros.language.parse.past_questions import read_past
from scene_llm_ros.language.parse.room_questions import read_rooms
from scene_llm_ros.language.parse.tree import ASKED
from scene_llm_ros.language.query import CountTest, Intent, Past, RoomUnit
from scene_llm_ros.language.text.lexer import BARE_PROPERTIES, QUESTION_ROLES, Token, at

AUXILIARIES = ("do", "does", "can", "could", "will", "would")
PROPERTIES = (
    "count",
    "color",
    "shape",
    "size",
    "distance",
    "direction",
    "describe",
    "where",
    "kind",
)
END = Token("stop", "", "")


@dataclass
class QuestionType:
    asked: set[str] = field(default_factory=set)
    """Keys of `opening` and `intent` in the grammar."""
    test: CountTest | None = None
    rest: list[Token] = field(default_factory=list)
    is_question: bool = False
    """It is one sentence, and ends in a question mark."""
    past: Past | None = None
    of_rooms: RoomUnit = ""

    @property
    def intent(self) -> Intent:
        if self.test:
            return "count"
        if "material" in self.asked:
            return "exists"
        if "side" in self.asked:
            return "direction"
        if name := next((name for name in PROPERTIES if name in self.asked), None):
            return cast(Intent, name)
        return "exists" if self.asked and not self.wants_thing else "find"

    @property
    def wants_thing(self) -> bool:
        return bool({"what", "which"} & self.asked)


def question_type(tokens: list[Token]) -> QuestionType:
    roles = {token.role for token in tokens}
    if "unit" in roles:
        unit, rest = read_rooms(tokens) or ("", [])
        return QuestionType(rest=rest, of_rooms=unit)
    if roles.intersection(QUESTION_ROLES):
        past, rest = (None if "wish" in roles else read_past(tokens)) or (None, [])
        return QuestionType(rest=rest, past=past)
    kind = _of_present([token for token in tokens if not token.place])
    kind.rest[:0] = (token for token in tokens if token.place)
    return kind


def _of_present(tokens: list[Token]) -> QuestionType:
    stops = [token.text for token in tokens if token.role == "stop"]
    kind, opening, skip = QuestionType(is_question=set(stops) == {"?"}), True, False
    for index, (token, after) in enumerate(zip(tokens, [*tokens[1:], END], strict=False)):
        first = opening and not any(
            t.role in ("noun", "id") or t.text == "there" for t in kind.rest
        )
        follows_relation = any(t.role == "relation" or t.text == "of" for t in kind.rest[-1:])
        if skip:
            skip = False
        elif token.role == "test" and not kind.asked and follows_relation and not kind.is_question:
            continue  # "the table with at least four chairs" asks for a table
        elif token.role == "test":
            skip = _read_test(kind, token, after)
        elif follows_relation and _asks_of_landmark(token, after, first):
            kind.asked = {token.value}
            kind.rest.append(Token("article", ASKED, token.text))
        elif token.role == "intent":
            _read_intent(kind, token, of_landmark=follows_relation and not first)
        elif token.role == "opening" and (first or (opening and _asks(tokens, index))):
            kind.asked.add(token.value)
            if token.value in ("where", "which") and not first:  # it outweighs what came before
                kind.rest.append(replace(token, role="command"))
        elif token.value == "what" and follows_relation and after.role == "stop":  # "on what?"
            kind.asked = {"what"}
        elif token.role == "staying":
            _read_staying(kind, token)
        elif first and not kind.asked and _is_inverted(token, after):
            kind.asked.add("exists")
        elif token.role != "wish":
            kind.rest.append(replace(token, role="that") if token.role == "opening" else token)
        leading = token.role in ("filler", "command", "link", "relation")
        opening = token.role in ("stop", "comma") or (opening and leading)
    texts = [token.text for token in kind.rest if token.role != "stop"]
    if "what" in kind.asked and any(text.startswith("made ") for text in texts[-1:]):
        kind.asked.add("material")
    if "visible" in kind.asked and any(token.role == "glance" for token in tokens):
        kind.asked = kind.asked - {"visible"} | {"there"}  # what is on that side is then in view
    if "count" in kind.asked and texts[-2:] == ["in", "all"]:
        del kind.rest[max(n for n, token in enumerate(kind.rest) if token.text == "in") :]
    if kind.asked == {"what"}:
        kind.rest = _with_holder_last(kind.rest)
    if "distance" in kind.asked:
        kind.rest = _without_idle_it(kind.rest)
    if kind.asked <= {"what", "there"} and not any(token.role == "wish" for token in tokens):
        _read_bare_property(kind)
    if not kind.asked:
        kind.asked = _implied(kind)
    return kind


def _with_holder_last(tokens: list[Token]) -> list[Token]:
    """Read "what does the desk have on it?" as "what is on the desk?"."""
    said = [token for token in tokens if token.role not in ("filler", "stop")]
    if len(said) < 4 or said[0].role not in ("article", "id"):
        return tokens
    *holder, has, relation, pronoun = said
    is_had = has.value == "with" and relation.role == "relation" and pronoun.text == "it"
    return [relation, *holder] if is_had and has.text != "with" else tokens


def _without_idle_it(tokens: list[Token]) -> list[Token]:
    """In "how far is it from the bed to the door?" both ends are named."""
    for index, (token, after) in enumerate(pairwise(tokens)):
        has_end = any(later.value == "to" for later in tokens[index + 2 :])
        if token.text == "it" and (after.value == "between" or (after.value == "from" and has_end)):
            return [*tokens[:index], *tokens[index + 1 :]]
    return tokens


def _read_bare_property(kind: QuestionType) -> None:
    """It follows its owner: "mug colour?", "the desk's height", "what does the bed measure?"."""
    for index, (owner, token) in enumerate(pairwise(kind.rest), 1):
        is_last = all(t.role in ("stop", "comma", "filler") for t in kind.rest[index + 1 :])
        is_owned = owner.role in ("noun", "id") and token.text in BARE_PROPERTIES
        is_measure = at(kind.rest, index - 2).role == "relation"  # "the shelf at desk height"
        if is_last and is_owned and not is_measure:
            kind.asked = {BARE_PROPERTIES[token.text]}
            del kind.rest[index]
            return


def _implied(kind: QuestionType) -> set[str]:
    """What is asked with no asking word: "any mugs?", "the door is shut?"."""
    words = [token for token in kind.rest if token.role != "stop"]
    roles = [token.role for token in words]
    if not kind.is_question or not words or {"command", "that", "comma"}.intersection(roles):
        return set()
    if words[0].text == "any" or (words[0].text == "anything" and roles[1:2] == ["relation"]):
        return {"there"}
    claims = "copula" in roles or any(token.text.endswith("than") for token in words)
    terse = roles[0] in ("noun", "id") and not words[0].plural and {"relation", "place"} & {*roles}
    return {"exists"} if claims or terse else set()


def _is_inverted(token: Token, after: Token) -> bool:
    """A verb before its subject, as in "is the door open?", but not "can you find it?"."""
    orders = after.role in ("command", "not")
    return token.role == "copula" or (token.text in AUXILIARIES and not orders)


def _asks(tokens: list[Token], index: int) -> bool:
    """Whether the clause at `index` is a question, and no aside: "the corner, where it is dark"."""
    end = next((token.text for token in tokens[index:] if token.role == "stop"), "?")
    return end == "?" or tokens[index - 1].role == "stop"


def _asks_of_landmark(token: Token, after: Token, first: bool) -> bool:
    """As in "on which table is the mug?" and "the tv is above what colour table?"."""
    asks = token.text == "what" or (token.text == "which" and first)
    asks |= token.text.startswith("what") and token.value in ("color", "shape", "kind")
    return asks and after.role in ("noun", "anything", "color", "quality", "other")


def _read_intent(kind: QuestionType, token: Token, of_landmark: bool) -> None:
    """In "the box under the picture of the number of days" nothing is to be counted."""
    if token.value == "side" and any(t.role in ("noun", "id") for t in kind.rest):
        kind.asked.add("where")  # "the lamp is on which side of the bed?"
        kind.rest.append(Token("relation", "relative", token.text))
    elif not of_landmark or token.value == "direction":
        kind.asked.add(token.value)
        if kind.rest and kind.rest[-1].text == "in":  # "in what direction"
            kind.rest.pop()


def _read_test(kind: QuestionType, token: Token, after: Token) -> bool:
    """True if the test takes the next token as its number."""
    name: Any = token.value
    if name in ("parity", "odd", "even"):
        if "count" in kind.asked or after.value == "count":
            kind.test = CountTest(name)
        return False
    if after.role not in ("number", "one"):
        return False
    number = int(after.value or 1)
    kind.test = CountTest("more", number - 1) if name == "least" else CountTest(name, number)
    return True


def _read_staying(kind: QuestionType, token: Token) -> None:
    """ "Without moving" makes a question of what the asker can reach, or see."""
    if "possible" in kind.asked or ("count" in kind.asked and token.value == "visible"):
        kind.asked.add(token.value)
