"""Rooms against the simulator's plans, and on scenes small enough to see whole."""

import json
import time
from dataclasses import replace

import pytest

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.rooms.assigning import Placement, assign_rooms
from scene_llm_ros.rooms.loading import load_scene
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import load_words, singular_phrase
from support.flats import flat_entries

WORDS = load_vocabulary()


def thing(key, label, center, size=(0.5, 0.5, 0.8)):
    return SceneObject(key, label, Box(center, size), landmark=label in ("wall", "floor"))


def shifted(entries, ids, offset):
    centers = (tuple(a + b for a, b in zip(e.box.center, offset, strict=True)) for e in entries)
    return [
        replace(entry, id=entry.id + ids, box=Box(center, entry.box.size))
        for entry, center in zip(entries, centers, strict=True)
    ]


@pytest.mark.parametrize(
    ("faults", "walls", "yaw", "least"),
    [
        (False, False, 0, 0.95),
        (False, False, 0.6, 0.95),
        (True, False, 0, 0.85),
        (True, True, 0.6, 0.9),
    ],
)
def test_objects_of_simulated_flats_are_in_the_right_room(faults, walls, yaw, least):
    right = []
    for seed in range(12):
        entries, truth = flat_entries(seed, 2 + seed % 4, faults, walls, yaw)
        places = assign_rooms(entries, WORDS)
        right += [places[key] == Placement(room, 1) for key, room in truth.items()]
    assert sum(right) / len(right) >= least


def test_a_flat_of_one_room_is_not_split():
    for seed in range(10):
        places = assign_rooms(flat_entries(seed, 1)[0], WORDS)
        assert set(places.values()) == {Placement("living room", 1)}


def test_a_wall_parts_things_that_their_labels_do_not():
    spots = [(x, y, 0.4) for x in (0, 2.7, 3.3, 6) for y in (0, 2.5, 5)]
    things = [thing(key, "umbrella", spot) for key, spot in enumerate(spots)]
    wall = thing(99, "wall", (3, 2.5, 1.2), (0.1, 6, 2.4))
    assert len(set(assign_rooms(things, WORDS).values())) == 1
    places = assign_rooms([*things, wall], WORDS)
    assert [places[key].room for key in range(12)] == ["room"] * 6 + ["room 2"] * 6


def test_the_same_flat_upstairs_has_rooms_of_its_own():
    entries, truth = flat_entries(3, 2)
    places = assign_rooms([*entries, *shifted(entries, 100, (0, 0, 2.8))], WORDS)
    bed = next(entry.id for entry in entries if entry.label == "bed")
    assert (places[bed], places[bed + 100]) == (Placement("bedroom", 1), Placement("bedroom 2", 2))
    assert {places[key].storey for key in truth} == {1}
    assert {places[key + 100].storey for key in truth} == {2}


def test_a_mapped_floor_makes_a_storey_and_a_high_shelf_does_not():
    below = [thing(1, "floor", (0, 0, 0), (4, 4, 0.04)), thing(2, "box", (0, 0, 3.4))]
    assert assign_rooms(below, WORDS)[2].storey == 1
    assert assign_rooms([*below, thing(3, "floor", (0, 0, 3), (4, 4, 0.04))], WORDS)[2].storey == 2


@pytest.mark.parametrize("labels", [[], ["wall"], ["floor", "mug"], ["mug", "mug", "mug"]])
def test_every_entry_of_a_bare_scene_is_placed(labels):
    entries = [thing(key, label, (0, 0, 0), (0, 0, 0)) for key, label in enumerate(labels)]
    assert assign_rooms(entries, WORDS) == dict.fromkeys(range(len(labels)), Placement("room", 1))


def test_a_building_of_thousands_of_objects_is_split_in_seconds():
    flat = flat_entries(0, 5)[0]
    entries = [
        e for n in range(36) for e in shifted(flat, 100 * n, (20 * (n % 6), 20 * (n // 6), 0))
    ]
    started = time.process_time()
    rooms = set(assign_rooms(entries, WORDS).values())
    assert time.process_time() - started < 10
    assert len(rooms) == pytest.approx(36 * 5, rel=0.1)


def test_a_list_gets_rooms_on_loading_and_keeps_its_own(tmp_path):
    rows = [
        {"id": 1, "label": "bed", "center": [0, 0, 0.4]},
        {"id": 2, "label": "nightstand", "center": [1, 1, 0.3]},
    ]
    for given, expected in (({}, "bedroom"), ({"room": "ward 4"}, "ward 4")):
        (tmp_path / "list.json").write_text(json.dumps({"objects": [rows[0] | given, rows[1]]}))
        objects = load_scene(tmp_path / "list.json").objects
        assert [(entry.room, entry.storey) for entry in objects] == [(expected, 1)] * 2


def test_the_lists_name_only_things_of_the_vocabulary():
    lists = load_words("rooms")
    nouns = [*lists["standing"], *lists["by_a_wall"]]
    for kind in lists["kinds"].values():
        nouns += [noun for key in ("sure", "likely", "often") for noun in kind.get(key, ())]
    assert [noun for noun in nouns if singular_phrase(noun) not in WORDS.nouns] == []
