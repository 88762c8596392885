"""What is true of a flat, for scoring: its objects, and questions with their answers."""

import math
from collections.abc import Iterator
from random import Random
from typing import Any

from scene_llm_ros.sim.flat import Flat, Item
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import plural

KINDS = ("name", "multi", "count", "relation", "qa", "absent")
ELSEWHERE = ("bicycle", "piano", "dog", "dishwasher", "ladder", "umbrella", "printer", "toilet")
CLEARLY_CLOSER_M = 0.3


def object_rows(flat: Flat) -> list[dict[str, Any]]:
    """An object list."""
    return [
        {
            "id": item.id,
            "label": item.label,
            "aliases": sorted(load_vocabulary().things[item.label].synonyms - {item.label}),
            "center": [round(value, 4) for value in item.box.center],
            "size": [round(value, 4) for value in item.box.size],
            "room": item.room,
            "support": item.support,
            "model": item.piece and f"{item.piece.id} by {item.piece.creator}",
        }
        for item in flat.items
    ]


def question_rows(flat: Flat, each: int = 1) -> list[dict[str, Any]]:
    """Up to `each` questions of every kind, chosen by the flat's seed. The answers use no
    reasoner."""
    rows, random = list(_every_question(flat)), Random(flat.seed)
    random.shuffle(rows)
    return [row for kind in KINDS for row in [r for r in rows if r["kind"] == kind][:each]]


def _every_question(flat: Flat) -> Iterator[dict[str, Any]]:
    def named(noun: str) -> list[Item]:
        return [item for item in flat.items if noun in load_vocabulary().nouns_for(item.label)]

    groups = {label: named(label) for label in sorted({item.label for item in flat.items})}
    only = {items[0].id: items[0] for items in groups.values() if len(items) == 1}
    for item in only.values():
        yield _row("name", f"Where is the {item.label}?", [item])
        if item.support in only:
            text = f"Is the {item.label} on the {only[item.support].label}?"
            yield _row("qa", text, answer="yes")
        if item.support:
            yield _row("qa", f"Is the {item.label} on the floor?", answer="no")
    for label, items in groups.items():
        if len(items) == 1:
            continue
        yield _row("multi", f"Find all the {plural(label)}.", items)
        yield _row("count", f"How many {plural(label)} are there?", answer=str(len(items)))
        for mark in (mark for mark in only.values() if mark not in items):
            by_gap, by_centre = (
                sorted(items, key=lambda item: apart(item, mark)) for apart in (_gap_m, _apart_m)
            )
            lead_m = _apart_m(by_centre[1], mark) - _apart_m(by_centre[0], mark)
            if by_gap[0] is by_centre[0] and lead_m > CLEARLY_CLOSER_M:
                text = f"Which {label} is closest to the {mark.label}?"
                yield _row("relation", text, by_gap[:1])
    yield from (_row("absent", f"Where is the {n}?") for n in ELSEWHERE if not named(n))


def _row(
    kind: str, question: str, targets: list[Item] | None = None, answer: str = ""
) -> dict[str, Any]:
    row = {"question": question, "kind": kind, "targets": [item.id for item in targets or ()]}
    return row | {"answers": [answer]} if answer else row


def _gap_m(item: Item, other: Item) -> float:
    return item.box.gap(other.box)


def _apart_m(item: Item, other: Item) -> float:
    return math.dist(item.box.center, other.box.center)
