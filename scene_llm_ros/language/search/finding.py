"""Searching a scene for every target of a query, from where the asker stands."""

from dataclasses import dataclass

from scene_llm_ros.language.parse.parser import parse_situation
from scene_llm_ros.language.query import Query
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.choosing import Choice, choose, nearest_first
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.memory.snapshot import Snapshot


@dataclass(frozen=True)
class Found:
    query: Query
    choices: list[Choice]
    """One for each target. A question about rooms or the past has none: its reply searches."""
    now: Search
    then: Search | None
    """Of the scene as it was, if the question is about the past or something is missing."""

    def scores(self) -> dict[int, float]:
        """Of the candidates for the first target, by ID, best first."""
        if not self.choices:
            return {}
        ranking, entries = self.choices[0].ranking, self.now.layout.entries
        return dict(
            zip((entries[r].id for r in ranking.rows), ranking.scores.tolist(), strict=True)
        )


def find(query: Query, indexer: Indexer, snapshot: Snapshot, request: Request) -> Found:
    index = indexer.index_of(snapshot)
    situation = request.situation.strip() if request.viewpoint is None else ""

    def search_of(earlier: bool) -> Search:
        search = indexer.search(snapshot, request.viewpoint, earlier)
        if situation and not search.stand(None, parse_situation(situation, index.nouns)):
            search.warnings.append("The situation names nothing here to stand at or to face.")
        if not search.stand(None, query.standpoint):
            search.warnings.append("What was to be faced, or stood at, has not been seen.")
        return search

    now = search_of(earlier=False)
    then = search_of(earlier=True) if query.past or index.lacks_something else None
    targets = () if query.is_of_past_or_rooms else query.targets
    choices = [choose(target, now, query.is_exact) for target in targets]
    if query.intent == "direction" and now.viewer:
        choices = [nearest_first(choice, now.viewer, now.layout) for choice in choices]
    return Found(query, choices, now, then)
