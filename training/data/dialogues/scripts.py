"""An asker who knows the home, makes one move after another, and knows what each should give.

It uses nothing of the product. Of an answer it takes only the order in which things were listed.
"""

import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

import yaml

from training.data.dialogues.homes import COLORS, FURNITURE, Home, Item, make_home

ORDINALS = ("first", "second", "third", "fourth")
SPELT, NTH = ("one", "two", "three", "four"), ("1st", "2nd", "3rd", "4th")
PLAINLY_M, PLAINLY_DEGREES = 1.0, 8.0  # by which the nearest, or the leftmost, must lead


@dataclass(frozen=True)
class Step:
    """What is said, and what the answer must be. Whatever is None is not checked."""

    move: str
    text: str
    home: Home
    statuses: tuple[str, ...] = ("answered",)
    ids: frozenset[int] | None = None
    one_of: frozenset[int] | None = None
    short: str | None = None
    numbers: tuple[float, ...] | None = None
    """Those in the short answer, in metres."""
    says: str = ""
    passes_on: int | None = None
    """The reasoner must be asked a question with this ID in it, whatever it answers."""


Script = Generator[Step, list[int], None]
"""It is sent the IDs of each answer, in order."""


def load_wordings(name: str) -> dict[str, list[str]]:
    return dict(yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8")))


@dataclass
class Asker:
    random: Random
    wordings: dict[str, list[str]]
    home: Home = field(init=False)

    def dialogue(self) -> Script:
        self.home = make_home(self.random)
        plots = (self._one, self._which, self._which, self._several, self._again, self._changed)
        return self.random.choice(plots)()

    def _one(self) -> Script:
        item = self.random.choice(self.home.singles)
        yield self._ask(self.random.choice(("where", "color", "size")), item)
        if self.random.random() < 0.2:
            yield self._step("thanks")
        yield (step := self._about(item))
        if step.move != "its_support":  # after which "it" may be either thing
            yield self._about(item)

    def _which(self) -> Script:
        label = self.random.choice(self.home.repeated)
        alike = self.home.called(label)
        topics = ["where", "size"] + ["color"] * (len({own.color for own in alike}) > 1)
        topic, everyone = self.random.choice(topics), _ids(alike)
        listed = yield self._step(topic, thing=label, statuses=("ambiguous",), ids=everyone)
        draw = self.random.random()
        if draw < 0.07:
            yield self._step("either", thing=label, one_of=everyone)
        elif draw < 0.14:
            yield self._step("neither", thing=label, statuses=("not_found",), ids=frozenset())
        elif draw < 0.19:
            yield self._step("both", thing=label, ids=everyone)
        elif draw < 0.26:
            item = self.random.choice(self.home.singles)
            yield self._ask(self.random.choice(("where", "color")), item)
            yield self._about(item)
        else:
            move, item, words = self.random.choice(
                self._replies([*map(self.home.items.__getitem__, listed)])
            )
            yield self._ask(topic, item, move, **words)
            if item.neighbour is not None and self.random.random() < 0.6:
                item = self.home.items[item.neighbour]
                yield self._ask(topic, item, "next_to_it")
            elif len(alike) == 2 and self.random.random() < 0.7:
                (item,) = (own for own in alike if own != item)
                yield self._ask(topic, item, "other")
            yield self._about(item)

    def _replies(self, alike: list[Item]) -> list[tuple[str, Item, dict[str, str]]]:
        """One reply of each kind that singles one out."""
        x, y, *_ = self.home.viewpoint
        found: dict[str, tuple[Item, dict[str, str]]] = {}
        for item in self.random.sample(alike, len(alike)):
            others, place = [own for own in alike if own != item], alike.index(item)
            if all(own.color != item.color for own in others):
                found["by_color"] = item, {"color": item.color}
                if len(others) == 1:
                    found["by_not_color"] = item, {"color": others[0].color}
            if all(own.room != item.room for own in others):
                found["by_room"] = item, {"room": item.room}
            if item.support is not None and all(own.support != item.support for own in others):
                found["by_support"] = item, {"mark": self.home.items[item.support].label}
            counted = {"ordinal": ORDINALS[place], "spelt": SPELT[place], "nth": NTH[place]}
            found["by_order"] = item, {"number": str(place + 1), **counted}
        side, sign = self.random.choice((("left", 1), ("right", -1)))

        def bearing(own: Item) -> float:
            return sign * math.degrees(math.atan2(own.center[0] - x, own.center[1] - y))

        across = _least(alike, lambda own: sign * own.center[0], PLAINLY_M / 2)
        if across and across == _least(alike, bearing, PLAINLY_DEGREES):
            found["by_side"] = across, {"side": side}
        if nearest := _least(alike, lambda own: math.dist(own.center[:2], (x, y)), PLAINLY_M):
            found["by_nearest"] = nearest, {}
        by_size = sorted(alike, key=lambda own: own.volume)
        found[self.random.choice(("by_last", "by_small", "by_big"))] = alike[-1], {}
        for move, item in (("by_small", by_size[0]), ("by_big", by_size[-1])):
            if move in found:
                found[move] = item, {}
        return [(move, item, words) for move, (item, words) in found.items()]

    def _several(self) -> Script:
        label = self.random.choice(self.home.repeated)
        alike = self.home.called(label)
        everyone = _ids(alike)
        if self.random.random() < 0.5:
            yield self._step("count", thing=label, short=str(len(alike)))
        else:
            yield self._step("all", thing=label, ids=everyone)
        if self.random.random() < 0.5:
            yield self._step("their_places", thing=label, ids=everyone)
        mark, color = self._mark(alike[0]), self.random.choice(alike).color
        colored = [own for own in alike if own.color == color]
        if self.random.random() < 0.2:
            yield self._step("count_color", thing=label, color=color, short=str(len(colored)))
            return
        chosen = {
            "their_biggest": max(alike, key=lambda own: own.volume),
            "their_smallest": min(alike, key=lambda own: own.volume),
            "their_nearest": _least(alike, lambda o: math.dist(o.center, mark.center), PLAINLY_M),
            "their_color": colored[0] if len(colored) == 1 else None,
        }
        move, item = self.random.choice([(move, own) for move, own in chosen.items() if own])
        yield self._step(move, thing=label, mark=mark.label, color=color, ids=_ids([item]))
        yield self._about(item)

    def _again(self) -> Script:
        plot = self.random.choice(("thing", "thing", "room", "holder", "distance"))
        first, second, third = self.random.sample(self.home.singles, 3)
        if plot == "thing":
            topic = self.random.choice(("where", "color", "size"))
            yield self._ask(topic, first)
            yield self._ask(topic, second, "what_about")
            yield self._about(second)
        elif plot == "room":
            one, other = self.random.sample(self.home.repeated, 2)
            here, there = self.random.sample(list(FURNITURE), 2)
            for move, label, room in (
                ("count_in", one, here),
                ("and_in", one, there),
                ("what_about_many", other, there),
            ):
                count = sum(own.room == room for own in self.home.called(label))
                yield self._step(move, thing=label, room=room, short=str(count))
        elif plot == "holder":
            holders = self.random.sample(self.home.holders, 2)
            for move, holder in zip(("what_on", "and_on"), holders, strict=True):
                held = _ids([own for own in self.home.items.values() if own.support == holder.id])
                statuses = ("answered", "ambiguous") if held else ("not_found",)
                yield self._step(move, mark=holder.label, ids=held, statuses=statuses)
        else:
            for move, mark in (("distance", second), ("and_from", third)):
                metres = (math.dist(first.center, mark.center),)
                yield self._step(move, thing=first.label, mark=mark.label, numbers=metres)

    def _changed(self) -> Script:
        item = self.random.choice([own for own in self.home.singles if own.support is not None])
        yield self._ask(self.random.choice(("where", "color")), item)
        change = self.random.choice(("merged", "moved", "missing", "replaced"))
        if change == "merged":
            kept = {key: own for key, own in self.home.items.items() if key != item.id}
            self.home = replace(self.home, items=kept, merged=((item.id, 500),))
            self.home = self.home.with_item(item := replace(item, id=500))
            yield self._about(item)
        elif change == "moved":
            holder = self.random.choice([o for o in self.home.holders if o.id != item.support])
            center = (*holder.center[:2], holder.size[2] + item.size[2] / 2)
            item = replace(item, center=center, room=holder.room, support=holder.id)
            self.home = self.home.with_item(item)
            yield self._about(item)
        elif change == "missing":
            self.home = self.home.with_item(replace(item, missing=True))
            statuses = ("not_found", "answered")  # "where did you see it?" has an answer
            yield self._step("its_place", thing=item.label, statuses=statuses, says="missing")
        else:  # the ID now belongs to another thing, which is not what was meant
            self.home = make_home(self.random)
            self.home = self.home.with_item(replace(self.home.singles[0], id=item.id))
            statuses = ("bad_request", "not_found")
            yield self._step("its_place", thing="one", statuses=statuses, ids=frozenset())

    def _about(self, item: Item) -> Step:
        """A follow-up on the object that was last spoken of."""
        moves = ["color", "place", "size", "room", "distance", "looks", "is"]
        move = self.random.choice(moves + ["support"] * (item.support is not None))
        if move == "room":
            return self._step("its_room", thing=item.label, short=item.room)
        if move == "distance":
            mark = self._mark(item)
            metres = (math.dist(item.center, mark.center),)
            return self._step("its_distance", thing=item.label, mark=mark.label, numbers=metres)
        if move == "looks":
            return self._step("its_looks", thing=item.label, statuses=(), passes_on=item.id)
        if move == "is":
            unlike = [own for own in COLORS if own != item.color]
            color = self.random.choice((item.color, self.random.choice(unlike)))
            short = "yes" if color == item.color else "no"
            return self._step(
                "is_it_color", thing=item.label, color=color, short=short, passes_on=item.id
            )
        if move == "support":
            return self._step("its_support", thing=item.label, says=f"<OBJ{item.support:03d}>")
        return self._ask("where" if move == "place" else move, item, f"its_{move}")

    def _ask(self, topic: str, item: Item, move: str = "", **words: str) -> Step:
        step = self._step(move or topic, thing=item.label, ids=_ids([item]), **words)
        if topic == "size":
            return replace(step, numbers=(*sorted(item.size[:2], reverse=True), item.size[2]))
        return replace(step, short=item.color if topic == "color" else None)

    def _mark(self, item: Item) -> Item:
        pieces = [own for own in self.home.singles if own.label in FURNITURE[own.room]]
        return self.random.choice([own for own in pieces if own.id not in (item.id, item.support)])

    def _step(self, move: str, **given: Any) -> Step:
        checks = {key: given.pop(key) for key in list(given) if key in Step.__annotations__}
        wording = self.random.choice(self.wordings[move])
        text = wording.format(**given, things=f"{given.get('thing')}s")
        return Step(move, text, self.home, **checks)


def _ids(items: Sequence[Item]) -> frozenset[int]:
    return frozenset(own.id for own in items)


def _least(items: Sequence[Item], measure: Callable[[Item], float], lead: float) -> Item | None:
    first, second, *_ = sorted(items, key=measure)
    return first if measure(second) - measure(first) >= lead else None
