from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Snapshot
from scene_llm_ros.mapping.rgbd.changes import ChangeDetector
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.fusion import sighting
from support.room import FLOOR, WALL, observe, render

BARE = {"floor": FLOOR, "wall": WALL, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
LAID = BARE | {
    "mug": ((0, 0, 0.75), (0.09, 0.09, 0.11)),
    "card": ((-0.6, -0.2, 0.75), (0.3, 0.2, 0.002)),
}
EYE, TOP, SECOND = (0, -1.3, 1.35), (0, 0, 0.7), 10**9
MUG, CARD = 0, 1


def view(boxes, second, eye=EYE, target=TOP):
    frame, masks = render(boxes, eye, target, second * SECOND)
    for name, color in (("mug", (200, 40, 40)), ("card", (40, 60, 200))):
        frame.rgb[masks.get(name, False)] = color
    return frame, masks


def seen(name, boxes=LAID, second=0):
    frame, masks = view(boxes, second)
    return replace(sighting(observe(frame, masks[name]), frame, 0), label=name, score=0.9)


@pytest.fixture
def memory():
    memory = SceneMemory(Snapshot())
    for name in ("mug", "card"):
        memory.add(seen(name))
    return memory


def watch(changes, boxes, seconds, **where):
    return [key for s in seconds for key in changes.note_frame(view(boxes, s, **where)[0])]


def test_an_object_that_is_seen_through_goes_missing_and_can_come_back(memory):
    changes = ChangeDetector(memory)
    assert watch(changes, LAID, [1, 2]) == []
    assert watch(changes, BARE, [3, 4, 5, 6]) == [MUG]
    mug = memory[MUG]
    assert (mug.state, mug.last_seen_ns, mug.missing_since_ns) == (
        "missing",
        2 * SECOND,
        3 * SECOND,
    )
    assert [entry.id for entry in memory.snapshot().present] == [CARD]
    watch(changes, LAID, [7, 8, 9])
    assert memory[MUG].state == "present"


def test_one_stray_frame_in_a_quick_stream_takes_nothing_away(memory):
    changes = ChangeDetector(memory)
    for step, boxes in enumerate([LAID, BARE, LAID, LAID, BARE, LAID]):
        frame = replace(view(boxes, 0)[0], stamp_ns=SECOND + step * SECOND // 6)
        assert changes.note_frame(frame) == []


@pytest.mark.parametrize(
    ("boxes", "where"),
    [
        pytest.param(BARE | {"screen": ((-1, -0.6, 0), (2, 0.05, 2))}, {}, id="hidden"),
        pytest.param(BARE, {"target": (0, -3, 0.7)}, id="out of view"),
    ],
)
def test_not_seeing_an_object_is_no_evidence(memory, boxes, where):
    assert watch(ChangeDetector(memory), boxes, range(1, 20), **where) == []


@pytest.mark.parametrize("fault", ["no depth", "pose"])
def test_a_poor_frame_is_no_evidence(memory, fault):
    changes = ChangeDetector(memory)
    for second in range(1, 10):
        frame, masks = view(LAID, second)
        if fault == "no depth":
            frame = replace(frame, depth_m=np.where(masks["mug"], 0, frame.depth_m))
        else:
            frame.map_from_camera[0, 3] += 0.05
        assert changes.note_frame(frame) == []


@pytest.mark.parametrize(("segmented", "gone"), [({CARD}, []), (set(), [CARD])])
def test_a_flat_thing_goes_missing_by_its_colour_unless_a_keyframe_finds_it(
    memory, segmented, gone
):
    changes = ChangeDetector(memory)
    watch(changes, BARE, [1, 2, 3])
    assert changes.is_doubted(CARD) and memory[CARD].state == "present"
    assert changes.note_keyframe(view(BARE, 4)[0], [CARD], segmented) == gone


@pytest.mark.parametrize(("eye", "gone"), [(EYE, [MUG]), ((1.3, 0, 1.35), [])])
def test_a_guessed_depth_is_judged_only_from_the_side_it_was_guessed_from(memory, eye, gone):
    memory.put(replace(memory[MUG], guessed_from=EYE))
    assert watch(ChangeDetector(memory), BARE, [1, 2, 3, 4], eye=eye) == gone
