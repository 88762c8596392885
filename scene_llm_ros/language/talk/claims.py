"""Whether a thing that is said of an object is true to the memory."""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.geometry.pairs import Boxes, Pairs
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.appearance import basic_color, color_fit
from scene_llm_ros.language.spatial.comparisons import physical
from scene_llm_ros.language.talk.notes import name_of
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import singular_phrase

HOLDS = 0.5
PLACES = {"on": "on", "in": "in", "under": "under", "above": "above", "next to": "near"}
"""Each claim, and the relation that measures it."""
CLAIMS = {relation: claim for claim, relation in PLACES.items()}
# Each claim's quantity, and the place that it gives in falling order.
RANKS = {
    "largest": ("volume", 0),
    "smallest": ("volume", -1),
    "tallest": ("height", 0),
    "shortest": ("height", -1),
    "longest": ("length", 0),
    "highest": ("level", 0),
    "lowest": ("level", -1),
    "lightest": ("brightness", 0),
    "darkest": ("brightness", -1),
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
        quantity, place = RANKS[claim]
        boxes, rows = self.layout.boxes, self.rows(among)
        if quantity != "distance":
            values = physical(quantity, self.layout, rows)
        elif mark is not None:
            values = relations.apart_m(Pairs(boxes[rows], boxes[self.rows([mark])]))[:, 0]
        elif (asker := self.search.asker) is not None:
            values = relations.apart_m(Pairs(boxes[rows], Boxes.at(asker[None])))[:, 0]
        else:
            return None
        if len(among) < max(-place, 2) or np.isnan(values).any():
            return None
        order = np.argsort(-values, kind="stable")
        return among[order[place]] if (values == values[order[place]]).sum() == 1 else None
