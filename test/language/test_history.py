"""Questions about the past. The mug has gone from the table, and the book is now on the shelf."""

from dataclasses import replace

import pytest

from scene_llm_ros.api import InputError, Reasoner
from scene_llm_ros.language.answer import ObjectSummary
from scene_llm_ros.memory.object_list import snapshot_from_rows

NOW_S = 1000
TABLE, MUG, SHELF, BOOK, CHAIR, LAPTOP = range(1, 7)
ROWS = [
    {"id": key, "label": label, "center": center, "size": size, "last_seen": NOW_S} | more
    for key, label, center, size, more in [
        (TABLE, "table", [0, 0, 0.4], [1.6, 0.8, 0.8], {}),
        (
            MUG,
            "mug",
            [0.3, 0, 0.85],
            [0.1, 0.1, 0.1],
            {"color": "red", "state": "missing", "last_seen": 400, "missing_since": 880},
        ),
        (SHELF, "shelf", [3, 0, 0.5], [0.4, 1, 1], {}),
        (
            BOOK,
            "book",
            [3, 0, 1.02],
            [0.2, 0.2, 0.04],
            {"moved_from": [-0.4, 0, 0.82], "moved_at": 970},
        ),
        (CHAIR, "chair", [0, 0.7, 0.45], [0.5, 0.5, 0.9], {}),
        (LAPTOP, "laptop", [0, 0, 0.85], [0.3, 0.2, 0.1], {}),
    ]
]
SCENE = snapshot_from_rows(ROWS, "study")
REASONER = Reasoner()


def gist(question, scene=SCENE):
    answer = REASONER.answer(scene, question)
    return answer.status, answer.short_answer, [entry.id for entry in answer.objects]


@pytest.mark.parametrize(
    ("question", "short", "ids"),
    [
        ("what moved?", "book", [BOOK]),
        ("what's missing", "mug", [MUG]),
        ("missing items", "mug", [MUG]),
        ("I am back. What has changed?", "book", [BOOK, MUG]),
        ("which things have moved or disappeared?", "book", [BOOK, MUG]),
        ("what changed in the last minute?", "book", [BOOK]),
        ("what moved in the last ten seconds?", "none", []),
        ("how many things are missing?", "1", [MUG]),
        ("did the chair move?", "no", []),
        ("has the book been moved?", "yes", [BOOK]),
        ("did someone take my mug?", "yes", [MUG]),
        ("is anything missing from the table?", "yes", [MUG]),
        ("is anything missing from the shelf?", "no", []),
        ("is the mug still there?", "no", [MUG]),
        ("is the chair still in the same place?", "yes", [CHAIR]),
        ("where did you last see the mug?", "on the table", [MUG]),
        ("I lost my mug. Where did you last see it?", "on the table", [MUG]),
        ("when did you last see the mug?", "10 minutes ago", [MUG]),
        ("when did the book move?", "30 seconds ago", [BOOK]),
        ("when did the mug go missing?", "2 minutes ago", [MUG]),
        ("where was the mug?", "on the table", [MUG]),
        ("where was the book?", "on the table", [BOOK]),
        ("where did the book go?", "on the shelf", [BOOK]),
        ("was there a mug on the table?", "yes", [MUG]),
        ("was there a mug on the shelf?", "no", []),
    ],
)
def test_the_past_is_recalled(question, short, ids):
    assert gist(question) == ("answered", short, ids)


@pytest.mark.parametrize(
    ("question", "short", "ids"),
    [
        ("how many mugs are there?", "0", []),
        ("is there a mug?", "no", []),
        ("what is on the table?", "laptop", [LAPTOP]),
        ("where is the new laptop?", "on the table", [LAPTOP]),
        ("did you see a laptop?", "yes", [LAPTOP]),
    ],
)
def test_the_present_has_no_missing_object(question, short, ids):
    assert gist(question) == ("answered", short, ids)


@pytest.mark.parametrize(
    "question", ["where is the mug?", "where is <OBJ002>?", "what is next to the mug?"]
)
def test_a_missing_object_is_not_found_but_its_last_sighting_is_given(question):
    answer = REASONER.answer(SCENE, question)
    assert (answer.status, answer.objects) == ("not_found", ())
    assert "on the table <OBJ001> 10 minutes ago" in answer.answer


