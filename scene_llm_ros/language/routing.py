"""Which reasoner answers a question. `Router.answer` is the whole rule."""

from dataclasses import replace
from functools import cached_property

from scene_llm_ros.errors import ModelError, SceneLlmError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.arbiter import UNREAD, Opinion, agree, confidence_needed, is_in_doubt
from scene_llm_ros.language.chat.reader import ChatReader
from scene_llm_ros.language.geometric import GeometricReasoner, Grounding
from scene_llm_ros.language.parse.places import with_places
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk.talker import Talker
from scene_llm_ros.language.tokens.reasoner import NeedsWholeScene, TokenReasoner
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import ModelSettings, ReasonerSettings


class Router:
    def __init__(self, indexer: Indexer, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._settings = settings
        self.geometric = GeometricReasoner(indexer)
        self.tokens = TokenReasoner(indexer, settings, models)
        self._talker = Talker(indexer, self._say)
        self._chat = ChatReader(settings)

    def answer(self, snapshot: Snapshot, request: Request) -> Answer:
        # A reasoner that is asked for by name answers.
        if request.reasoner == "chat":
            return self._by_chat(snapshot, request)
        grammar = self._by_grammar(snapshot, request)
        if request.reasoner == "geometric" or grammar.is_final:
            return grammar.answer
        if request.reasoner == "tokens":
            return self._by_tokens(snapshot, request, grammar)
        try:
            # For `auto`, descriptions, comparisons and plans are written by the token model.
            uses_tokens = self._settings.auto_uses_tokens
            if uses_tokens and (speech := self._talker.speak(snapshot, request, grammar)):
                return replace(speech.answer, reasoner="tokens")
        except SceneLlmError as error:
            return _warned(grammar.answer, f"Did without tokens. {error}")
        # A chat server, if there is one, reads the rest. Its schema has no past and no rooms.
        if self._settings.chat_url and not (grammar.query and grammar.query.is_of_past_or_rooms):
            return self._chat_or_grammar(snapshot, request, grammar)
        # Otherwise the grammar answers, unless it is in doubt and the token model is confident.
        return self._tokens_or_grammar(snapshot, request, grammar)

    def _tokens_or_grammar(
        self, snapshot: Snapshot, request: Request, grammar: Grounding
    ) -> Answer:
        own = grammar.answer
        if not (self._settings.auto_uses_tokens and is_in_doubt(grammar)):
            return own
        try:
            if not self.tokens.holds(snapshot):
                return own
            self._need_tokens()
            answer, pointing = self.tokens.answer(snapshot, request)
        except NeedsWholeScene:
            return own
        except SceneLlmError as error:
            return _warned(own, f"Did without tokens. {error}")
        opinion = pointing and Opinion.of(answer, pointing)
        if not opinion or opinion.confidence < confidence_needed(opinion, grammar):
            return own
        denial = [f"geometric differs: {own.answer}"] * (own.status is Status.NOT_FOUND)
        return _warned(replace(answer, reasoner="tokens"), *denial)

    def _chat_or_grammar(self, snapshot: Snapshot, request: Request, grammar: Grounding) -> Answer:
        own, chat = grammar.answer, self._by_chat(snapshot, request)
        if chat.status in UNREAD:
            own = self._tokens_or_grammar(snapshot, request, grammar)
            fallback = f"Fell back to {own.reasoner}. {chat.answer}"
            return replace(own, warnings=(fallback, *own.warnings))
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
            speech = self._talker.speak(snapshot, request, grammar)
            answer = speech.answer if speech else self.tokens.answer(snapshot, request)[0]
        except NeedsWholeScene as reason:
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
