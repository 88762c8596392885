from itertools import combinations

from scene_llm_ros.api import SceneObject
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.view.captions import placed_captions

MUGS = [SceneObject(n, "mug", Box((0.02 * n, 0, 0.8), (0.1, 0.1, 0.1))) for n in range(4)]


def test_the_labels_of_things_side_by_side_do_not_overlap():
    for one, other in combinations(placed_captions(MUGS).values(), 2):
        assert abs(one.position[2] - other.position[2]) >= one.height_m


def test_a_new_object_moves_no_older_label():
    assert placed_captions(MUGS[:3]).items() < placed_captions(MUGS[::-1]).items()