def test_another_mug_will_do_unless_the_missing_one_is_described():
    other = {"id": 7, "label": "mug", "center": [3, 0.3, 1.05], "size": [0.1] * 3, "color": "blue"}
    scene = snapshot_from_rows([*ROWS, other], "study")
    assert gist("where is the mug?", scene) == ("answered", "on the shelf", [7])
    assert gist("where is the red mug?", scene) == ("not_found", "none", [])
    assert gist("where did you last see the mug?", scene)[2] == [MUG]


def test_a_move_is_given_with_its_length_and_both_places():
    text = REASONER.answer(SCENE, "what moved?").answer
    assert "3.4 m: it was on the table <OBJ001>, and is now on the shelf <OBJ003>" in text


def test_a_thing_never_seen_has_no_past():
    assert gist("did the piano move?")[0] == "not_found"


def test_a_scene_in_which_everything_is_missing_can_be_asked():
    scene = snapshot_from_rows([ROWS[1]], "bare")
    assert gist("what is missing?", scene) == ("answered", "mug", [MUG])
    assert gist("where is the mug?", scene)[0] == "not_found"


def test_printed_objects_read_back_with_their_history():
    rows = [ObjectSummary.of(entry).to_dict() for entry in SCENE.objects]
    again = snapshot_from_rows(rows, "printed")
    assert (
        REASONER.answer(again, "what changed?").answer
        == REASONER.answer(SCENE, "what changed?").answer
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"state": "lost"},
        {"last_seen": -1},
        {"moved_from": [1, 2]},
        {"storey": 1.5},
        {"size": [1e200, 1, 1]},
    ],
)
def test_a_bad_field_is_refused_by_name(fields):
    with pytest.raises(InputError, match=next(iter(fields))):
        snapshot_from_rows([ROWS[0] | fields], "bad")


@pytest.mark.parametrize(
    ("question", "short", "ids"),
    [
        ("what is new?", "laptop", [LAPTOP]),
        ("is there anything new on the table?", "yes", [LAPTOP]),
        ("any new chairs?", "no", []),
        ("what appeared in the last ten seconds?", "none", []),
        ("what has changed?", "book", [BOOK, LAPTOP, MUG]),
        ("what moved?", "book", [BOOK]),
        ("is the laptop still in the same place?", "yes", [LAPTOP]),
    ],
)
def test_a_new_thing_is_told_from_one_that_moved(question, short, ids):
    laptop = replace(SCENE.entries[LAPTOP], is_new=True, first_seen_ns=900 * 10**9)
    scene = replace(SCENE, entries={**SCENE.entries, LAPTOP: laptop})
    assert gist(question, scene) == ("answered", short, ids)


@pytest.mark.parametrize(
    ("question", "ids"),
    [
        ("is anyone here?", [9]),
        ("who is in the room?", [9]),
        ("do you see somebody?", [9]),
        ("the chair next to the person", [8]),
    ],
)
def test_people_can_be_asked_for(question, ids):
    rows = [
        {"id": 8, "label": "chair", "center": [5, 3, 0.45], "size": [0.5, 0.5, 0.9]},
        {"id": 9, "label": "person", "center": [5.6, 3, 0.85], "size": [0.5, 0.4, 1.7]},
    ]
    assert gist(question, snapshot_from_rows([*ROWS, *rows], "study"))[2] == ids


@pytest.mark.parametrize(
    ("question", "is_said", "is_warned"),
    [
        ("is there a piano?", True, True),
        ("where is the piano?", True, True),
        ("how many chairs are there?", False, True),
        ("the largest chair", False, True),
        ("where is the laptop?", False, False),
    ],
)
def test_an_answer_says_when_waiting_views_could_change_it(question, is_said, is_warned):
    answer, caution = REASONER.answer(replace(SCENE, waiting_views=3), question), "at 3 views"
    assert (caution in answer.answer, caution in str(answer.warnings)) == (is_said, is_warned)
    assert "yet to look" not in str(REASONER.answer(SCENE, question))
