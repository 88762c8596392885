"""The geometric reasoner alone: how it reads, places and describes, and what it will not guess."""

import math

import pytest

from scene_llm_ros.api import Reasoner, Request
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

STUDY = snapshot_from_rows(study.ROWS, "study")
REASONER = Reasoner()
LOOKING_NORTH = (0.0, -2.0, 0.0, math.pi / 2)
# A bed against the north wall, between two lamps, and a row of stools before a desk in the south.
BEDROOM = snapshot_from_rows(
    [
        {"id": key, "label": label, "center": center, "size": size}
        for key, label, center, size in [
            (1, "wall", [0, 3.05, 1.3], [8, 0.1, 2.6]),
            (2, "wall", [0, -3.05, 1.3], [8, 0.1, 2.6]),
            (3, "bed", [0, 2, 0.3], [1.4, 2, 0.6]),
            (4, "floor lamp", [-1.1, 2.7, 0.8], [0.3, 0.3, 1.6]),
            (5, "floor lamp", [1.1, 2.7, 0.8], [0.3, 0.3, 1.6]),
            (6, "suitcase", [0, 0.7, 0.2], [0.6, 0.3, 0.4]),
            (7, "suitcase", [1.0, 1.5, 0.2], [0.3, 0.6, 0.4]),
            (8, "desk", [0, -2.6, 0.4], [3, 0.8, 0.8]),
            (10, "stool", [1, -1.9, 0.25], [0.4, 0.4, 0.5]),
            (11, "stool", [0, -1.9, 0.25], [0.4, 0.4, 0.5]),
            (12, "stool", [-1, -1.9, 0.25], [0.4, 0.4, 0.5]),
            (20, "bookshelf", [-3.5, 2.8, 1], [0.8, 0.4, 2]),
            (21, "book", [-3.5, 2.8, 0.5], [0.2, 0.2, 0.25]),
            (22, "book", [-3.5, 2.8, 1.7], [0.2, 0.2, 0.25]),
            (30, "picture", [0, 2.98, 1.5], [0.8, 0.04, 0.5]),
            (31, "picture", [3.5, 2.98, 1.5], [0.8, 0.04, 0.5]),
        ]
    ],
    "bedroom",
)


def ask(question, scene=STUDY, **fields):
    return REASONER.answer(scene, Request(question, reasoner="geometric", **fields))


@pytest.mark.parametrize(
    ("question", "target"),
    [
        ("the picture right above the bed", 30),
        ("the suitcase at the foot of the bed", 6),
        ("the suitcase closest to the foot of the bed", 6),
        ("the lamp on the left, if you are lying on the bed", 5),
        ("standing in front of the bed, the lamp on the left", 4),
        ("facing the desk, counting from left to right, the third stool", 12),
        ("the middle stool in the row of three", 11),
        ("facing the desk, look at the stool on the left", 10),
        ("the book on the top shelf", 22),
        ("the book on the bottom shelf", 21),
        ("picture over the bed in the bedroom", 30),
        ("the picture above the bed, not the family picture", 30),
        ("facing the desk, the third stool", 12),
        ("the desk with at least two stools", 8),
    ],
)
def test_one_object_is_found(question, target):
    answer = ask(question, BEDROOM)
    assert (answer.status, answer.objects[0].id) == ("answered", target)


@pytest.mark.parametrize(
    ("question", "short"),
    [
        ("what is on the floor next to the door?", "office chair"),
        ("on which side of the laptop is the red mug?", "right"),
        ("the white mug is on which side of the laptop?", "left"),
        ("what is at 3 o'clock of the laptop?", "mug"),
        ("what kind of table is it?", "light brown table"),
        ("can I see the couch if I turn my head to the right?", "yes"),
        ("can I see the couch if I turn my head to the left?", "no"),
        ("the couch is in what direction?", "right"),
        ("is the table circular or oblong?", "oblong"),
        ("is <OBJ013> a mug?", "yes"),
        ("on which shelf is the blue mug?", "shelf"),
        ("which couch is the backpack on?", "couch"),
        ("the laptop is on what colour table?", "light brown"),
        ("the red mug is to the right of what object?", "laptop"),
        ("what is next to the red mug?", "laptop"),
        ("what is the couch standing on?", "floor"),
        ("what does the backpack rest on?", "couch"),
        ("what is between the red mug on the table and the white mug?", "laptop"),
        ("is the shelf at one o'clock?", "yes"),
        ("which mug is higher, the one on my left or the one on my right?", "right"),
        ("is <OBJ013> a laptop?", "no"),
        ("is the laptop lying on the table?", "yes"),
        ("is there a laptop in the room?", "yes"),
        ("is there a clean laptop on the shelf?", "no"),
    ],
)
def test_short_answers(question, short):
    assert ask(question, viewpoint=LOOKING_NORTH).short_answer == short


@pytest.mark.parametrize(
    "question",
    [
        "is the laptop on?",
        "is the backpack lying on its side?",
        "is the laptop closed?",
        "is there a striped mug?",
        "does the mug have a logo on it?",
        "does the table have wheels?",
        "how many corners does the table have?",
        "is the chair pushed in?",
        "is the backpack standing?",
        "is the picture straight?",
        "is the red mug empty?",
        "is the red mug full?",
        "does the laptop work?",
        "is the laptop a Dell?",
        "is the table a wooden one?",
        "is the table made of glass?",
        "is the mug on a striped table?",
        "are there two striped mugs?",
        "does the laptop fit in the box?",
        "can the robot carry the couch?",
    ],
)
def test_what_the_map_does_not_hold_is_not_guessed(question):
    answer = ask(question)
    assert (answer.status, answer.answer[:13]) == ("failed", "I cannot tell")


