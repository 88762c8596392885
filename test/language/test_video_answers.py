import pytest

from scene_llm_ros.api import Request, Status
from support.clips import DESK


@pytest.mark.parametrize(
    ("question", "ids"),
    [
        ("the red mug", [1]),
        ("the mug next to the laptop", [2]),
        ("the mug to the left of the laptop", [1]),
        ("the mug right of the laptop", [2]),
        ("the leftmost mug", [1]),
        ("the mug on the right", [2]),
        ("which mug is farthest from the laptop?", [1]),
        ("what is on the table?", [1, 2, 3]),
        ("what is under the table?", [4]),
        ("what is between the mugs?", [3]),
        ("what is the laptop on?", [5]),
        ("the table with a laptop on it", [5]),
        ("something to drink from", [1, 2]),
    ],
)
def test_relations_are_what_the_pictures_show(shared_reasoner, question, ids):
    answer = shared_reasoner.answer(DESK, Request(question, reasoner="geometric"))
    assert sorted(entry.id for entry in answer.objects) == ids


@pytest.mark.parametrize(
    ("question", "short"),
    [
        ("how many mugs are on the table?", "2"),
        ("is the backpack on the table?", "no"),
        ("is there a picture above the table?", "yes"),
        ("is the chair next to the laptop?", "no"),
        ("is the floor on my left?", "no"),
        ("what colour is the chair?", "green"),
        ("where is the laptop?", "on the table"),
        ("where is the chair?", "in view at 0:30"),
        ("when did you see the red mug?", "from 0:00 to 0:02 and from 1:05 to 1:06"),
        ("when did you last see the chair?", "at 0:30"),
    ],
)
def test_short_answers(shared_reasoner, question, short):
    assert shared_reasoner.answer(DESK, question).short_answer == short


@pytest.mark.parametrize("reasoner", ["auto", "geometric", "tokens"])
@pytest.mark.parametrize(
    "question",
    [
        "how far is the laptop from the chair?",
        "how big is the table?",
        "which way is the chair?",
        "is there a mug within 2 m of the laptop?",
        "the mug closest to me",
        "what has moved?",
    ],
)
def test_a_question_that_needs_metres_says_that_it_needs_depth(shared_reasoner, question, reasoner):
    answer = shared_reasoner.answer(DESK, Request(question, reasoner=reasoner))
    assert (answer.status, answer.objects) == (Status.FAILED, ())
    assert "needs depth" in answer.answer


def test_an_apparent_size_is_not_passed_off_as_a_true_one(shared_reasoner):
    answer = shared_reasoner.answer(DESK, "the largest thing on the table")
    assert answer.objects[0].id == 3 and "as they look in the pictures" in answer.warnings[0]
    assert answer.to_dict()["objects"][0]["seen"] == [[0, 2]]
    assert not answer.objects[0].has_geometry


def test_the_token_model_names_and_leaves_relations_to_the_pictures(shared_reasoner):
    for question, reasoner in (("the blue mug", "tokens"), ("the mug by the laptop", "geometric")):
        answer = shared_reasoner.answer(DESK, Request(question, reasoner="tokens"))
        assert (answer.reasoner, answer.objects[0].id) == (reasoner, 2)
