"""What an utterance comes to, once its context has been put in."""

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.dialogue.context import Frame


@dataclass(frozen=True)
class Ask:
    """A question that stands alone."""

    question: str
    about: tuple[int, ...] = ()
    """The objects of earlier turns that were put into it."""
    warning: str = ""


@dataclass(frozen=True)
class Pick:
    """Some of the candidates, to be asked about."""

    ids: tuple[int, ...]
    candidates: tuple[int, ...]
    frame: Frame
    several: bool = False
    """If not, and there is more than one, the asker must say which."""
    looks: str = ""
    """Words that have yet to narrow them, by their pictures."""
    tally: str = ""
    """`count`, `any` or `all`, if that is what is asked of the candidates."""


@dataclass(frozen=True)
class Say:
    """A reply that needs no reasoner."""

    answer: Answer
    drops_question: bool = False


Move = Ask | Pick | Say
