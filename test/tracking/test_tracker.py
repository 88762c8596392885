from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Snapshot
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.tracker import Tracker
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.room import FLOOR, observe, render

PAIR = {
    "floor": FLOOR,
    "left": ((-0.4, -0.2, 0), (0.4, 0.4, 0.5)),
    "right": ((0, -0.2, 0), (0.4, 0.4, 0.5)),
}
FRONT, MIDDLE = (0.1, -1.8, 1.3), (0, 0, 0.25)


@pytest.fixture
def memory():
    return SceneMemory(Snapshot())


@pytest.fixture
def tracker(memory):
    return Tracker(memory, view_count=3)


def keyframe(tracker, *groups, eye=FRONT, target=MIDDLE, labels=("box", "box")):
    """Each group of names is seen as one mask."""
    frame, masks = render(PAIR, eye, target)
    unions = [np.logical_or.reduce([masks[name] for name in group.split()]) for group in groups]
    observations = [observe(frame, mask, own) for mask, own in zip(unions, labels, strict=False)]
    tracker.merge(tracker.integrate(observations, frame))


def test_a_mask_is_carried_to_a_new_view_unless_it_is_hidden(tracker):
    keyframe(tracker, "left")
    frame, masks = render(PAIR, (0.4, -1.5, 1.2), MIDDLE)
    (mask,) = tracker.propagate(frame).values()
    assert (mask & masks["left"]).sum() / (mask | masks["left"]).sum() > 0.85
    screened, _ = render(PAIR | {"screen": ((-2, -1, 0), (4, 0.1, 2))}, FRONT, MIDDLE)
    assert tracker.propagate(screened) == {}


def test_sightings_speak_for_an_object_and_misses_against_it(tracker, memory):
    def existence():
        return tracker.existence(memory[-1])

    keyframe(tracker, "left")
    once = existence()
    keyframe(tracker, "left", eye=(-0.8, -1.5, 1.2))
    twice = existence()
    keyframe(tracker)
    assert once < twice > existence()


def test_a_miss_counts_only_where_the_object_should_be_visible(tracker, memory):
    keyframe(tracker, "left")
    for _ in range(3):
        keyframe(tracker, target=(0, -5, 0))
        keyframe(tracker, eye=(0.1, -6, 3))  # from where it is a speck
    assert memory[-1].misses == 0
    keyframe(tracker)
    assert memory[-1].misses == 1


def test_a_scrap_that_is_not_cut_out_again_is_dropped(tracker, memory):
    frame, masks = render(PAIR, FRONT, MIDDLE)
    scrap = observe(frame, masks["left"], "leg", 0.03)
    tracker.integrate([replace(scrap, view=replace(scrap.view, quality=0.08))], frame)
    for _ in range(30):
        keyframe(tracker)
    assert len(memory) == 0


def test_touching_neighbours_stay_two_whole_objects_from_all_round(tracker, memory):
    for angle in np.linspace(0.3, 2 * np.pi, 10):
        keyframe(tracker, "left", "right", eye=(2 * np.sin(angle), -2 * np.cos(angle), 1.3))
    boxes = [entry.box for entry in memory.values()]
    assert np.array([box.center for box in boxes]) == pytest.approx(
        np.array([[-0.2, 0, 0.25], [0.2, 0, 0.25]]), abs=0.03
    )
    assert np.array([box.size for box in boxes]) == pytest.approx(
        np.array([[0.4, 0.4, 0.5]] * 2), abs=0.05
    )


def test_one_mask_that_spills_onto_a_known_neighbour_takes_nothing_from_it(tracker, memory):
    for groups in (["left", "right"], ["left right"], ["left", "right"]):
        keyframe(tracker, *groups, labels=("box", "suitcase"))
        sizes_m = [entry.box.size[0] for entry in memory.values()]
        assert sizes_m == pytest.approx([0.4, 0.4], abs=0.05)


def test_parts_that_are_mostly_seen_as_one_merge_under_the_older_id(tracker, memory):
    keyframe(tracker, "left", "right")
    keyframe(tracker, "left", "right")
    for entry in list(memory.values()):
        tracker.publish(entry)
    for _ in range(10):
        keyframe(tracker, "left right")
    (whole,) = memory.snapshot().objects
    assert (whole.id, memory.snapshot().get(1)) == (0, whole)
    assert whole.box.size[0] == pytest.approx(0.8, abs=0.03)


def joined(label, boxes, words=None):
    """How many objects two things come to, that one keyframe cut apart."""
    memory = SceneMemory(Snapshot())
    tracker = Tracker(memory, 3, words=words)
    frame, masks = render({"floor": FLOOR} | dict(enumerate(boxes)), (0, -2.2, 1.6), (0, 0, 0.6))
    tracker.merge(tracker.integrate([observe(frame, masks[n], label) for n in (0, 1)], frame))
    return len(memory)


BACKS = [((x, 0, 0.45), (0.45, 0.04, 0.4)) for x in (-0.55, 0.1)]
SHELVES = [((-0.4, 0, z), (0.8, 0.3, 0.3)) for z in (0.3, 0.75)]


def test_furniture_of_one_kind_is_one_only_if_one_could_cover_that_floor():
    assert joined("bookshelf", SHELVES) == 1
    assert joined("chair", BACKS) == 2
    assert joined("cardboard box", SHELVES) == 2


def test_a_users_vocabulary_decides_what_is_one(tmp_path):
    (tmp_path / "words.yaml").write_text("flow rack: {size: 1.8, kind: [furniture]}")
    assert joined("flow rack", SHELVES) == 2
    assert joined("flow rack", SHELVES, load_vocabulary(str(tmp_path / "words.yaml"))) == 1
