"""What is true of a flat, for scoring: its objects, and the answers to the demo's questions."""

import math
from typing import Any

from scene_llm_ros.sim.flat import Flat, Item
from scene_llm_ros.vocabulary.things import load_vocabulary

# They suit any living room of rooms.yaml, so asking them gives nothing away.
DEMO_QUESTIONS = (
    "Where is the couch?",
    "Find all the chairs.",
    "How many tables are there?",
    "Which chair is closest to the TV?",
    "Is there a picture above the sofa?",
    "Where is the bicycle?",
)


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


def question_rows(flat: Flat) -> list[dict[str, Any]]:
    """DEMO_QUESTIONS with their answers, worked out from the layout and by no reasoner."""

    def named(noun: str) -> list[Item]:
        return [item for item in flat.items if noun in load_vocabulary().nouns_for(item.label)]

    sofas, chairs, tvs = named("sofa"), named("chair"), named("tv")
    if len(sofas) != 1 or len(tvs) != 1 or not chairs:
        return []
    closest = min(chairs, key=lambda chair: math.dist(chair.box.center, tvs[0].box.center))
    hung = any(item.footprint.overlaps(sofas[0].footprint) for item in named("picture"))
    truths: list[dict[str, Any]] = [
        {"kind": "name", "targets": [sofas[0].id]},
        {"kind": "multi", "targets": [chair.id for chair in chairs]},
        {"kind": "count", "targets": [], "answers": [str(len(named("table")))]},
        {"kind": "relation", "targets": [closest.id]},
        {"kind": "qa", "targets": [], "answers": ["yes" if hung else "no"]},
        {"kind": "absent", "targets": []},
    ]
    return [{"question": text} | truth for text, truth in zip(DEMO_QUESTIONS, truths, strict=True)]
