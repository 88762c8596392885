"""Generating questions about a real map, by taking it for the truth."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.appearance import basic_color
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.sim.flat import Rect
from training.data.corpus.asking import Asker
from training.data.corpus.corpus import Example
from training.data.corpus.wording import Worder
from training.data.corpus.world import Prop, World
from training.learning.annotated.questions import example

TASKS = {"one": 7, "many": 2, "need": 1}
TRIES = 20  # for each question that is wanted
CHATTY = ["could you find {D}"]


def generate(
    layout: Layout, viewpoint: tuple[float, float, float, float] | None, count: int, held_out: bool
) -> list[Example]:
    """Up to `count`, all different. The two halves share no wording."""
    random = Random(f"generated {held_out}")
    entries = [entry for entry in layout.entries if entry.id >= 0]
    asker = Asker(_world(layout, len(entries), viewpoint), layout.vocabulary, random, sure=False)
    worder, seen = Worder(random, held_out, CHATTY), set[str]()

    def drawn() -> Iterator[Example]:
        for task in random.choices(list(TASKS), list(TASKS.values()), k=TRIES * count):
            if (meaning := asker.ask(task)) and (text := worder(meaning)[0]) not in seen:
                found = [entries[row] for row in meaning.answers or []]
                if "<OBJ" not in text and not any(entry.landmark for entry in found):
                    seen.add(text)
                    yield example(text, [entry.id for entry in found], meaning.many)

    return list(islice(drawn(), count))


def _world(
    layout: Layout, count: int, viewpoint: tuple[float, float, float, float] | None
) -> World:
    """Of the layout's first `count` rows. A box's front is a guess."""
    rows, boxes = np.arange(count), layout.boxes
    fronts, props = layout.fronts(rows), dict[int, Prop]()
    resting = relations.holds("on", layout, rows, rows) * ~layout.called("floor")[rows]
    for row in np.argsort(-boxes.radius[rows]).tolist():  # so that a support comes first
        entry, yaw = layout.entries[row], float(boxes.yaw[row])
        turns = round((np.arctan2(fronts[row, 0], -fronts[row, 1]) - yaw) / (np.pi / 2))
        size = 2 * boxes.half[row][[1, 0, 2] if turns % 2 else [0, 1, 2]]
        prop = Prop(entry.label, boxes.center[row], size, yaw + turns * np.pi / 2, entry.room)
        support = props.get(int(resting[row].argmax())) if resting[row].max() >= 0.5 else None
        props[row] = replace(
            prop, color=basic_color(entry), support=support, landmark=entry.landmark
        )
    rooms = {}
    for name in {prop.room for prop in props.values()}:
        own = [prop for prop in props.values() if prop.room == name]
        rooms[name] = Rect.around(
            Rect(*p.center[:2], *p.center[:2]).grown(*p.reach[:2]) for p in own
        )
    return World(tuple(props[row] for row in range(count)), rooms, viewpoint)
