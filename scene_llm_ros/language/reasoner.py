"""The one way in to every reasoner. `routing.py` chooses among them."""

import logging
import math
import time
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.paraphrase.paraphraser import Paraphraser
from scene_llm_ros.language.reply.approach import with_approach
from scene_llm_ros.language.reply.pending import nouns_in, with_caution
from scene_llm_ros.language.reply.pictures import with_views
from scene_llm_ros.language.request import MAX_QUESTION_CHARACTERS, Request
from scene_llm_ros.language.routing import Router
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.navigation.approach import Approacher
from scene_llm_ros.settings import REASONERS, ApproachSettings, ModelSettings, ReasonerSettings

log = logging.getLogger(__name__)


class Reasoner:
    def __init__(
        self,
        settings: ReasonerSettings | None = None,
        models: ModelSettings | None = None,
        approach: ApproachSettings | None = None,
    ) -> None:
        self._settings = settings or ReasonerSettings()
        models = models or ModelSettings()
        self._approacher = Approacher(approach or ApproachSettings())
        self._indexer = Indexer(self._settings, models)
        self._router = Router(self._indexer, self._settings, models)
        self.paraphraser = Paraphraser(self._indexer)

    @property
    def indexer(self) -> Indexer:
        """So that a conversation reads a scene with the same words, and the same index."""
        return self._indexer

    def warm_up(self) -> None:
        """Load the models now, and not in the middle of the first question that needs them."""
        self._router.geometric.warm_up()
        self.paraphraser.warm_up()
        if self._settings.auto_uses_tokens and (fault := self._router.tokens_fault):
            log.warning("Answering without the token model. %s", fault)

    def answer(self, snapshot: Snapshot, request: Request | str) -> Answer:
        """Whatever a user can cause comes back as a status, and is never raised."""
        started = time.perf_counter()
        request = Request(request) if isinstance(request, str) else request
        return replace(
            _refusal(snapshot, request) or self._answer(snapshot, request),
            question=request.question[:MAX_QUESTION_CHARACTERS],
            frame_id=snapshot.frame_id,
            stamp_ns=snapshot.stamp_ns,
            revision=snapshot.revision,
            elapsed_s=time.perf_counter() - started,
        )

    def nouns_in(self, snapshot: Snapshot, question: str) -> list[str]:
        """What a mapper should look for, to answer it."""
        return nouns_in(
            self._router.geometric.read(snapshot, question[:MAX_QUESTION_CHARACTERS]).best
        )

    def _answer(self, snapshot: Snapshot, request: Request) -> Answer:
        """Given names become IDs first, so that every reasoner knows them."""
        names = self._indexer.index_of(snapshot).given_names
        said, situation = map(names.as_ids, (request.question, request.situation))
        question = self.paraphraser.plain(said, snapshot)
        answer = self._router.answer(
            snapshot, replace(request, question=question, situation=situation)
        )
        if question != said:
            answer = replace(answer, explanation=f'Taken as: "{question}". {answer.explanation}')
        if snapshot.waiting_views:
            query = self._router.geometric.read(snapshot, question).best
            answer = with_caution(answer, query, snapshot.waiting_views)
        answer = with_views(names.polished(answer, question), snapshot)
        return with_approach(answer, snapshot, request, self._approacher)


def _refusal(snapshot: Snapshot, request: Request) -> Answer | None:
    if not request.question.strip():
        return Answer(Status.BAD_REQUEST, "The question is empty. Try 'where is the mug?'.")
    for name, text in (("question", request.question), ("situation", request.situation)):
        if len(text) > MAX_QUESTION_CHARACTERS:
            text = f"The {name} is over {MAX_QUESTION_CHARACTERS} characters long. Shorten it."
            return Answer(Status.BAD_REQUEST, text)
    for name, pose in (("viewpoint", request.viewpoint), ("robot's pose", request.robot)):
        if pose is not None and not all(map(math.isfinite, pose)):
            return Answer(Status.BAD_REQUEST, f"The {name} holds a number that is not finite.")
    if (request.reasoner or "auto") not in REASONERS:
        text = (
            f"There is no reasoner {request.reasoner[:40]!r}. Choose from {', '.join(REASONERS)}."
        )
        return Answer(Status.BAD_REQUEST, text)
    if not snapshot.started:
        text = "No frame has been mapped yet. If this lasts, the mapper's log says what it lacks."
        return Answer(Status.NOT_READY, text)
    return None
