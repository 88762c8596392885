"""What kind of question it is: the words that ask, apart from those that say of what."""

from dataclasses import dataclass, field, replace
from typing import Any, cast

from scene_llm_ros.language.lexer import Token
from scene_llm_ros.language.query import CountTest, Intent

AUXILIARIES = ("do", "does", "can", "could", "will", "would")
PROPERTIES = ("count", "color", "shape", "size", "distance", "direction", "describe", "where")
BARE_PROPERTIES = {"color": "color", "colour": "color", "size": "size", "shape": "shape"}
END = Token("stop", "", "")


@dataclass
class Frame:
    asked: set[str] = field(default_factory=set)
    """Keys of `opening` and `intent` in the grammar."""
    test: CountTest | None = None
    rest: list[Token] = field(default_factory=list)
    is_question: bool = False
    """It is one sentence, and ends in a question mark."""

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


def frame_of(tokens: list[Token]) -> Frame:
    stops = [token.text for token in tokens if token.role == "stop"]
    frame, opening, skip = Frame(is_question=set(stops) == {"?"}), True, False
    for index, (token, after) in enumerate(zip(tokens, [*tokens[1:], END], strict=False)):
        first = opening and not any(
            t.role in ("noun", "id") or t.text == "there" for t in frame.rest
        )
        follows_relation = any(t.role == "relation" for t in frame.rest[-1:])
        if skip:
            skip = False
        elif token.role == "test":
            skip = _read_test(frame, token, after)
        elif token.role == "intent":
            frame.asked |= set() if follows_relation and not first else {token.value}
        elif token.role == "opening" and (first or (opening and _asks(tokens, index))):
            frame.asked.add(token.value)
            if token.value in ("where", "which") and not first:  # it outweighs what came before
                frame.rest.append(replace(token, role="command"))
        elif token.value == "what" and follows_relation and after.role == "stop":  # "on what?"
            frame.asked = {"what"}
        elif token.role == "staying":
            _read_staying(frame, token)
        elif first and not frame.asked and _is_inverted(token, after):
            frame.asked.add("exists")
        elif token.role != "wish":
            frame.rest.append(replace(token, role="that") if token.role == "opening" else token)
        leading = token.role in ("filler", "command", "link", "relation")
        opening = token.role in ("stop", "comma") or (opening and leading)
    texts = [token.text for token in frame.rest if token.role != "stop"]
    if "what" in frame.asked and texts[-1:] in (["made of"], ["made from"]):
        frame.asked.add("material")
    if not frame.asked:
        frame.asked = _unspoken(frame)
    return frame


def _unspoken(frame: Frame) -> set[str]:
    """What is asked with no asking word: "any mugs?", "mug colour?", "the door is shut?"."""
    words = [token for token in frame.rest if token.role != "stop"]
    roles = [token.role for token in words]
    if roles[-2:] in (["noun", "filler"], ["id", "filler"]) and words[-1].text in BARE_PROPERTIES:
        return {BARE_PROPERTIES[words[-1].text]}
    if not frame.is_question or not words or {"command", "that", "comma"}.intersection(roles):
        return set()
    if words[0].text == "any":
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


def _read_test(frame: Frame, token: Token, after: Token) -> bool:
    """True if the test takes the next token as its number."""
    name: Any = token.value
    if name in ("parity", "odd", "even"):
        if "count" in frame.asked or after.value == "count":
            frame.test = CountTest(name)
        return False
    if after.role not in ("number", "one"):
        return False
    number = int(after.value or 1)
    frame.test = CountTest("more", number - 1) if name == "least" else CountTest(name, number)
    return True


def _read_staying(frame: Frame, token: Token) -> None:
    """ "Without moving" makes a question of what the asker can reach, or see."""
    if "possible" in frame.asked or ("count" in frame.asked and token.value == "visible"):
        frame.asked.add(token.value)
