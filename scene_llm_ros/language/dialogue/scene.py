"""The scene as a conversation consults it: the grammar's readings, and who fits a description."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.geometric import GeometricReasoner
from scene_llm_ros.language.query import Description, Query
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.text.sentences import in_series
from scene_llm_ros.memory.objects import PRESENT, SceneObject, id_token
from scene_llm_ros.memory.snapshot import Snapshot


class Scene:
    def __init__(self, indexer: Indexer, snapshot: Snapshot, request: Request) -> None:
        self.indexer, self.snapshot, self.request = indexer, snapshot, request
        self.index, self._geometric = indexer.index_of(snapshot), GeometricReasoner(indexer)
        self.vocabulary = self.index.layout.vocabulary
        self.pose = request.viewpoint or (None if request.situation else snapshot.viewpoint)
        """The asker's, unless it is unknown or is given only in words."""

    def entry(self, key: int) -> SceneObject:
        """With its room, which an object list may have left to be worked out."""
        return self.index.layout.source[self.snapshot.merged.get(key, key)]

    def known(self, ids: Iterable[int]) -> tuple[int, ...]:
        """The IDs that carry on after merges, each once, without those that are forgotten."""
        return tuple(dict.fromkeys(e.id for e in map(self.snapshot.get, ids) if e))

    def present(self, ids: Iterable[int]) -> tuple[int, ...]:
        return tuple(key for key in self.known(ids) if self.entry(key).state == PRESENT)

    def is_a(self, key: int, noun: str) -> bool:
        label = self.entry(key).label
        return noun in self.vocabulary.nouns_for(label) or noun == label.casefold()

    def read(self, question: str) -> Query | None:
        return self._geometric.read(self.snapshot, question).best

    def find(self, description: Description) -> Answer:
        """The likeliest, or those that are about as likely."""
        return self._run(Query("find", (description,)))

    def scores(self, description: Description) -> dict[int, float]:
        query = Query("find", (description,))
        return self._geometric.run(query, self.snapshot, replace(self.request, question="")).scores

    def all_that_are(self, description: Description) -> tuple[int, ...]:
        """Those of which everything in it is true."""
        return ids_of(self._run(Query("count", (replace(description, several=True),))))

    def _run(self, query: Query) -> Answer:
        return self._geometric.run(query, self.snapshot, replace(self.request, question="")).answer


def ids_of(answer: Answer) -> tuple[int, ...]:
    return tuple(own.id for own in answer.objects)


def tokens_of(ids: Iterable[int]) -> str:
    return in_series([id_token(key) for key in ids])


def one_of(ids: Sequence[int]) -> Description:
    return Description(any_of=tuple(Description(object_id=key) for key in ids))
