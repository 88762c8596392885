"""The one door to every reasoner: it checks the request, chooses one, and signs the answer."""

import logging
import math
import time
from dataclasses import replace
from functools import cached_property

from scene_llm_ros.errors import ModelError, SceneLlmError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.approaching import with_approach
from scene_llm_ros.language.arbiter import UNREAD, Opinion, agree, overrules, wants_second_opinion
from scene_llm_ros.language.chat.reader import ChatReader
from scene_llm_ros.language.geometric import GeometricReasoner, Grounds
from scene_llm_ros.language.groundwork import Groundwork
from scene_llm_ros.language.pending import nouns_in, with_caution
from scene_llm_ros.language.request import MAX_QUESTION_CHARACTERS, Request
from scene_llm_ros.language.talk.talker import Talker
from scene_llm_ros.language.tokens.reasoner import NeedsWholeScene, TokenReasoner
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
        groundwork = self._groundwork = Groundwork(self._settings, models)
        self._geometric = GeometricReasoner(groundwork)
        self._tokens = TokenReasoner(groundwork, self._settings, models)
        self._talker = Talker(groundwork, self._say)
        self._chat = ChatReader(self._settings)

    def warm_up(self) -> None:
        """Load the models now, and not in the middle of the first question that needs them."""
        self._geometric.warm_up()
        if self._settings.auto_uses_tokens and self._tokens_fault:
            log.warning("Answering without the token model. %s", self._tokens_fault)

    @cached_property
    def _tokens_fault(self) -> str:
        """Kept, so that a robot with no network does not try the download at every question."""
        try:
            self._tokens.warm_up()
        except SceneLlmError as error:
            return str(error)
        return ""

    def _say(self, notes: str) -> str | None:
        if self._tokens_fault:
            raise ModelError(self._tokens_fault)
        return self._tokens.say(notes)

    def answer(self, snapshot: Snapshot, request: Request | str) -> Answer:
        """Whatever a user can cause comes back as a status, and is never raised."""
        started = time.perf_counter()
        request = Request(request) if isinstance(request, str) else request
        return replace(
            _refusal(snapshot, request) or self._whole(snapshot, request),
            question=request.question[:MAX_QUESTION_CHARACTERS],
            frame_id=snapshot.frame_id,
            stamp_ns=snapshot.stamp_ns,
            revision=snapshot.revision,
            elapsed_s=time.perf_counter() - started,
        )

    def nouns_in(self, snapshot: Snapshot, question: str) -> list[str]:
        """What a mapper should look for, to answer it."""
        return nouns_in(self._geometric.reading(snapshot, question[:MAX_QUESTION_CHARACTERS]))

    def _whole(self, snapshot: Snapshot, request: Request) -> Answer:
        names = self._groundwork.tables(snapshot).given_names
        question, situation = map(names.as_ids, (request.question, request.situation))
        answer = self._attempt(snapshot, replace(request, question=question, situation=situation))
        if snapshot.waiting_views:
            query = self._geometric.reading(snapshot, question)
            answer = with_caution(answer, query, snapshot.waiting_views)
        return with_approach(names.polished(answer, question), snapshot, request, self._approacher)

    def _attempt(self, snapshot: Snapshot, request: Request) -> Answer:
        if request.reasoner == "tokens":
            return self._by_tokens(snapshot, request)
        if request.reasoner == "chat":
            return self._by_chat(snapshot, request)
        grounds = self._by_grammar(snapshot, request)
        if request.reasoner == "geometric" or grounds.is_final:
            return grounds.answer
        if self._settings.auto_uses_tokens:
            try:
                if speech := self._talker.speak(snapshot, request, grounds):
                    return replace(speech.answer, reasoner="tokens")
            except SceneLlmError as error:
                own = grounds.answer
                return replace(own, warnings=(*own.warnings, f"Did without tokens. {error}"))
        # The chat model's schema cannot say the past, or rooms.
        beyond_chat = grounds.query is not None and (grounds.query.past or grounds.query.of_rooms)
        if self._settings.chat_url and not beyond_chat:
            return self._with_chat(grounds, snapshot, request)
        return self._with_tokens(grounds, snapshot, request)

    def _with_chat(self, grounds: Grounds, snapshot: Snapshot, request: Request) -> Answer:
        own, chat = grounds.answer, self._by_chat(snapshot, request)
        if chat.status in UNREAD:
            own = self._with_tokens(grounds, snapshot, request)
            fallback = f"Fell back to {own.reasoner}. {chat.answer}"
            return replace(own, warnings=(fallback, *own.warnings))
        if own.status in UNREAD or agree(chat, own):
            return chat
        # A model can follow the schema and still misread. The grammar knows when it has not.
        sure = not own.warnings and self._geometric.reads_plainly(snapshot, request.question)
        if chat.objects and not chat.warnings and not sure:
            return chat
        return replace(own, warnings=(*own.warnings, f"chat differs: {chat.answer}"))

    def _with_tokens(self, grounds: Grounds, snapshot: Snapshot, request: Request) -> Answer:
        """The geometric answer, unless the token model has a better one."""
        own = grounds.answer
        if not (self._settings.auto_uses_tokens and wants_second_opinion(grounds)):
            return own
        try:
            if not self._tokens.holds(snapshot):
                return own
            if self._tokens_fault:
                raise ModelError(self._tokens_fault)
            theirs, pointing = self._tokens.answer(snapshot, request)
        except NeedsWholeScene:
            return own
        except SceneLlmError as error:
            return replace(own, warnings=(*own.warnings, f"Did without tokens. {error}"))
        if pointing and overrules(Opinion.of(theirs, pointing), grounds):
            denial = [f"geometric differs: {own.answer}"] * (own.status is Status.NOT_FOUND)
            return replace(theirs, reasoner="tokens", warnings=(*theirs.warnings, *denial))
        return own

    def _by_grammar(self, snapshot: Snapshot, request: Request) -> Grounds:
        try:
            grounds = self._geometric.answer(snapshot, request)
        except SceneLlmError as error:
            grounds = Grounds(Answer(Status.FAILED, str(error)))
        return replace(grounds, answer=replace(grounds.answer, reasoner="geometric"))

    def _by_tokens(self, snapshot: Snapshot, request: Request) -> Answer:
        if (grounds := self._by_grammar(snapshot, request)).is_final:
            return grounds.answer
        try:
            speech = self._talker.speak(snapshot, request, grounds)
            answer = speech.answer if speech else self._tokens.answer(snapshot, request)[0]
        except NeedsWholeScene as reason:
            answer = grounds.answer
            return replace(answer, warnings=(f"Left to geometric. {reason}", *answer.warnings))
        except SceneLlmError as error:
            answer = Answer(Status.FAILED, str(error))
        return replace(answer, reasoner="tokens")

    def _by_chat(self, snapshot: Snapshot, request: Request) -> Answer:
        try:
            labels = sorted({entry.label for entry in snapshot.entries.values()})
            query = self._chat.read(request.question, request.situation, labels)
            query = self._geometric.placed(query, snapshot, request.question)
            answer = self._geometric.run(query, snapshot, request).answer
        except SceneLlmError as error:
            answer = Answer(Status.FAILED, str(error))
        return replace(answer, reasoner="chat")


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
