from dataclasses import replace

from scene_llm_ros.api import Snapshot, load_scene
from scene_llm_ros.mapping.rgbd.relocations import Relocations
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.reidentification import relocated


def test_taking_a_move_back_leaves_no_tentative_object_missing(study_file):
    """A missing object can claim a public one, which would then have a tentative ID."""
    first, second = load_scene(study_file).objects[:2]
    memory = SceneMemory(Snapshot())
    relocations, lost = Relocations(memory), replace(first, state="missing")
    relocations.note(lost, second)
    memory.put(replace(relocated(lost, second), state="missing"))
    changed = relocations.follow(lambda entry: entry, lambda lost, corrected: True)
    assert [memory[key].box for key in changed] == [first.box, second.box]
    assert changed[1] < 0 and memory.missing == []
