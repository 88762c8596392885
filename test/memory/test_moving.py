from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scene_llm_ros.api import Snapshot, load_scene
from scene_llm_ros.geometry.poses import inverse, pose_from, transformed, yaw_quaternion
from scene_llm_ros.memory.ground import FLOOR, SLICES, TILE, Ground
from scene_llm_ros.memory.moving import moved_scene

METRES = st.floats(-50, 50)
MOVES = st.builds(
    lambda place, yaw: pose_from(place, yaw_quaternion(yaw)),
    st.tuples(METRES, METRES, METRES),
    st.floats(-4, 4),
)


@given(MOVES)
@settings(max_examples=20, deadline=None, derandomize=True)
def test_the_ground_keeps_its_area_and_its_obstacle_in_any_frame(move):
    tile = np.full((TILE, TILE), FLOOR)
    tile[4:12, 20:28] = SLICES[3]  # around (0.4, -0.4)
    ground = moved_scene(Snapshot(ground=Ground({(0, 0, -1): tile})), move).ground
    (level_cm,) = ground.levels_cm
    assert level_cm == pytest.approx(100 * move[2, 3], abs=0.51)
    places = transformed(move, np.array([(0.4, -0.4, 0), (1.2, -1.2, 0), (0.4, 0.4, 0)]))
    assert ground.cells_at(level_cm, places).tolist() == [SLICES[3], FLOOR, 0]
    assert np.count_nonzero(list(ground.tiles.values())) == pytest.approx(TILE**2, rel=0.07)


@given(MOVES)
@settings(max_examples=10, deadline=None, derandomize=True)
def test_a_scene_of_the_first_release_is_moved_there_and_back(move):
    scene = load_scene(Path(__file__).parents[1] / "release/format-1.scene")
    there = moved_scene(scene, move)
    back = moved_scene(there, inverse(move))
    for key, entry in scene.entries.items():
        centre = transformed(move, np.array(entry.box.center))
        assert there.entries[key].box.center == pytest.approx(centre, abs=entry.box.radius / 2)
        assert back.entries[key].box.center == pytest.approx(entry.box.center, abs=0.02)
