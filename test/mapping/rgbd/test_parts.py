from dataclasses import replace

import pytest

from scene_llm_ros.api import Snapshot, load_scene, save_scene
from scene_llm_ros.mapping.rgbd.parts import Parts
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.fusion import sighting
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.room import FLOOR, observe, render

ROOM = {
    "floor": FLOOR,
    "cabinet": ((-0.5, 0, 0), (1, 0.5, 0.9)),
    "drawer": ((-0.4, -0.01, 0.6), (0.8, 0.02, 0.2)),
    "cabinet door": ((-0.4, -0.01, 0.1), (0.8, 0.02, 0.4)),
    "door": ((1, 0.5, 0), (0.9, 0.05, 2)),
}
FRAME, MASKS = render(ROOM, (0.3, -2.5, 1.4), (0.3, 0, 0.8))


def mapped(whole="cabinet", keyframes=2):
    memory = SceneMemory(Snapshot())
    for name, label in (("cabinet", whole), ("door", "door")):
        memory.add(replace(sighting(observe(FRAME, MASKS[name]), FRAME, 0), label=label, score=1))
    parts = Parts(memory, load_vocabulary())
    seen = [(name, observe(FRAME, MASKS[name]).voxels) for name in ("drawer", "cabinet door")]
    for _ in range(keyframes):
        parts.note_keyframe(seen, FRAME, 0)
    return memory


def test_a_part_is_found_when_asked_for_and_is_not_counted(shared_reasoner, tmp_path):
    save_scene(mapped().snapshot(), tmp_path / "room.scene")
    scene = load_scene(tmp_path / "room.scene")
    answer = shared_reasoner.answer(scene, "where is the drawer?")
    (drawer,) = answer.objects
    assert drawer.center == pytest.approx((0, 0, 0.7), abs=0.03)
    assert drawer.to_dict()["part_of"] == 0 and "a part of the cabinet <OBJ000>" in answer.answer
    counts = {"things": "2", "doors": "1", "cabinets": "1", "cabinet doors": "1"}
    for noun, count in counts.items():
        assert shared_reasoner.answer(scene, f"how many {noun} are there?").short_answer == count


@pytest.mark.parametrize("case", [{"keyframes": 1}, {"whole": "sofa"}])
def test_a_part_needs_two_sightings_and_a_whole_that_has_such_parts(case):
    assert mapped(**case).snapshot().parts == ()


@pytest.mark.parametrize("change", [{"state": "missing"}, {"moved_ns": 10**9}])
def test_parts_go_with_their_whole(change):
    memory = mapped()
    memory.put(replace(memory[0], **change))
    assert memory.snapshot().parts == ()
    Parts(memory, load_vocabulary()).note_keyframe([], FRAME, 0)
    assert set(memory) == {0, 1}
