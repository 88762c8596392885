"""Asking "which one?", in words that are true of one candidate and of no other."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations

from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.selection import read_selector, select
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.text.sentences import mention, with_article
from scene_llm_ros.memory.objects import UNNAMED, SceneObject, id_token
from scene_llm_ros.vocabulary.colors import color_words, similar_colors

MAX_OFFERED = 6  # more than a listener keeps in mind
MAX_COMPARED = 100  # among more, seldom is anything true of one alone, and the search is slow
LANDMARKS_TRIED = 3
# The leads by which a thing is plainly the largest, the leftmost and so on.
SIZE_LEAD = math.log(1.5)  # in volume
BEARING_LEAD_DEGREES, DISTANCE_LEAD_M, LEVEL_LEAD_M = 4.0, 0.4, 0.25
AHEAD_DEGREES = 80.0  # beyond this, to the asker's side or back, left and right are confusing
NTH = ("second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Trait:
    """The words before a noun, and after it."""

    before: str = ""
    after: str = ""

    def of(self, noun: str) -> str:
        return " ".join(filter(None, ["the", self.before, noun, self.after]))


Traits = Callable[[int], list[Trait]]
"""Those of one sort that are true of an object."""


def which_one(ids: Sequence[int], scene: Scene) -> str:
    offered = ids[:MAX_OFFERED]
    traits = distinctions(ids, scene) if len(ids) <= MAX_COMPARED else {}
    parts = [
        f"({n}) {_named(scene.entry(key), traits.get(key))}" for n, key in enumerate(offered, 1)
    ]
    parts += [f"another of the {len(ids)} that fit"] * (len(ids) > len(offered))
    return f"Which one do you mean: {', '.join(parts[:-1])} or {parts[-1]}?"


def distinctions(ids: Sequence[int], scene: Scene) -> dict[int, Trait]:
    """For those that are offered. One that nothing tells apart in words has none."""

    @cache
    def singles_out(trait: Trait, key: int) -> bool:
        """It is tried as a reply, so whoever says it back gets that object."""
        selector = read_selector(words_in(trait.of("one"), scene), scene)
        return not selector.looks and select(selector, ids, scene) == (key,)

    def first(traits: Iterator[Trait], key: int) -> Trait | None:
        return next((trait for trait in traits if singles_out(trait, key)), None)

    labels = [scene.entry(key).label for key in ids]
    found = {
        key: Trait()
        for key, label in zip(ids[:MAX_OFFERED], labels, strict=False)
        if scene.entry(key).name or sum(scene.is_a(other, label) for other in ids) == 1
        if label != UNNAMED or scene.entry(key).name
    }
    wanted = [key for key in ids[:MAX_OFFERED] if key not in found]
    sorts = [cache(sort) for sort in _Describer(ids, scene).sorts]
    for sort in sorts[:-1]:  # like with like reads best: "the red one or the blue one"
        alike = {}
        for key in wanted:
            if not (trait := first(iter(sort(key)), key)):
                break
            alike[key] = trait
        else:
            return found | alike
    for key in wanted:
        singles = (trait for sort in sorts for trait in sort(key))
        pairs = (
            Trait(a.before or b.before, f"{b.after} {a.after}".strip())
            for one, other in combinations(sorts[:3], 2)
            for a in one(key)
            for b in other(key)
        )
        if trait := first(singles, key) or first(pairs, key):
            found[key] = trait
    return found


def _named(entry: SceneObject, trait: Trait | None) -> str:
    if entry.name or (trait is None and not entry.has_geometry):
        return mention(entry)
    if trait is None:
        return "{} at ({:.2f}, {:.2f}, {:.2f})".format(mention(entry), *entry.box.center)
    return trait.of(f"{entry.label} {id_token(entry.id)}")


def _apart_m(point: Sequence[float], entry: SceneObject) -> float:
    return math.dist(entry.box.center[:2], point)


class _Describer:
    def __init__(self, ids: Sequence[int], scene: Scene) -> None:
        self._scene, self._entries = scene, {key: scene.entry(key) for key in ids}
        self.sorts: list[Traits] = [self._color, self._room, self._support, self._side]
        self.sorts += [self._beside, self._size, self._extremes]
        self._pose = scene.pose
        self._has_geometry = all(entry.has_geometry for entry in self._entries.values())

    def _color(self, key: int) -> list[Trait]:
        """Not grey against white, which the light may have made."""
        entry = self._entries[key]
        color = color_words().get(entry.color.rpartition(" ")[2])
        rivals = (e for e in self._entries.values() if e is not entry and not e.color_word)
        unlike = {own for e in rivals for own in e.main_colors}.isdisjoint(
            similar_colors(color) if color else ()
        )
        return [Trait(color)] if color and unlike else []

    def _room(self, key: int) -> list[Trait]:
        room = self._entries[key].room
        differ = len({entry.room for entry in self._entries.values()}) > 1
        return [Trait(after=f"in {with_article(room)}")] if room and differ else []

    def _support(self, key: int) -> list[Trait]:
        own = (Description(object_id=key),)
        below = self._landmarks(Constraint("on", own, reverse=True))
        above = self._landmarks(Constraint("on", own))
        return [Trait(after=f"on the {label}") for label in below[:1]] + [
            Trait(after=f"with the {label} on it") for label in above
        ]

    def _beside(self, key: int) -> list[Trait]:
        own = (Description(object_id=key),)
        held = [*self._landmarks(Constraint("on", own, reverse=True))]
        held += self._landmarks(Constraint("on", own))
        near = self._landmarks(Constraint("near", own))
        return [Trait(after=f"next to the {label}") for label in near if label not in held]

    def _landmarks(self, constraint: Constraint) -> list[str]:
        """The labels of the things that it is true of, but for the candidates' own."""
        found = map(
            self._scene.entry, self._scene.all_that_are(Description(constraints=(constraint,)))
        )
        unfit = {UNNAMED, *(entry.label for entry in self._entries.values())}
        labels = (entry.label for entry in found if entry.label not in unfit)
        return list(dict.fromkeys(labels))[:LANDMARKS_TRIED]

    def _side(self, key: int) -> list[Trait]:
        if self._pose is None or not self._has_geometry:
            return []
        x, y, _, yaw = self._pose

        def bearing(entry: SceneObject) -> float:
            turn = yaw - math.atan2(entry.box.center[1] - y, entry.box.center[0] - x)
            return math.degrees(math.remainder(turn, math.tau))

        if max(abs(bearing(entry)) for entry in self._entries.values()) > AHEAD_DEGREES:
            return []
        place, last = self._rank(key, bearing, BEARING_LEAD_DEGREES), len(self._entries) - 1
        if place in (0, last):
            return [Trait(after=f"on the {'right' if place else 'left'}")]
        if place is None or place > len(NTH):
            return []
        return [Trait(after="in the middle")] * (last == 2) + [
            Trait(NTH[place - 1], "from the left")
        ]

    def _size(self, key: int) -> list[Trait]:
        if not all(min(entry.box.size) > 0 for entry in self._entries.values()):
            return []
        return self._ends(
            key,
            lambda e: math.log(max(math.prod(e.oriented_box.size), 1e-9)),
            SIZE_LEAD,
            "smallest",
            "largest",
        )

    def _extremes(self, key: int) -> list[Trait]:
        if not self._has_geometry:
            return []
        traits = self._ends(key, lambda e: e.box.center[2], LEVEL_LEAD_M, "lowest", "highest")
        marks = [("you", self._pose[:2])] if self._pose else []
        center, labels = (
            self._entries[key].box.center,
            [e.label for e in self._scene.snapshot.present],
        )
        only = [e for e in self._scene.snapshot.present if labels.count(e.label) == 1]
        only = [e for e in only if e.id not in self._entries and e.label != UNNAMED]
        only.sort(key=lambda entry: math.dist(entry.box.center, center))
        marks += [(f"the {e.label}", e.box.center[:2]) for e in only[:LANDMARKS_TRIED]]
        for name, point in marks:
            ends = self._ends(
                key, partial(_apart_m, point), DISTANCE_LEAD_M, "closest to", "farthest from"
            )
            traits += [Trait(after=f"{end.before} {name}") for end in ends]
        for name, point in marks[:1]:
            place = self._rank(key, partial(_apart_m, point), DISTANCE_LEAD_M)
            if place and place <= len(NTH):
                traits.append(Trait(after=f"{NTH[place - 1]} closest to {name}"))
        return traits

    def _ends(
        self, key: int, measure: Callable[[SceneObject], float], lead: float, low: str, high: str
    ) -> list[Trait]:
        place = self._rank(key, measure, lead)
        return [Trait(low)] * (place == 0) + [Trait(high)] * (place == len(self._entries) - 1)

    def _rank(self, key: int, measure: Callable[[SceneObject], float], lead: float) -> int | None:
        """From 0 for the least. None if another is within `lead` of it."""
        own = measure(self._entries[key])
        others = [measure(entry) for other, entry in self._entries.items() if other != key]
        is_plain = all(abs(value - own) >= lead for value in others)
        return sum(value < own for value in others) if is_plain else None
