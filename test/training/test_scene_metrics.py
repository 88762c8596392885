import pytest

from scene_llm_ros.api import SceneObject
from scene_llm_ros.geometry.boxes import Box
from training.scoring.scenes import is_right, map_scores


def cube(label, x, side=1.0, aliases=()):
    return SceneObject(0, label, Box((x, 0, 0), (side,) * 3), aliases=aliases)


SOFA, PEN, LAMP = cube("sofa", 0, aliases=("small couch",)), cube("pen", 5, 0.01), cube("lamp", 9)


def test_map_scores_worked_out_by_hand():
    found = [
        cube("red couch", 0.5),  # IoU 1/3, named by an alias
        cube("sofa", 0, 0.2),  # no match, but a piece: named and inside
        cube("pillow", 0, 0.2),  # inside, but not named so
        cube("fork", 5.05, 0.01),  # IoU 1/2 once both are grown
        cube("lamp", 9.7),  # IoU 0.18
    ]
    assert map_scores(found, [SOFA, PEN, LAMP]) == pytest.approx(
        {"recall": 2 / 3, "named_recall": 1 / 3, "copies": 3 / 2, "size": 5 / 3}
    )


def test_one_object_recalls_only_one():
    assert map_scores([SOFA], [SOFA, cube("sofa", 0.1)])["recall"] == 0.5
    assert map_scores([], [SOFA])["recall"] == 0


@pytest.mark.parametrize(
    ("kind", "short_answer", "found", "targets", "right"),
    [
        ("name", "", [SOFA, PEN], [SOFA], True),
        ("name", "", [PEN, SOFA], [SOFA], False),
        ("relation", "", [], [SOFA], False),
        ("multi", "", [PEN, SOFA], [SOFA, PEN], True),
        ("multi", "", [PEN, SOFA, LAMP], [SOFA, PEN], False),
        ("absent", "", [], [], True),
        ("absent", "", [PEN], [], False),
        ("qa", "The Table", [], [], True),
        ("count", "3", [], [], False),
    ],
)
def test_each_kind_of_question_is_marked_by_its_rule(kind, short_answer, found, targets, right):
    assert (
        is_right({"kind": kind, "answers": ["table", "2"]}, short_answer, found, targets) == right
    )
