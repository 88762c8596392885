"""The ways in which people ask, on a room whose relations can be read off its numbers."""

import math

import pytest

from scene_llm_ros.api import Reasoner, Request
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

SCENE = snapshot_from_rows(study.ROWS, "study")
REASONER = Reasoner()
# South of the table and looking north: the couch is to the right, and the door ahead to the left.
ASKER = (0.0, -2.0, 0.0, math.pi / 2)


def ask(question, **fields):
    return REASONER.answer(SCENE, Request(question, **fields))


def ids(answer):
    return [entry.id for entry in answer.objects]


@pytest.mark.parametrize(
    ("question", "target"),
    [
        ("wheres teh bckpack", 51),
        ("Would you be a dear and fetch the laptop?", 21),
        ("My knee is bad and I have walked all day. Where is the sofa?", 50),
        ("switch on the oscilloscope", 70),
        ("What's sitting on the shelf?", 15),
        ("the taller chair", 31),
        ("the tallest thing in the room", 40),
        ("the highest mug", 15),
        ("the second closest mug to the laptop", 14),
        ("the mug that is not on the table", 15),
        ("the mug on the table that is not red", 14),
        ("the mug that isn't red or blue", 14),
        ("the thing between the red mug and the white mug", 21),
        ("the mug between the white mug and the oscilloscope, on the table", 13),
        ("the chair by the table that has the laptop on it", 30),
        ("There are three mugs. I want the one up on the shelf.", 15),
        ("this is a black chair. it is next to the door.", 31),
        ("which is bigger, the couch or the table?", 50),
        ("which is taller, the table or the door?", 40),
        ("the object closest to the laptop, other than the table", 13),
        ("the thing that is the same colour as the picture", 15),
        ("facing the picture, the mug on the table on the left", 14),
        ("the red round thing", 13),
    ],
)
def test_one_object_is_found(question, target):
    answer = ask(question)
    assert (answer.status, ids(answer)) == ("answered", [target])


@pytest.mark.parametrize(
    ("question", "targets"),
    [
        ("the red or blue mugs", {13, 15}),
        ("the mugs except white", {13, 15}),
        ("the mugs on either side of the laptop", {13, 14}),
        ("all the chairs taller than the table", {30, 31}),
    ],
)
def test_several_are_found(question, targets):
    answer = ask(question)
    assert (answer.status, set(ids(answer))) == ("answered", targets)


@pytest.mark.parametrize(
    ("question", "short_answer"),
    [
        ("how many red or blue mugs are there?", "2"),
        ("how many mugs have we got?", "3"),
        ("how many mugs are not on the table?", "1"),
        ("any mugs?", "yes"),
        ("are there more than three mugs?", "no"),
        ("are there more mugs than chairs?", "yes"),
        ("are there fewer mugs than chairs?", "no"),
        ("are there more chairs or mugs?", "mugs"),
        ("are all the chairs black?", "yes"),
        ("are all the mugs red?", "no"),
        ("are the mugs the same size?", "yes"),
        ("are the mugs the same colour?", "no"),
        ("are the door and the shelf the same colour?", "yes"),
        ("is the door taller than the table?", "yes"),
        ("is the table bigger than the couch?", "no"),
        ("is the picture higher than the laptop?", "yes"),
        ("is the red mug closer to the laptop than the white mug?", "yes"),
        ("is the red mug closer to the door than to the laptop?", "no"),
        ("is the red mug closer to the laptop or the door?", "laptop"),
        ("is the blue mug on the table or on the shelf?", "shelf"),
        ("is the box on or under the table?", "under"),
        ("is the couch green or red?", "green"),
        ("backpack colour?", "orange"),
        ("what shape is the table?", "rectangular"),
        ("how big is the table?", "1.60 x 0.80 x 0.75 m"),
        ("how far is the red mug from the white mug?", "1.10 m"),
        ("where is the backpack?", "on the couch"),
    ],
)
def test_short_answers(question, short_answer):
    answer = ask(question)
    assert (answer.status, answer.short_answer) == ("answered", short_answer)


@pytest.mark.parametrize(
    ("question", "short_answer"),
    [
        ("which way is the couch?", "right"),
        ("which way is the table?", "forward"),
        ("which way is the table if I turn around?", "backward"),
        ("is the couch behind me?", "no"),
        ("is the door on my left or my right?", "left"),
        ("what is on my right?", "couch"),
        ("how many mugs are in front of me?", "3"),
        ("is the red mug left or right of the laptop?", "right"),
        ("which side of the laptop is the white mug on?", "left"),
        ("where is the red mug relative to the laptop?", "right"),
        ("am I closer to the couch or the door?", "couch"),
        ("can I reach the picture?", "no"),
    ],
)
def test_sides_are_the_askers(question, short_answer):
    assert ask(question, viewpoint=ASKER).short_answer == short_answer


def test_left_and_right_swap_from_across_the_table():
    question = "the mug left of the laptop"
    assert ids(ask(question, viewpoint=ASKER)) == [14]
    assert ids(ask(question, viewpoint=(0, 2, 0, -math.pi / 2))) == [13]


def test_facing_a_thing_puts_others_to_its_sides():
    answer = ask("what is on my left?", situation="I am facing the picture.")
    assert set(ids(answer)) == {31, 40}


def test_a_situation_in_words_places_the_asker():
    situation = "I am sitting on the couch, facing the shelf."
    assert ask("which way is the table?", situation=situation).short_answer == "left"
    assert ask("which way is the table?").status == "bad_request"


@pytest.mark.parametrize(
    ("need", "labels"),
    [
        ("where can I sit?", {"chair", "office chair", "couch"}),
        ("something to drink from", {"mug"}),
        ("I have to answer some emails", {"laptop"}),
        ("I want to see the waveform on this circuit", {"oscilloscope"}),
        ("how do I get out of here?", {"door"}),
    ],
)
def test_a_need_is_met_by_what_serves_it(need, labels):
    assert ask(need).objects[0].label in labels


@pytest.mark.parametrize(
    "question",
    [
        "my phone is out of charge and the lawn needs mowing",
        "the purple mug",
        "the laptop under the table",
        "where is the pointer?",
        "where is the hammer?",
    ],
)
def test_nothing_is_offered_for_what_is_not_here(question):
    answer = ask(question)
    assert (answer.status, answer.objects) == ("not_found", ())


@pytest.mark.parametrize(
    "question",
    ["how many drawers does the table have?", "what is the table made of?", "how many kilos am I?"],
)
def test_what_a_list_of_boxes_cannot_tell_is_not_guessed(question):
    answer = ask(question)
    assert answer.status == "failed" and "cannot tell" in answer.answer


@pytest.mark.parametrize("key", [entry.id for entry in SCENE.objects])
def test_a_description_finds_its_object_again(key):
    token = f"<OBJ{key:03}>"
    description = ask(f"describe {token}").answer
    assert ids(ask(description.replace(token, ""))) == [key]


def test_a_reply_says_how_the_question_was_read():
    answer = ask("bring me the red cup that's not under the table")
    assert answer.explanation == "Read as: find [red cup not under the table]."
