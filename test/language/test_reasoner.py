import json
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scene_llm_ros.api import Reasoner, Request, Snapshot
from scene_llm_ros.language.text.lexicon import phrases
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

SCENE = snapshot_from_rows(study.ROWS, "study")
REASONER = Reasoner()


def ask(question, scene=SCENE, **fields):
    return REASONER.answer(scene, Request(question, **fields))


def ids(answer):
    return [entry.id for entry in answer.objects]


@pytest.mark.parametrize(
    ("question", "target"),
    [
        ("Where is the laptop?", 21),
        ("please go to the sofa", 50),
        ("WHERE\u2019S MY RUCKSACK", 51),
        ("the osciloscope", 70),
        ("what is <OBJ013>?", 13),
        ("open the white door", 40),
        ("the red cup", 13),
        ("bring me the mug that is blue", 15),
        ("the orange bag", 51),
        ("the wall-mounted picture", 60),
        ("the mug on the shelf", 15),
        ("the bag on the couch", 51),
        ("the box under the table", 22),
        ("the box on the floor", 22),
        ("the picture on the wall", 60),
        ("the chair next to the door", 31),
        ("the chair closest to the table", 30),
        ("the nearest chair to the door", 31),
        ("Which mug is farthest from the laptop?", 15),
        ("the mug on the table closest to the door", 14),
        ("the chair nearest to the mug on the shelf", 30),
        ("What is the laptop standing on?", 2),
        ("what is closest to <OBJ040>?", 31),
        ("what is under the table?", 22),
    ],
)
def test_one_object_is_found(question, target):
    answer = ask(question)
    assert (answer.status, ids(answer)) == ("answered", [target])


@pytest.mark.parametrize(
    ("question", "targets"),
    [
        ("find all the mugs", {13, 14, 15}),
        ("every mug on the table", {13, 14}),
        ("where are the chairs?", {30, 31}),
        ("what is on the table?", {13, 14, 21}),
        ("the mugs and the laptop", {13, 14, 15, 21}),
    ],
)
def test_several_are_found(question, targets):
    answer = ask(question)
    assert (answer.status, set(ids(answer))) == ("answered", targets)


@pytest.mark.parametrize(
    ("question", "short_answer"),
    [
        ("How many mugs are there?", "3"),
        ("how many mugs are on the table", "2"),
        ("count the black chairs", "2"),
        ("how many bananas do you see?", "0"),
        ("how many objects are there?", "14"),
        ("Is there a mug on the shelf?", "yes"),
        ("is there a piano in this room?", "no"),
        ("is the laptop on the shelf?", "no"),
        ("is the box on the table?", "no"),
        ("is the laptop under the table?", "no"),
        ("is the couch green?", "yes"),
        ("is the couch red?", "no"),
        ("what colour is the mug on the shelf?", "blue"),
        ("what is the backpack on?", "couch"),
    ],
)
def test_short_answers(question, short_answer):
    answer = ask(question)
    assert (answer.status, answer.short_answer) == ("answered", short_answer)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("find a banana", "I have seen no banana."),
        ("the mug on the piano", "I have seen no piano."),
        ("the green mug", "I have seen no green mug."),
        ("<OBJ999>", "I have seen no <OBJ999>."),
        ("the laptop on the shelf", "The laptop <OBJ021> is on the table <OBJ002>."),
    ],
)
def test_what_is_not_here_is_said_so(question, text):
    answer = ask(question)
    assert (answer.status, answer.objects) == ("not_found", ())
    assert text in answer.answer


def test_a_scene_without_landmarks_has_a_floor_but_no_walls():
    scene = snapshot_from_rows(study.ROWS[:-2], "study")
    assert ask("is the box on the floor?", scene).short_answer == "yes"
    assert ask("is the laptop on the floor?", scene).short_answer == "no"
    assert ask("is the laptop on the wall?", scene).short_answer == "no"
    assert "No wall is mapped" in ask("the picture on the wall", scene).warnings[0]


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("where is the red mug?", "The mug <OBJ013> is on the table <OBJ002>."),
        ("what is the laptop on?", "The laptop is on the table <OBJ002>."),
        ("which chair is nearest the door?", "The office chair <OBJ031> is closest to the door."),
    ],
)
def test_the_sentence_answers_what_was_asked(question, text):
    assert ask(question).answer == text


def test_equal_fits_are_ambiguous():
    answer = ask("the mug on the table")
    assert (answer.status, set(ids(answer))) == ("ambiguous", {13, 14})


def test_nearest_is_from_the_viewpoint_and_needs_one():
    assert ids(ask("the nearest chair", viewpoint=(-3, 1, 0, 0))) == [31]
    assert ids(ask("the chair closest to me", viewpoint=(1, -1, 0, 0))) == [30]
    assert ask("the nearest chair").status == "bad_request"


@pytest.mark.parametrize(
    "question",
    ["is the laptop charged?", "is the oscilloscope working?"],
)
def test_what_cannot_be_worked_out_is_never_answered_as_if_it_were(question):
    answer = ask(question)
    assert answer.status != "answered" and answer.short_answer != "yes"


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"question": " \n"}, "bad_request", "empty"),
        ({"question": "???"}, "bad_request", "names nothing"),
        ({"question": "mug " * 501}, "bad_request", "2000 characters"),
        ({"question": "mug", "reasoner": "oracle"}, "bad_request", "'oracle'"),
        ({"question": "mug", "scene": Snapshot(started=False)}, "not_ready", "No frame"),
    ],
)
def test_a_refusal_names_its_cause(fields, status, cause):
    answer = ask(**fields)
    assert (answer.status, answer.objects) == (status, ())
    assert cause in answer.answer


NOUNS = ["mug", "mugs", "table", "chairs", "wall", "floor", "piano", "zorb", "<OBJ013>", "3", "?"]
BY_ROLE = defaultdict(list)
for phrase, (role, _) in sorted(phrases().items()):
    BY_ROLE[role].append(phrase)
# A role first, so that the few words that give a sentence its shape come up as often as the rest.
WORD = st.sampled_from(NOUNS) | st.sampled_from(sorted(BY_ROLE)).flatmap(
    lambda role: st.sampled_from(BY_ROLE[role])
)
TEXT = st.text() | st.lists(WORD, max_size=30).map(" ".join)


@settings(max_examples=1500, deadline=None)
@given(
    st.integers(0, 10**6),
    TEXT,
    st.just("") | TEXT,
    st.sampled_from([None, (0, 0, 0, 0)]),
    st.sampled_from([SCENE, SCENE, snapshot_from_rows(study.ROWS[:1], "one"), Snapshot()]),
)
def test_any_text_gets_a_well_formed_answer(draw, question, situation, viewpoint, scene):
    name = {7: "auto", 8: "tokens"}.get(draw % 60, "geometric")  # those two are far slower
    answer = ask(question, scene, situation=situation, viewpoint=viewpoint, reasoner=name)
    answer = json.loads(json.dumps(answer.to_dict(), allow_nan=False))
    assert answer["answer"]
    assert {entry["id"] for entry in answer["objects"]} <= set(SCENE.entries)
    assert not answer["objects"] or answer["status"] in ("answered", "ambiguous")


@pytest.mark.parametrize(
    "phrase",
    ["the mug on ", "next to the table and ", "the mug or ", "a mug, ", "it is by the door. ", "e"],
)
def test_a_question_of_the_greatest_length_is_worked_through(phrase):
    assert ask((phrase * 2000)[:2000]).status in (
        "answered",
        "ambiguous",
        "not_found",
        "bad_request",
    )
