"""People, by the real networks, in a photograph of a dinner that is given a depth."""

from dataclasses import replace

import imgviz
import numpy as np
import pytest

from scene_llm_ros.api import Camera, Frame, Reasoner, load_scene, save_scene
from scene_llm_ros.geometry.poses import looking
from scene_llm_ros.perception import perceiver

PHOTO = imgviz.data.voc()
PEOPLE = PHOTO["class_label"] == PHOTO["class_names"].index("person")
SECOND = 10**9


def dinner(second, yaw=0.0):
    depth_m = np.where(PEOPLE, 2.0, 3.0).astype(np.float32)
    camera = Camera(500, 375, 450, 450, 249.5, 187)
    return Frame(second * SECOND, PHOTO["rgb"], depth_m, camera, looking((0, 0, 1.4), yaw, 0.3))


def bare(second, yaw=0.0):
    frame = dinner(second, yaw)
    return replace(frame, rgb=0 * frame.rgb + 128, depth_m=0 * frame.depth_m + 3)


def people(scene):
    return [entry for entry in scene.objects if entry.label == "person"]


def test_people_are_known_while_in_view_and_are_in_no_file(mapper, tmp_path, monkeypatch):
    pictures, view_of = [], perceiver.view_of
    monkeypatch.setattr(
        perceiver, "view_of", lambda rgb, *rest: pictures.append(rgb) or view_of(rgb, *rest)
    )
    for second in range(1, 10):
        mapper.update(dinner(second))
    scene = mapper.snapshot()
    assert 4 <= len(people(scene)) <= 8  # the photograph has seven
    assert Reasoner().answer(scene, "is anyone here?").short_answer == "yes"
    assert pictures and all((rgb[PEOPLE] == 128).mean() > 0.85 for rgb in pictures)

    save_scene(scene, tmp_path / "dinner.scene")
    saved = load_scene(tmp_path / "dinner.scene")
    assert not people(saved) and len(saved.objects) == len(scene.objects) - len(people(scene))
    assert saved.depth_views
    assert all(
        (view.frame().depth_m == 2).mean() < 0.15 * PEOPLE.mean() for view in saved.depth_views
    )


@pytest.mark.parametrize("yaw", [0.0, 2.0], ids=["they leave", "the camera turns away"])
def test_people_leave_no_ghost(mapper, yaw):
    mapper.update(dinner(1))
    assert people(mapper.snapshot())
    for second in range(5, 10):
        mapper.update(bare(second, yaw))
    assert not people(mapper.snapshot())
    assert (
        Reasoner().answer(mapper.snapshot(), "is anyone here?").answer == "No. I see no person now."
    )
