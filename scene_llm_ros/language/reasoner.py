"""The one door to every reasoner: it checks the request, chooses one, and signs the answer."""

import time
from dataclasses import replace

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.geometric import GeometricReasoner
from scene_llm_ros.language.request import MAX_QUESTION_CHARACTERS, Request
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import REASONERS, ModelSettings


class Reasoner:
    def __init__(self, models: ModelSettings | None = None) -> None:
        self._geometric = GeometricReasoner(models or ModelSettings())

    def warm_up(self) -> None:
        """Load the models now, and not in the middle of the first question that needs them."""
        self._geometric.warm_up()

    def answer(self, snapshot: Snapshot, request: Request | str) -> Answer:
        """Whatever a user can cause comes back as a status, and is never raised."""
        started = time.perf_counter()
        request = Request(request) if isinstance(request, str) else request
        return replace(
            _refusal(snapshot, request) or self._attempt(snapshot, request),
            question=request.question[:MAX_QUESTION_CHARACTERS],
            frame_id=snapshot.frame_id,
            stamp_ns=snapshot.stamp_ns,
            revision=snapshot.revision,
            elapsed_s=time.perf_counter() - started,
        )

    def _attempt(self, snapshot: Snapshot, request: Request) -> Answer:
        try:
            answer = self._geometric.answer(snapshot, request)
        except SceneLlmError as error:
            answer = Answer(Status.FAILED, str(error))
        return replace(answer, reasoner="geometric")


def _refusal(snapshot: Snapshot, request: Request) -> Answer | None:
    if not request.question.strip():
        return Answer(Status.BAD_REQUEST, "The question is empty. Try 'where is the mug?'.")
    if len(request.question) > MAX_QUESTION_CHARACTERS:
        text = f"The question is over {MAX_QUESTION_CHARACTERS} characters long. Shorten it."
        return Answer(Status.BAD_REQUEST, text)
    if (request.reasoner or "auto") not in REASONERS:
        text = (
            f"There is no reasoner {request.reasoner[:40]!r}. Choose from {', '.join(REASONERS)}."
        )
        return Answer(Status.BAD_REQUEST, text)
    if not snapshot.started:
        text = "No frame has been mapped yet. If this lasts, the mapper's log says what it lacks."
        return Answer(Status.NOT_READY, text)
    return None
