"""What a yes-or-no question says that its query does not. A yes would seem to cover that too."""

from itertools import takewhile

from scene_llm_ros.language.parse.discourse import Discourse
from scene_llm_ros.language.parse.question_type import QuestionType
from scene_llm_ros.language.query import SENSES
from scene_llm_ros.language.text.lexer import Token

# These roles need something to follow them. At the end they say a state: "is the bottle standing?".
UNFINISHED = ("stance", "look", "command", "other", "article")
TRAILING = (*UNFINISHED, "filler", "stop", "comma", "relation")


def unread_words(kind: QuestionType, discourse: Discourse) -> list[str]:
    first = discourse.targets[0]
    unseen = (n for n in discourse.mentioned if n is not first and n.article == "a")
    looks = [word for node in unseen for word in node.words]  # "is it on a striped cloth?"
    action = _action(kind) if first.article != "a" and kind.asked.isdisjoint(SENSES) else []
    return [*action, *looks, *_state(kind.rest), *discourse.incomplete]


def _state(tokens: list[Token]) -> list[str]:
    tail = [*takewhile(lambda token: token.role in TRAILING, reversed(tokens))][::-1]
    return [token.text for token in tail if token.role in UNFINISHED or token.value == "state"]


def _action(kind: QuestionType) -> list[str]:
    """As in "can I use the laptop?" and "can the robot carry the couch?"."""
    roles = [token.role for token in kind.rest]
    opens = int(roles[:1] == ["viewer"])
    is_modal = "possible" in kind.asked or opens
    verbs = ("command", "stance") if "possible" in kind.asked else ("command",)
    return [
        token.text for token in kind.rest[opens : opens + 1] if is_modal and token.role in verbs
    ]
