"""Checking a claim about an object against the map."""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.language.query import VIEWER, Constraint, Description
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.appearance import basic_color, color_fit
from scene_llm_ros.language.talk.notes import name_of
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import singular_phrase

HOLDS = 0.5
PLACES = {"on": "on", "in": "in", "under": "under", "above": "above", "next to": "near"}
"""Each claim, and the relation that measures it."""
CLAIMS = {relation: claim for claim, relation in PLACES.items()}
# Each claim's measure in the search, and the place that it gives in falling order.
RANKS = {
    "largest": ("large", 0),
    "smallest": ("small", 0),
    "tallest": ("tall", 0),
    "shortest": ("short", 0),
    "longest": ("long", 0),
    "highest": ("top", 0),
    "lowest": ("bottom", 0),
    "lightest": ("light", 0),
    "darkest": ("dark", 0),
    "farthest from": ("distance", 0),
    "closest to": ("distance", -1),
    "second closest to": ("distance", -2),
    "third closest to": ("distance", -3),
}


class FactChecker:
    def __init__(self, search: Search) -> None:
        self.search, self.layout = search, search.layout

    def rows(self, entries: Sequence[SceneObject]) -> np.ndarray:
        return np.array([self.layout.row_of[entry.id] for entry in entries], int)

    def is_called(self, entry: SceneObject, noun: str) -> bool:
        names = entry.label, name_of(entry), *entry.aliases
        noun = singular_phrase(noun)
        return noun in map(singular_phrase, names) or self.layout.is_a(entry, noun)

    def has_color(self, entry: SceneObject, color: str) -> bool:
        return color == basic_color(entry) or color_fit(entry, color) >= HOLDS

    def lies(self, entry: SceneObject, claim: str, mark: SceneObject) -> bool:
        """`claim` is one of PLACES, or "holds"."""
        if claim == "holds":
            return self.lies(mark, "on", entry) or self.lies(mark, "in", entry)
        own, other = self.rows([entry]), self.rows([mark])
        return bool(relations.holds(PLACES[claim], self.layout, own, other)[0, 0] >= HOLDS)

    def ranked(
        self, claim: str, among: Sequence[SceneObject], mark: SceneObject | None = None
    ) -> SceneObject | None:
        """The one of which a claim of RANKS is true. With no `mark`, distance is from the asker."""
        name, place = RANKS[claim]
        constraint = Constraint(name, rank=1)
        if name == "distance":
            if mark is None and self.search.asker is None:
                return None
            origin = Description(object_id=mark.id) if mark else VIEWER
            constraint = Constraint("farthest", (origin,), 1)
        unknown = name in ("light", "dark") and not all(map(basic_color, among))
        if len(among) < max(-place, 2) or unknown:
            return None
        fit = self.search.fit_of(constraint, self.rows(among))
        if fit is None or (values := fit.order) is None:
            return None
        order = np.argsort(-values, kind="stable")
        return among[order[place]] if (values == values[order[place]]).sum() == 1 else None
