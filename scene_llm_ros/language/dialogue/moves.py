"""What an utterance comes to, once its context has been put in."""

from dataclasses import dataclass, field
from typing import Literal

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.dialogue.context import Frame
from scene_llm_ros.language.dialogue.selection import Selector

Tally = Literal["", "which", "count", "any", "all"]


@dataclass(frozen=True)
class Ask:
    """A question that stands alone."""

    question: str
    about: tuple[int, ...] = ()
    """The objects of earlier turns that were put into it."""
    besides: int | None = None
    """What "else" leaves out."""
    warning: str = ""
    is_reply: bool = False
    """If it finds some of the candidates, it has said which one is meant."""


@dataclass(frozen=True)
class Pick:
    """Some of the candidates, to be asked about."""

    ids: tuple[int, ...]
    candidates: tuple[int, ...]
    frame: Frame
    selector: Selector = field(default_factory=Selector)
    """What chose them. Its words about looks have yet to be applied."""
    tally: Tally = ""
    """What is asked of the candidates as a whole, in place of the frame."""


@dataclass(frozen=True)
class Say:
    """A reply that needs no reasoner."""

    answer: Answer
    drops_question: bool = False
    sought: str = ""
    """The noun of what is lacking, if that is not the candidates' own."""


Move = Ask | Pick | Say
