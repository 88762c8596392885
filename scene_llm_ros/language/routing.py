"""Which reasoner answers a question. `Router.answer` and `_steps` are the whole rule."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from scene_llm_ros.errors import ModelError, SceneLlmError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.arbiter import UNREAD, Opinion, agree, is_in_doubt, prefers_tokens
from scene_llm_ros.language.chat.reader import ChatReader
from scene_llm_ros.language.geometric import GeometricReasoner, Grounding
from scene_llm_ros.language.parse.places import with_places
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk.talker import Talker
from scene_llm_ros.language.tokens.reasoner import BeyondTokens, TokenReasoner
from scene_llm_ros.language.vision.looker import Looker
from scene_llm_ros.language.vision.reasoner import VisionReasoner
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import ModelSettings, ReasonerSettings

Step = Callable[[Snapshot, Request, Grounding], Answer | None]


class ChatFailed(Exception):
    """The server gave no reading of the question."""


class Router:
    def __init__(self, indexer: Indexer, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._settings = settings
        self.geometric = GeometricReasoner(indexer)
        self.tokens = TokenReasoner(indexer, settings, models)
        self._talker = Talker(indexer, self._say)
        self._chat = ChatReader(settings)
        self.looker = Looker(settings, models)
        self._vision = VisionReasoner(indexer, self.geometric, self.looker)

    def answer(self, snapshot: Snapshot, request: Request) -> Answer:
        if request.reasoner == "chat":
            return self._by_chat(snapshot, request)
        grammar = self._by_grammar(snapshot, request)
        if request.reasoner == "geometric" or grammar.is_final:
            return grammar.answer
        before, after = list[str](), list[str]()
        answer = grammar.answer
        for name, step in self._steps(request):
            try:
                if decided := step(snapshot, request, grammar):
                    answer = decided
                    break
            except ChatFailed as error:
                before.append(str(error))
            except SceneLlmError as error:  # a model that cannot be loaded costs only a warning
                after.append(f"Did without {name}. {error}")
        fallbacks = (f"Fell back to {answer.reasoner}. {cause}" for cause in before)
        return replace(answer, warnings=(*fallbacks, *answer.warnings, *dict.fromkeys(after)))

    def _steps(self, request: Request) -> Iterator[tuple[str, Step]]:
        """In order. The first that gives an answer decides, and otherwise the grammar does."""
        settings = self._settings
        if settings.vision_model:  # looks, printed text and state
            yield "vision", self._vision.answer
        if request.reasoner == "tokens":
            yield "tokens", self._by_tokens
        if settings.auto_uses_tokens:  # descriptions, comparisons and plans
            yield "tokens", self._by_talk
        if settings.chat_url:  # anything but rooms and the past, which its schema lacks
            yield "chat", self._chat_or_grammar
        if settings.auto_uses_tokens:  # if the grammar is in doubt, and this one is not
            yield "tokens", self._second_opinion

    def _by_talk(self, snapshot: Snapshot, request: Request, grammar: Grounding) -> Answer | None:
        if not (speech := self._talker.speak(snapshot, request, grammar)):
            return None
        answer = replace(speech.answer, reasoner="tokens")
        try:
            is_seen = speech.notes.topic == "object" and self._settings.vision_model
            return self._vision.described(answer, snapshot) if is_seen else answer
        except SceneLlmError as error:
            return _warned(answer, f"Did without vision. {error}")

    def _second_opinion(
        self, snapshot: Snapshot, request: Request, grammar: Grounding
    ) -> Answer | None:
        if not (is_in_doubt(grammar) and self.tokens.points):
            return None
        self._need_tokens()
        try:
            answer, pointing = self.tokens.answer(snapshot, request, one_page=True)
        except BeyondTokens:
            return None
        opinion, own = pointing and Opinion.of(answer, pointing), grammar.answer
        if not opinion or not prefers_tokens(opinion, grammar):
            return None
        denial = [f"geometric differs: {own.answer}"] * (own.status is Status.NOT_FOUND)
        return _warned(replace(answer, reasoner="tokens"), *denial)

    def _chat_or_grammar(
        self, snapshot: Snapshot, request: Request, grammar: Grounding
    ) -> Answer | None:
        if grammar.query and grammar.query.is_of_past_or_rooms:
            return None
        own, chat = grammar.answer, self._by_chat(snapshot, request)
        if chat.status in UNREAD:
            raise ChatFailed(chat.answer)
        if own.status in UNREAD or agree(chat, own):
            return chat
        # A model can follow the schema and still misread, so a plain reading stands against it.
        is_sure = grammar.reading.is_plain and not own.warnings
        if chat.objects and not chat.warnings and not is_sure:
            return chat
        return _warned(own, f"chat differs: {chat.answer}")

    def _by_grammar(self, snapshot: Snapshot, request: Request) -> Grounding:
        try:
            grounding = self.geometric.answer(snapshot, request)
        except SceneLlmError as error:
            grounding = Grounding(Answer(Status.FAILED, str(error)))
        return replace(grounding, answer=replace(grounding.answer, reasoner="geometric"))

    def _by_tokens(self, snapshot: Snapshot, request: Request, grammar: Grounding) -> Answer:
        try:
            answer = (
                self._by_talk(snapshot, request, grammar)
                or self.tokens.answer(snapshot, request)[0]
            )
        except BeyondTokens as reason:
            answer = grammar.answer
            return replace(answer, warnings=(f"Left to geometric. {reason}", *answer.warnings))
        except SceneLlmError as error:
            answer = Answer(Status.FAILED, str(error))
        return replace(answer, reasoner="tokens")

    def _by_chat(self, snapshot: Snapshot, request: Request) -> Answer:
        try:
            labels = sorted({entry.label for entry in snapshot.entries.values()})
            query = self._chat.read(request.question, request.situation, labels)
            query = with_places(query, self.geometric.read(snapshot, request.question).places)
            answer = self.geometric.run(query, snapshot, request).answer
        except SceneLlmError as error:
            answer = Answer(Status.FAILED, str(error))
        return replace(answer, reasoner="chat")

    @cached_property
    def tokens_fault(self) -> str:
        """Kept, so that a robot with no network does not try the download at every question."""
        try:
            self.tokens.warm_up()
        except SceneLlmError as error:
            return str(error)
        return ""

    def _need_tokens(self) -> None:
        if self.tokens_fault:
            raise ModelError(self.tokens_fault)

    def _say(self, notes: str) -> str | None:
        self._need_tokens()
        return self.tokens.say(notes)


def _warned(answer: Answer, *warnings: str) -> Answer:
    return replace(answer, warnings=(*answer.warnings, *warnings))
