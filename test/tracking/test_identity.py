"""What stands on a table keeps its own ID, and passes it to nothing else."""

from dataclasses import replace

import pytest

from scene_llm_ros.api import Snapshot
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.tracker import Tracker
from support.room import FLOOR, observe, render

BARE = {"floor": FLOOR, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
BOOK = ((0, 0, 0.75), (0.2, 0.15, 0.04))
RED, BLUE = (200, 40, 40), (40, 60, 200)


def keyframe(tracker, minute, thing, color, together=False, label="book"):
    frame, masks = render(BARE | {"thing": thing}, (0, -1.3, 1.5), (0, 0, 0.7), minute * 60 * 10**9)
    frame.rgb[masks["thing"]] = color
    parts = [masks["table"] | masks["thing"]] if together else [masks["table"], masks["thing"]]
    tracker.merge(
        tracker.integrate(
            [
                observe(frame, mask, label)
                for mask, label in zip(parts, ("table", label), strict=False)
            ],
            frame,
        )
    )


@pytest.fixture
def laid():
    memory = SceneMemory(Snapshot())
    tracker = Tracker(memory, view_count=3)
    keyframe(tracker, 0, BOOK, RED)
    keyframe(tracker, 0, BOOK, RED)
    for entry, label in zip(list(memory.near(memory[-2].box)), ("table", "book"), strict=True):
        tracker.publish(replace(entry, label=label, score=0.9))
    return tracker, memory


def test_a_table_does_not_swallow_a_book_that_its_masks_take_in(laid):
    tracker, memory = laid
    for _ in range(10):
        keyframe(tracker, 0, BOOK, RED, together=True)
    assert [entry.label for entry in memory.snapshot().objects] == ["table", "book"]


@pytest.mark.parametrize(
    ("thing", "label", "sightings"),
    [
        pytest.param(((0, 0, 0.75), (0.45, 0.3, 0.04)), "tray", 2, id="a tray in its place"),
        pytest.param(BOOK, "book", 3, id="its other cover"),
    ],
)
def test_a_thing_of_another_colour_is_the_same_only_with_its_outline(laid, thing, label, sightings):
    tracker, memory = laid
    keyframe(tracker, 10, thing, BLUE, label=label)
    assert (memory[1].sightings, memory[1].box.size[0]) == (sightings, pytest.approx(0.2, abs=0.04))
