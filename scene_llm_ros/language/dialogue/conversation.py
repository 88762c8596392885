"""One asker's conversation."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.dialogue.context import Context, Turn
from scene_llm_ros.language.dialogue.follow_ups import with_referent
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.request import Request
from scene_llm_ros.memory.snapshot import Snapshot


class Conversation:
    """It belongs to one asker. Any number of them can share a reasoner."""

    def __init__(self, reasoner: Reasoner) -> None:
        self._reasoner, self._context = reasoner, Context()

    def answer(self, snapshot: Snapshot, request: Request | str) -> Answer:
        """As `Reasoner.answer`, in the light of the turns before. The scene may have changed."""
        request = Request(request) if isinstance(request, str) else request
        turn = take_turn(self._reasoner, snapshot, request, self._context)
        self._context = turn.context
        return turn.answer


def take_turn(reasoner: Reasoner, snapshot: Snapshot, request: Request, context: Context) -> Turn:
    """It changes nothing, so a turn can be taken again when the mapper has seen more."""
    focus = context.focus if context.scene_id == snapshot.scene_id else ()
    question = with_referent(request.question, next(iter(focus), None))
    answer = reasoner.answer(snapshot, replace(request, question=question))
    focus = tuple(own.id for own in answer.objects) or focus
    return Turn(answer, Context(snapshot.scene_id, focus), question)
