"""What keyframes and looks say of things that come, go and move, without the networks."""

from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Snapshot, load_scene, save_scene
from scene_llm_ros.mapping.rgbd.history import KEPT_RECENT, MAX_RECORDS, KeyframeHistory
from scene_llm_ros.mapping.rgbd.reidentification import Reidentifier
from scene_llm_ros.mapping.rgbd.relocations import Relocations
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.fusion import sighting
from scene_llm_ros.tracking.tracker import Tracker
from support.room import FLOOR, WALL, observe, render

BARE = {"floor": FLOOR, "wall": WALL, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
EYE, TOP, SECOND = (0, -1.3, 1.1), (0, 0, 0.8), 10**9
LOOKS = dict(zip(("jar", "carton"), np.eye(2), strict=True))


def view(second, eye=EYE, target=TOP, **places):
    boxes = {name: ((x, y, 0.75), (0.14, 0.14, 0.2)) for name, (x, y) in places.items()}
    return render(BARE | boxes, eye, target, second * SECOND)


def thing(kind, second, place):
    frame, masks = view(second, it=place)
    entry = sighting(observe(frame, masks["it"]), frame, 0)
    return replace(entry, label=kind, label_scores={kind: 1.0}, embedding=LOOKS[kind])


def history_of(*frames):
    history = KeyframeHistory()
    for frame in frames:
        history.add(frame, 0)
        history.note_perceived(frame.stamp_ns, np.zeros_like(frame.valid))
    return history


def settle(lost, found, history=None):
    """The ID that each found thing ends up with, or None for one of its own."""
    memory = SceneMemory(Snapshot())
    for kind, place in lost:
        memory.add(replace(thing(kind, 1, place), state="missing"))
    keys = [memory.add(thing(kind, 9, place)) for kind, place in found]
    Reidentifier(
        memory, Tracker(memory, 3), history or KeyframeHistory(), Relocations(memory)
    ).rejoin(keys)
    return [memory.snapshot().merged.get(key) for key in keys]


LEFT, RIGHT, MIDDLE = (-0.6, 0), (0.5, 0), (-0.05, 0)


def test_things_that_swap_places_keep_their_ids():
    assert settle([("jar", LEFT), ("carton", RIGHT)], [("carton", LEFT), ("jar", RIGHT)]) == [1, 0]
    assert settle([("jar", LEFT)], [("carton", RIGHT)]) == [None]


def test_look_alikes_are_settled_by_the_way_they_came_or_else_left_open():
    twins = [("jar", LEFT), ("jar", RIGHT)]
    assert settle(twins, [("jar", (0.5, -0.2)), ("jar", (-0.6, -0.2))]) == [1, 0]
    assert settle(twins, [("jar", MIDDLE)]) == [None]


def test_a_thing_that_stood_there_all_along_is_not_the_one_that_went():
    assert settle([("jar", LEFT)], [("jar", RIGHT)], history_of(view(1, a=LEFT)[0])) == [0]
    both = history_of(view(1, a=LEFT, b=RIGHT)[0])
    assert settle([("jar", LEFT)], [("jar", RIGHT)], both) == [None]


@pytest.mark.parametrize(("kind", "ids"), [("jar", [0]), ("carton", [0, 1])])
def test_a_thing_that_is_pulled_forward_to_hide_its_old_place_has_moved(kind, ids):
    memory, (frame, _) = SceneMemory(Snapshot()), view(9, it=(-0.07, -0.35))
    memory.add(replace(thing("jar", 1, (-0.07, 0)), name="Anna's"))
    history = history_of(view(1, it=(-0.07, 0))[0], frame)
    moves = Reidentifier(memory, Tracker(memory, 3), history, Relocations(memory))
    moves.note_keyframe(frame)
    moves.rejoin([memory.add(thing(kind, 9, (-0.07, -0.35)))])
    assert list(memory) == ids and memory[0].name == "Anna's"
    assert (memory[0].moved_from is not None) == (kind == "jar")


def test_a_thing_is_new_only_if_its_place_was_seen_empty_even_in_an_earlier_run(tmp_path):
    jar = thing("jar", 9, RIGHT)
    for frame, is_new in (
        (view(1)[0], True),
        (view(1, it=RIGHT)[0], False),
        (view(1, target=(0, -3, 0))[0], False),
        (view(1, screen=(0.44, -0.16))[0], False),
    ):
        history = history_of(frame)
        save_scene(Snapshot(depth_views=history.stored), tmp_path / "a.scene")
        loaded = KeyframeHistory(load_scene(tmp_path / "a.scene").depth_views)
        assert history.is_new(jar) == loaded.is_new(jar) == is_new


@pytest.mark.parametrize(("kind", "is_new"), [("jar", False), ("carton", True)])
def test_a_piece_of_a_known_thing_is_not_new(kind, is_new):
    memory = SceneMemory(Snapshot())
    memory.add(thing("jar", 5, (0.45, 0)))
    moves = Reidentifier(memory, Tracker(memory, 3), history_of(view(1)[0]), Relocations(memory))
    assert moves.with_novelty(thing(kind, 9, RIGHT)).is_new == is_new


@pytest.mark.parametrize(
    ("gone_s", "name", "is_kept"), [(9.01, "", False), (9.01, "Anna's", True), (600, "", True)]
)
def test_what_is_gone_as_soon_as_it_was_found_is_not_missed(gone_s, name, is_kept):
    memory, jar = SceneMemory(Snapshot()), thing("jar", 9, RIGHT)
    memory.add(replace(jar, state="missing", missing_since_ns=int(gone_s * SECOND), name=name))
    Reidentifier(memory, Tracker(memory, 3), KeyframeHistory(), Relocations(memory)).note_gone([0])
    assert (0 in memory) == is_kept


def test_a_view_that_waited_adds_nothing_that_has_since_gone():
    frame, masks = view(1, a=LEFT, b=RIGHT)
    observations = [observe(frame, masks[name]) for name in "ab"]
    history, now = history_of(frame, view(2, b=RIGHT)[0]), view(3, target=(0, -3, 0))[0]
    assert history.still_there(observations, frame, now) == observations[1:]


def test_a_day_before_one_table_does_not_push_out_the_views_of_other_places():
    still = view(1)[0]
    frames = (replace(still, stamp_ns=n) for n in range(1, MAX_RECORDS + KEPT_RECENT))
    history = history_of(view(0, target=(0, -3, 0))[0], *frames)
    assert (len(history.stored), history.stored[0].stamp_ns) == (MAX_RECORDS, 0)
