"""What a conversation remembers between turns."""

from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer


@dataclass(frozen=True)
class Context:
    scene_id: str = ""
    focus: tuple[int, ...] = ()


@dataclass(frozen=True)
class Turn:
    answer: Answer
    context: Context
    """For the next turn."""
    standalone: str
    """The question that was answered, in words that need no context."""
