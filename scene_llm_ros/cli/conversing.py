"""Asking a file or a robot, with the pictures that each answer rests on."""

from collections.abc import Callable
from typing import Protocol, cast

from scene_llm_ros.cli.sources import SceneFile, Source
from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.request import Request


class Robot(Protocol):
    def ask_with_views(self, request: Request) -> Answer: ...

    def conversation(self) -> Callable[[Request], Answer]: ...


def ask_with_views(source: Source, request: Request) -> Answer:
    if isinstance(source, SceneFile):
        return source.ask(request)
    return cast(Robot, source).ask_with_views(request)


def begin(source: Source) -> Callable[[Request], Answer]:
    """A new conversation, which is the caller's alone."""
    if not isinstance(source, SceneFile):
        return cast(Robot, source).conversation()
    from scene_llm_ros.language.dialogue.conversation import Conversation

    conversation = Conversation(source._reasoner)
    return lambda request: conversation.answer(source.snapshot(), request)