def test_what_holds_a_thing_is_not_next_to_it():
    assert 2 not in {entry.id for entry in ask("what is next to the red mug?").objects}


def test_a_thing_that_was_detected_twice_is_counted_once():
    rows = [
        {"id": key, "label": label, "center": [x, 0, 0.4], "size": [0.5, 0.5, 0.8], "score": score}
        for key, label, x, score in [
            (1, "chair", 0, 0.9),
            (2, "office chair", 0.02, 0.6),
            (3, "chair", 0.5, 0.8),
        ]
    ]
    answer = ask("how many chairs are there?", snapshot_from_rows(rows, "detections"))
    assert {entry.id for entry in answer.objects} == {1, 3}


def test_a_count_says_what_it_did_not_check():
    assert ask("how many mugs are dirty?").answer.endswith("I did not check 'dirty'.")


@pytest.mark.parametrize(
    ("question", "reading"),
    [
        ("hand me the Cheez-It box", "find [cheez it box]"),
        ("the Cheez It box", "find [cheez it box]"),
        ("the 7-Up bottle", "find [7 up bottle]"),
        ("the two-door shelf", "find [two door shelf]"),
        ("the built-in shelf", "find [built in shelf]"),
        ("the mug on-top-of the shelf", "find [mug on the shelf]"),
        ("the second-tallest mug", "find [2nd tallest mug]"),
        ("soup can", "find [soup can]"),
        ("can of soup", "find [soup can]"),
        ("tomato soup can next to the laptop", "find [tomato soup can next to the laptop]"),
        ("what colour is the soup can", "color [soup can]"),
    ],
)
def test_a_product_is_read_as_a_name(question, reading):
    can = {"id": 80, "label": "can", "center": [0, 0.3, 0.8], "size": [0.07, 0.07, 0.1]}
    scene = snapshot_from_rows([*study.ROWS, can], "study")
    assert ask(question, scene).explanation.startswith(f"Read as: {reading}.")


def test_only_a_landmark_that_would_have_been_mapped_rules_the_target_out():
    assert ask("the table next to the piano").status == "not_found"
    answer = ask("the red mug next to the piano")
    assert answer.objects[0].id == 13 and "I have seen no piano" in answer.warnings[0]
    answer = ask("the table next to the pen")
    assert answer.objects[0].id == 2 and "I have seen no pen" in answer.warnings[0]


@pytest.mark.parametrize(
    ("key", "place"),
    [(4, "to the left of the bed"), (6, "in front of the bed"), (30, "on the wall above the bed")],
)
def test_where_names_the_side_of_a_landmark_that_stands_against_a_wall(key, place):
    assert ask(f"where is <OBJ{key:03d}>?", BEDROOM).short_answer.endswith(place)


def test_no_side_is_named_that_is_the_other_for_the_asker():
    behind_the_bed = (0.0, 6.0, 0.0, -math.pi / 2)
    assert "next to the bed" in ask("where is <OBJ004>?", BEDROOM, viewpoint=behind_the_bed).answer


@pytest.mark.parametrize("key", [4, 5, 6, 7, 21, 22, 30])
def test_a_description_finds_its_object_again(key):
    text = ask(f"describe <OBJ{key:03d}>", BEDROOM).answer.replace(f" <OBJ{key:03d}>", "")
    assert ask(text, BEDROOM).objects[0].id == key


@pytest.mark.parametrize(
    ("wording", "plain"),
    [
        ("what's the couch's colour?", "what colour is the couch?"),
        ("what was the colour of the couch?", "what colour is the couch?"),
        ("colour of the couch?", "what colour is the couch?"),
        ("what does the couch measure?", "how big is the couch?"),
        ("I need the measurements of the couch", "how big is the couch?"),
        ("measure the couch for me", "how big is the couch?"),
        ("how far is it from the couch to the door?", "how far is the couch from the door?"),
        ("measure the gap between the couch and the door", "how far is the couch from the door?"),
        ("how many mugs have you spotted around the house?", "how many mugs are there?"),
        ("how many mugs are there in all?", "how many mugs are there?"),
        ("tell me how many mugs we have", "how many mugs are there?"),
        ("what have I left on the table?", "what is on the table?"),
        ("what's the table got on it?", "what is on the table?"),
        ("the soup can I bought", "the soup can"),
    ],
)
def test_another_wording_gets_the_answer_of_the_plain_one(wording, plain):
    assert ask(wording).answer == ask(plain).answer


@pytest.mark.parametrize(("key", "short"), [(13, "no"), (14, "no"), (15, "yes")])
def test_a_superlative_of_one_object_compares_it_with_its_kind(key, short):
    for said in ("farthest from the door", "the highest"):
        request = Request(f"is <OBJ0{key}> {said}?", reasoner="geometric")
        assert REASONER.answer(STUDY, request).short_answer == short


@pytest.mark.parametrize("relation", ["closest to", "nearest", "nearest to"])
def test_a_floor_lamp_is_not_taken_for_the_floor(relation):
    rows = [(1, "floor lamp", 0, 0.8), (2, "box", 0.6, 1.0), (3, "box", 3, 0.2)]
    scene = snapshot_from_rows(
        [
            {"id": key, "label": label, "center": [x, 0, z], "size": [0.4] * 3}
            for key, label, x, z in rows
        ],
        "",
    )
    answer = ask(f"the box {relation} the floor lamp", scene)
    assert answer.objects[0].id == 2 and "floor lamp" in answer.explanation
