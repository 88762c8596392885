"""Objects whose names the mapper is not sure of."""

from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Request, SceneObject, Snapshot
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels


def thing(key, label, score, guesses, rgb=(128, 128, 128)):
    box = Box((2.0 * key, 0, 0.5), (0.3, 0.3, 0.3))
    return SceneObject(key, label, box, score, guesses, rgb=rgb, sightings=3)


SCENE = Snapshot(
    {
        entry.id: entry
        for entry in (
            thing(0, "object", 0.3, {"piano": 0.3, "book": 0.25}, (200, 30, 30)),
            thing(1, "chair", 0.9, {"chair": 0.9}),
            thing(2, "chair", 0.4, {"chair": 0.8}),
            thing(3, "cup", 0.95, {"cup": 0.65, "mug": 0.3}),
            thing(4, "container", 0.8, {"crate": 0.3, "basket": 0.25, "box": 0.25}),
            thing(5, "radiator", 0.4, {"radiator": 0.5}),
        )
    }
)


@pytest.mark.parametrize(
    ("question", "ids"),
    [
        ("find the piano", []),
        ("how many pianos are there?", []),
        ("the red book", [0]),
        ("the blue book", []),
        ("how many chairs are there?", [1]),
        ("how many mugs are there?", [3]),
        ("where is the crate?", [4]),
        ("how many crates are there?", []),
        ("where is the radiator?", [5]),
    ],
)
def test_a_doubtful_thing_is_found_but_not_counted_or_passed_off(shared_reasoner, question, ids):
    answer = shared_reasoner.answer(SCENE, Request(question, reasoner="geometric"))
    assert [entry.id for entry in answer.objects] == ids


def test_a_count_of_none_says_what_is_in_doubt(shared_reasoner):
    answer = shared_reasoner.answer(SCENE, "how many radiators are there?")
    assert answer.short_answer == "0" and "the radiator <OBJ005>" in answer.answer


def test_two_colours_are_both_said(shared_reasoner):
    colors = np.uint8([(235, 120, 20)] * 6 + [(15, 15, 15)] * 4)
    voxels = Voxels.from_points(np.arange(30).reshape(10, 3) / 50, colors)
    scene = Snapshot({0: replace(thing(0, "drill", 0.9, {"drill": 0.9}), voxels=voxels)})
    answer = shared_reasoner.answer(scene, "what colour is the drill?")
    assert answer.short_answer == "orange" and answer.answer.endswith("is orange and black.")


@pytest.mark.parametrize("question", ["the can of tomato soup", "the soup can", "a tin of beans"])
def test_a_container_may_be_called_by_what_it_holds(shared_reasoner, question):
    labels = "bowl", "can", "tomato"
    scene = Snapshot({n: thing(n, label, 0.9, {label: 0.9}) for n, label in enumerate(labels)})
    assert [entry.label for entry in shared_reasoner.answer(scene, question).objects] == ["can"]
