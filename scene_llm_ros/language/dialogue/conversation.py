"""One asker's conversation: words -> `resolve` -> move -> `Responder` -> answer and context."""

import math
import time
from dataclasses import replace

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.context import Context, Turn
from scene_llm_ros.language.dialogue.moves import Ask, Move, Say
from scene_llm_ros.language.dialogue.resolver import resolve
from scene_llm_ros.language.dialogue.responder import Responder
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.paraphrase.forms import Setting
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.request import MAX_QUESTION_CHARACTERS, Request
from scene_llm_ros.memory.snapshot import Snapshot

LONGEST_FOLLOW_UP = 300  # characters. A longer question says what it is about
REPLACED = Answer(
    Status.BAD_REQUEST,
    "The scene has been reset or replaced since we spoke of that. Ask for the thing by name.",
)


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
    started = time.perf_counter()
    if not _is_usable(snapshot, request):  # the reasoner says why
        turn = Turn(reasoner.answer(snapshot, request), context, request.question)
    else:
        try:
            turn = _turn(reasoner, snapshot, request, context)
        except SceneLlmError as error:
            turn = Turn(Answer(Status.FAILED, str(error)), context, request.question)
    answer = replace(
        turn.answer,
        question=request.question[:MAX_QUESTION_CHARACTERS],
        frame_id=snapshot.frame_id,
        stamp_ns=snapshot.stamp_ns,
        revision=snapshot.revision,
        elapsed_s=time.perf_counter() - started,
    )
    return replace(turn, answer=answer)


def _is_usable(snapshot: Snapshot, request: Request) -> bool:
    longest = max(len(request.question), len(request.situation))
    numbers = (*(request.viewpoint or ()), *(request.robot or ()))
    return (
        snapshot.started
        and bool(request.question.strip())
        and longest <= MAX_QUESTION_CHARACTERS
        and all(map(math.isfinite, numbers))
    )


def _turn(reasoner: Reasoner, snapshot: Snapshot, request: Request, context: Context) -> Turn:
    scene = Scene(reasoner.indexer, snapshot, request)
    said = scene.index.given_names.as_ids(request.question)
    move: Move = Ask(said)
    if len(said) <= LONGEST_FOLLOW_UP:
        said = reasoner.paraphraser.plain(said, snapshot, _setting(scene, context))
        seen_from = replace(request, viewpoint=context.asked_from or request.viewpoint)
        move = resolve(said, Scene(reasoner.indexer, snapshot, seen_from), context)
    if context.question and not _is_of(context, snapshot):
        if not isinstance(move, Ask) or move.question.count("<OBJ") > said.count("<OBJ"):
            return Turn(REPLACED, context, "")
        context = Context()
    if isinstance(move, Say):
        context = (
            replace(context, is_asking=False, asked_from=None) if move.drops_question else context
        )
        return Turn(move.answer, context, f"find the {move.sought or context.kind or 'object'}")
    return Responder(reasoner, scene).respond(move, context)


def _setting(scene: Scene, context: Context) -> Setting:
    if not context.question:
        return Setting()
    is_group = len(context.focus) > 1 and context.focus == context.candidates
    state = "asked" if context.is_asking else "several" if is_group else "one"
    return Setting(state, lambda noun: noun == context.kind and len(context.candidates) > 1)


def _is_of(context: Context, snapshot: Snapshot) -> bool:
    """An object list has no ID of its own, so another is known by what its IDs now name."""
    now = ((snapshot.entries.get(key), label) for key, label in context.labels)
    is_same = bool(snapshot.scene_id) or all(e is None or e.label == label for e, label in now)
    return is_same and context.scene_id == snapshot.scene_id
