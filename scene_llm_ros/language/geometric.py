"""The `geometric` reasoner: names by label and meaning, relations by geometry."""

from dataclasses import dataclass, field, replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.groundwork import Groundwork
from scene_llm_ros.language.history import recall, with_what_is_gone
from scene_llm_ros.language.lexer import tokenize
from scene_llm_ros.language.parser import parse, parse_situation
from scene_llm_ros.language.places import take_places, with_places
from scene_llm_ros.language.query import Query, Standpoint
from scene_llm_ros.language.replies import reply
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.room_replies import room_reply
from scene_llm_ros.language.search import Search
from scene_llm_ros.language.tables import Tables
from scene_llm_ros.language.video.limits import NEEDS_DEPTH, cautions, is_beyond_pictures
from scene_llm_ros.language.wording import query_text
from scene_llm_ros.memory.snapshot import Snapshot


@dataclass(frozen=True)
class Grounds:
    """An answer, and what it rests on."""

    answer: Answer
    query: Query | None = None
    scores: dict[int, float] = field(default_factory=dict)
    """Of the candidates for the query's first target, by ID, best first."""
    strange: frozenset[str] = frozenset()
    """The question's words that no list has."""
    words: int = 0
    """How many the question has."""
    is_final: bool = False
    """No reasoner could do better."""


class GeometricReasoner:
    def __init__(self, groundwork: Groundwork) -> None:
        self._groundwork, self._tables = groundwork, groundwork.tables

    def warm_up(self) -> None:
        self._groundwork.warm_up()
        self._readings(Snapshot(), "warm up")

    def answer(self, snapshot: Snapshot, request: Request) -> Grounds:
        tables = self._tables(snapshot)
        tokens = take_places(tokenize(request.question, tables.nouns), tables.atlas).tokens
        strange = frozenset(token.text for token in tokens if token.role == "word")
        readings = self._readings(snapshot, request.question)
        if not readings:
            text = "The question names nothing to look for. Try 'where is the mug?'."
            return Grounds(Answer(Status.BAD_REQUEST, text), strange=strange)
        grounds = self.run(readings[0], snapshot, request)
        if grounds.answer.status is Status.NOT_FOUND and len(readings) > 1:
            second = self.run(readings[1], snapshot, request)
            grounds = second if second.answer.objects else grounds
        return replace(grounds, strange=strange, words=len(request.question.split()))

    def reads_plainly(self, snapshot: Snapshot, question: str) -> bool:
        """Whether it has one reading, of known words, that takes no knowledge of the world."""
        readings, nouns = self._readings(snapshot, question), self._tables(snapshot).nouns
        return len(readings) == 1 and not any(
            target.need or target.looks or (target.noun and not nouns.find(target.noun.split()))
            for target in readings[0].targets
        )

    def reading(self, snapshot: Snapshot, question: str) -> Query | None:
        return next(iter(self._readings(snapshot, question)), None)

    def _readings(self, snapshot: Snapshot, question: str) -> list[Query]:
        tables = self._tables(snapshot)
        return parse(question, tables.nouns, tables.atlas, self._groundwork.meanings.neediness)

    def placed(self, query: Query, snapshot: Snapshot, question: str) -> Query:
        """Another reader's query, with the room and the storey that the grammar finds."""
        own = [t.place for read in self._readings(snapshot, question)[:1] for t in read.targets]
        return with_places(query, tuple(filter(None, own)))

    def run(self, query: Query, snapshot: Snapshot, request: Request) -> Grounds:
        """Answer a query, whoever wrote it."""
        tables = self._tables(snapshot)
        if snapshot.is_video and is_beyond_pictures(query, request.question):
            return Grounds(NEEDS_DEPTH, query, is_final=True)
        search = self._search(tables, snapshot, query, request)
        if query.past:
            then = self._search(tables.earlier, snapshot, query, request)
            answer = recall(query, query.past, search, then)
            search.warnings = then.warnings
        else:
            answer = (room_reply if query.of_rooms else reply)(query, search)
            if tables.lacks_something:
                then = self._search(tables.earlier, snapshot, query, request)
                answer = with_what_is_gone(answer, query, search, then)
        named = [t.place for t in query.targets if t.place and t.place.room and not t.place.hint]
        rooms = tables.atlas.rooms
        if (
            named
            and len(rooms) == 1
            and not query.of_rooms
            and not tables.atlas.called(named[0].room)
        ):
            search.warnings.append(f"I know of one room only, and take it for the {named[0].room}.")
        if snapshot.is_video:
            search.warnings += cautions(query)
        if query.ignored:
            search.warnings.append(f"Words left out: {' '.join(query.ignored)}.")
        warnings = tuple(dict.fromkeys(search.warnings))
        answer = replace(answer, explanation=f"Read as: {query_text(query)}.", warnings=warnings)
        if query.past or query.of_rooms or not query.targets:
            return Grounds(answer, query)
        ranking = search.find(query.targets[0])  # which the search remembers
        ids = (tables.layout.entries[row].id for row in ranking.rows)
        return Grounds(answer, query, dict(zip(ids, ranking.scores.tolist(), strict=True)))

    def _search(self, tables: Tables, snapshot: Snapshot, query: Query, request: Request) -> Search:
        scene = replace(snapshot, entries=tables.layout.source)
        search = Search(scene, tables.atlas, tables.names, self._groundwork.embedder(snapshot))
        search.stand(request.viewpoint or snapshot.viewpoint, Standpoint())
        situation = request.situation.strip() if request.viewpoint is None else ""
        if situation and not search.stand(None, parse_situation(situation, tables.nouns)):
            search.warnings.append("The situation names nothing here to stand at or to face.")
        if not search.stand(None, query.standpoint):
            search.warnings.append("What was to be faced, or stood at, has not been seen.")
        return search
