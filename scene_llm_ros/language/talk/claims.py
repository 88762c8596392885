"""Whether a thing that is said of an object is true to the memory."""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.geometry.pairs import Boxes, Pairs
from scene_llm_ros.language import relations
from scene_llm_ros.language.appearance import basic_color, color_fit, mean_rgb
from scene_llm_ros.language.search import Search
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


class Truth:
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
        values = self._measured(quantity, among, mark)
        if len(among) < max(-place, 2) or np.isnan(values).any():
            return None
        order = np.argsort(-values, kind="stable")
        return among[order[place]] if (values == values[order[place]]).sum() == 1 else None

    def _measured(
        self, quantity: str, among: Sequence[SceneObject], mark: SceneObject | None
    ) -> np.ndarray:
        boxes, asker = self.layout.boxes[self.rows(among)], self.search.asker
        if quantity == "brightness":
            return np.array([mean_rgb(entry).mean() for entry in among])
        if quantity != "distance":
            return {
                "volume": boxes.half.prod(axis=1),
                "height": boxes.half[:, 2],
                "length": boxes.half[:, :2].max(axis=1),
                "level": boxes.center[:, 2],
            }[quantity]
        if mark is not None:
            return relations.apart_m(Pairs(boxes, self.layout.boxes[self.rows([mark])]))[:, 0]
        if asker is None:
            return np.full(len(among), np.nan)
        return relations.apart_m(Pairs(boxes, Boxes.at(asker[None])))[:, 0]
