"""What the first release promised. The files beside this one are added to, and never changed."""

from pathlib import Path

import numpy as np
import pytest

from scene_llm_ros.api import load_scene, save_scene
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.tracker import Tracker
from support.surface import surface

HERE = Path(__file__).parent
IN_THE_CHANGELOG = {"parameter resume = false"}


def test_every_released_name_is_still_there_as_it_was():
    released = set((HERE / "interfaces.txt").read_text().splitlines())
    assert released - set(surface()) == IN_THE_CHANGELOG


def test_a_released_call_or_command_gets_no_new_required_argument():
    released = set((HERE / "interfaces.txt").read_text().splitlines())
    owners = {tuple(line.split()[:2]) for line in released}
    new = (line for line in set(surface()) - released if line.endswith(" required"))
    assert [line for line in new if tuple(line.split()[:2]) in owners] == []


@pytest.fixture(params=["as stored", "saved again"])
def opened(request, tmp_path):
    def open_(name):
        if request.param == "saved again":
            save_scene(load_scene(HERE / name), tmp_path / name)
        return load_scene((tmp_path if request.param == "saved again" else HERE) / name)

    return open_


def test_a_stored_scene_opens_whole(opened, shared_reasoner):
    scene = opened("format-1.scene")
    assert [(e.id, e.label, e.state) for e in scene.objects] == [
        (12, "book", "missing"),
        (19, "table", "present"),
        (23, "visitor chair", "present"),
        (28, "cup", "present"),
    ]
    assert (scene.frame_id, scene.next_id, scene.get(24).id) == ("map", 48, 23)
    assert [own.label for own in scene.lessons + scene.forgotten] == ["visitor chair", "vase"]
    cup = scene.get(28)
    assert (cup.name, cup.room, cup.moved_from) == ("Anna's mug", "Lab 2", (1.0, 1.0, 0.8))
    assert np.median(cup.voxels.points, axis=0) == pytest.approx((2.5, 1.9, 0.81), abs=0.03)
    assert np.linalg.norm(cup.embedding) == pytest.approx(1) and cup.feature_2d.shape == (384,)
    assert cup.views[0].jpeg.startswith(b"\xff\xd8")

    (found,) = shared_reasoner.answer(scene, "where is Anna's mug?").objects
    assert found.id == 28 and np.hypot(*np.subtract(found.approach[0][:2], (2.5, 1.9))) < 1.1
    assert shared_reasoner.answer(scene, "what is missing?").short_answer == "book"


def test_a_stored_video_opens_whole(opened):
    scene = opened("format-1-video.scene")
    (thing,) = (entry for entry in scene.objects if entry.label == "scissors")
    shown = {stamp: masks[thing.id] for stamp, masks in scene.masks([thing.id]) if masks}
    assert scene.is_video and thing.spans == ((min(shown), max(shown)),)
    assert all(mask.shape == (240, 320) and mask.any() for mask in shown.values())
    assert scene.footage.pictures[thing.best_video_mask.stamp_ns].startswith(b"\xff\xd8")


def test_a_stored_objects_name_is_not_doubted_for_lack_of_the_open_detectors_votes():
    scene = load_scene(HERE / "format-1.scene")
    tracker = Tracker(SceneMemory(scene), 3)
    assert min(map(tracker.existence, scene.present)) > 0.8
