import pytest

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.mapping.naming import is_recognised
from scene_llm_ros.memory.objects import SceneObject


@pytest.mark.parametrize(
    ("score", "sightings", "looks", "passed_over", "gets_id"),
    [
        pytest.param(0.9, 1, 1, False, True, id="plain at first sight"),
        pytest.param(0.2, 2, 2, False, False, id="a scrap"),
        pytest.param(0.2, 4, 4, False, True, id="nameless, but always there"),
        pytest.param(0.2, 4, 20, False, False, id="a scrap that many looks turn up"),
        pytest.param(0.9, 1, 1, True, False, id="once, where a visit found nothing"),
        pytest.param(0.9, 2, 2, True, True, id="twice there"),
    ],
)
def test_an_id_takes_more_evidence_where_there_has_been_more_looking(
    score, sightings, looks, passed_over, gets_id
):
    entry = SceneObject(-1, "mug", Box((0, 0, 0), (0.1, 0.1, 0.1)), score, sightings=sightings)
    assert is_recognised(entry, looks, passed_over) == gets_id
