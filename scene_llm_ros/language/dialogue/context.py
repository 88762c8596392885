"""What a conversation remembers between turns."""

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.query import Description
from scene_llm_ros.navigation.approach import Pose

VERBS = (("is", "are"), ("does", "do"), ("was", "were"))


@dataclass(frozen=True)
class Frame:
    """A question with a gap where its subject was."""

    before: str = "find "
    after: str = ""

    def about(self, subject: str) -> str:
        """The verb before the gap agrees with it."""
        *start, verb = self.before.split() or [""]
        is_plural = "> and <" in subject
        forms = next((own for own in VERBS if verb in own and "<" in subject), (verb, verb))
        return f"{' '.join([*start, forms[is_plural]])} {subject}{self.after}".strip()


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
    measured_from: tuple[Description, ...] = ()
    """After "which is closest to the door?", "the farthest" is from the door too."""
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
