import json

import pytest

from scene_llm_ros.api import InputError
from training.evaluate_needs import Need, evaluate, read_needs


@pytest.fixture
def rooms(tmp_path):
    labels = ["chair", "mug"]
    rows = [{"id": i, "label": label, "center": [i, 0, 0]} for i, label in enumerate(labels, 1)]
    path = tmp_path / "rooms.json"
    path.write_text(json.dumps({"den": rows}))
    return path


def test_served_and_unserved_needs_are_marked_apart(rooms):
    needs = [
        Need("den", "where is the chair?", ["chair"]),
        Need("den", "where is the chair?", ["mug"]),
        Need("den", "where is the bed?", ["chair"]),
        Need("den", "where is the mug?", ["chair", "mug"]),
        Need("den", "where is the bed?", []),
    ]
    report = evaluate(needs, rooms)
    assert (report["right"], report["refused"], len(report["failures"])) == (0.5, 1.0, 2)


def test_a_label_that_the_room_lacks_is_a_mistake_in_the_file(rooms):
    with pytest.raises(InputError, match="den has no sofa"):
        evaluate([Need("den", "I am tired", ["sofa"])], rooms)


@pytest.mark.parametrize("line", ["{", "[]", '{"scene": "den", "question": "?", "labels": "mug"}'])
def test_a_bad_line_is_reported_by_its_number(tmp_path, line):
    (tmp_path / "needs.jsonl").write_text("\n" + line)
    with pytest.raises(InputError, match="Line 2"):
        read_needs(tmp_path / "needs.jsonl")
