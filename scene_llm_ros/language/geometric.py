"""The `geometric` reasoner: text -> `parse` -> Query -> `find` -> Found -> `reply` -> Answer."""

from dataclasses import dataclass, field, replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.parse.parser import Reading, parse
from scene_llm_ros.language.query import Query
from scene_llm_ros.language.reply.replies import reply
from scene_llm_ros.language.reply.video_limits import NEEDS_DEPTH, is_beyond_pictures
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.finding import find
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.memory.snapshot import Snapshot

NAMES_NOTHING = Answer(
    Status.BAD_REQUEST, "The question names nothing to look for. Try 'where is the mug?'."
)


@dataclass(frozen=True)
class Grounding:
    """An answer, and what it rests on."""

    answer: Answer
    query: Query | None = None
    scores: dict[int, float] = field(default_factory=dict)
    """Of the candidates for the query's first target, by ID, best first."""
    reading: Reading = field(default_factory=Reading)
    is_final: bool = False
    """No reasoner could do better."""


class GeometricReasoner:
    def __init__(self, indexer: Indexer) -> None:
        self._indexer = indexer

    def answer(self, snapshot: Snapshot, request: Request) -> Grounding:
        """A second reading of the question is tried if the first finds nothing."""
        reading = self.read(snapshot, request.question)
        if not reading.queries:
            return Grounding(NAMES_NOTHING, reading=reading)
        grounding = self.run(reading.queries[0], snapshot, request)
        if grounding.answer.status is Status.NOT_FOUND and len(reading.queries) > 1:
            second = self.run(reading.queries[1], snapshot, request)
            grounding = second if second.answer.objects else grounding
        return replace(grounding, reading=reading)

    def read(self, snapshot: Snapshot, question: str) -> Reading:
        words = self._indexer.index_of(snapshot).words
        return parse(question, words, self._indexer.meanings.neediness)

    def run(self, query: Query, snapshot: Snapshot, request: Request) -> Grounding:
        """Answer a query, whether the parser or a chat model wrote it."""
        if snapshot.is_video and is_beyond_pictures(query, request.question):
            return Grounding(NEEDS_DEPTH, query, is_final=True)
        found = find(query, self._indexer, snapshot, request)
        return Grounding(reply(found), query, found.scores())

    def warm_up(self) -> None:
        self._indexer.warm_up()
        self.read(Snapshot(), "warm up")
