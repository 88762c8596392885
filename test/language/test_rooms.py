"""Room first, then object, in a house whose rooms are given."""

import pytest

from scene_llm_ros.api import Reasoner, Request
from scene_llm_ros.memory.object_list import snapshot_from_rows

# Each room's name, its corner, and what stands in it a metre apart. The first has IDs from 10.
ROOMS = [
    ("kitchen", (0, 0, 0), ["stove", "kettle", "chair", "chair"]),
    ("living room", (6, 0, 0), ["sofa", "lamp", "chair", "mug"]),
    ("bathroom", (12, 0, 0), ["toilet", "mirror"]),
    ("bedroom", (0, 0, 3), ["bed", "lamp", "piano"]),
    ("bedroom 2", (6, 0, 3), ["bed", "lamp", "chair"]),
    ("bathroom 2", (12, 0, 3), ["toilet", "mirror"]),
]
ROWS = [
    {
        "id": 10 * number + index,
        "label": label,
        "center": [x + index, y + index % 2, z + 0.4],
        "size": [0.5, 0.5, 0.8],
        "room": room,
    }
    for number, (room, (x, y, z), labels) in enumerate(ROOMS, 1)
    for index, label in enumerate(labels)
]
HOUSE = snapshot_from_rows(ROWS, "house")
IN_THE_LIVING_ROOM = (7.5, 0.5, 0.0, 0.0)
REASONER = Reasoner()


def ask(question, scene=HOUSE, viewpoint=IN_THE_LIVING_ROOM):
    return REASONER.answer(scene, Request(question, viewpoint=viewpoint))


@pytest.mark.parametrize(
    ("question", "target"),
    [
        ("the lamp in the lounge", 21),
        ("the lamp in bedroom 2", 51),
        ("the lamp in the bedroom with the piano", 41),
        ("the living room chair", 22),
        ("the chair in this room", 22),
        ("the chair upstairs", 52),
        ("the mirror on level 1", 31),
        ("the lamp closest to the kitchen, on this floor", 21),
        ("go to the bathroom on the second floor and clean the mirror", 61),
        ("Go to the bedroom that has a piano and a bed and turn off the lamp", 41),
        ("go upstairs and find the toilet", 60),
        ("Dust the mirror in the ground floor bathroom", 31),
    ],
)
def test_the_room_chooses_among_like_objects(question, target):
    answer = ask(question)
    assert (answer.status, answer.objects[0].id) == ("answered", target)


@pytest.mark.parametrize(
    ("question", "short"),
    [
        ("which room is the mug in?", "living room"),
        ("what floor is the piano on?", "2"),
        ("how many chairs are in the kitchen?", "2"),
        ("how many chairs are not in the kitchen?", "2"),
        ("how many lamps are in the bedrooms?", "2"),
        ("are there more chairs in the kitchen than in the living room?", "yes"),
        ("in the living room, are there more chairs than lamps?", "no"),
        ("is the mug in the kitchen?", "no"),
        ("is the mug in the kitchen or the living room?", "living room"),
        ("which room has the most chairs?", "kitchen"),
        ("which rooms have a toilet?", "bathroom, bathroom 2"),
        ("what rooms are there?", ", ".join(room for room, _, _ in ROOMS)),
        ("what rooms are upstairs?", "bedroom, bedroom 2, bathroom 2"),
        ("how many bedrooms are there?", "2"),
        ("how many floors are there?", "2"),
        ("is there a garage?", "no"),
        ("which room am I in?", "living room"),
        ("am I in the kitchen?", "no"),
        ("which way is the kitchen?", "backward"),
    ],
)
def test_questions_about_rooms(question, short):
    answer = ask(question)
    assert (answer.status, answer.short_answer) == ("answered", short)


def test_a_need_is_met_in_the_room_that_is_named():
    assert ask("in the kitchen, something to boil water").objects[0].id == 11
    assert {entry.id for entry in ask("in the kitchen, somewhere to sit").objects} == {12, 13}


def test_the_room_is_only_a_prior():
    answer = ask("the mug in the kitchen")
    assert [entry.id for entry in answer.objects] == [23]
    assert "in the living room" in answer.answer
    assert "does not seem to be in the kitchen" in answer.warnings[0]


def test_a_room_holds_its_own_objects_only():
    assert {entry.id for entry in ask("what is in the kitchen?").objects} == {10, 11, 12, 13}
    assert ask("where is the kitchen?").objects[0].id == 10


def test_the_askers_room_needs_a_viewpoint():
    assert ask("which room am I in?", viewpoint=None).status == "bad_request"


def test_a_room_of_any_name_can_be_asked_for():
    rows = [row | {"room": row["room"].replace("bedroom 2", "Anna's room")} for row in ROWS]
    assert ask("the lamp in Anna's room", snapshot_from_rows(rows, "house")).objects[0].id == 51


@pytest.mark.parametrize(
    "question", ["the kettle in the bedroom", "go to the garage upstairs and fetch the kettle"]
)
def test_in_one_room_any_room_word_means_that_room(question):
    answer = ask(question, snapshot_from_rows(ROWS[:4], "kitchen"))
    assert [entry.id for entry in answer.objects] == [11]
    assert " in the kitchen" not in answer.answer
