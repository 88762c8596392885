"""What a conversation remembers between turns."""

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.navigation.approach import Pose


@dataclass(frozen=True)
class Frame:
    """A question with a gap where its subject was."""

    before: str = "find "
    after: str = ""

    def about(self, subject: str) -> str:
        return f"{self.before.rstrip()} {subject}{self.after}".strip()


@dataclass(frozen=True)
class Context:
    scene_id: str = ""
    question: str = ""
    """The last one, as it stood alone."""
    frame: Frame = Frame()
    """What is asked of whichever object is chosen next."""
    focus: tuple[int, ...] = ()
    """The last answer's objects. "It" is the first."""
    unfound: str = ""
    """If there were none, the words that "it" stands for."""
    candidates: tuple[int, ...] = ()
    """What "the second one" is chosen from, in the order in which they were listed."""
    chosen: tuple[int, ...] = ()
    """Those of the candidates that have had their turn, latest first."""
    kind: str = ""
    """The noun by which the candidates were asked for."""
    is_asking: bool = False
    """The last answer asked "which one?"."""
    asked_from: Pose | None = None
    """Where the asker was then, since "the left one" must not change as the robot drives on."""
    recent: tuple[int, ...] = ()
    """The objects that have been spoken of singly, latest first."""
    labels: tuple[tuple[int, str], ...] = ()
    """Of all these, as they were."""


@dataclass(frozen=True)
class Turn:
    answer: Answer
    context: Context
    """For the next turn."""
    standalone: str
    """The question that was answered, in words that need no context."""
