"""What the launch file decides, which needs no `launch`."""

from pathlib import Path

import pytest

from scene_llm_ros.nodes import launching

CONFIG = Path(__file__).parents[2] / "config"
KNOWN = launching.arguments(CONFIG)


def given(**typed):
    return {name: own.default for name, own in KNOWN.items()} | typed


def test_only_what_is_typed_goes_over_the_file_and_with_its_parameters_type():
    started = launching.nodes(given(max_depth_m="3", resume="False", scene="007", up="y"), KNOWN)
    values = {"max_depth_m": 3.0, "resume": False, "scene": "007", "up": "+y"}
    assert started == {"mapper": values, "reasoner": values}
    assert isinstance(started["mapper"]["max_depth_m"], float)


def test_a_recordings_units_are_for_the_player_and_not_the_mapper():
    started = launching.nodes(given(input="walk", units_per_metre="5000"), KNOWN)
    assert [started[name]["units_per_metre"] for name in ("player", "mapper")] == [5000, 0]


def test_a_wrong_value_or_file_is_named():
    with pytest.raises(ValueError, match="threads is 'two'; it must be a whole number"):
        launching.nodes(given(threads="two"), KNOWN)
    with pytest.raises(FileNotFoundError, match=r"params_file /no/such\.yaml does not exist"):
        launching.params_file(given(params_file="/no/such.yaml"))


def test_rviz_opens_in_the_map_frame():
    assert launching.rviz_arguments(given(), CONFIG) is None
    assert launching.rviz_arguments(given(rviz="true", map_frame="world"), CONFIG)[-1] == "world"


def test_only_a_killed_node_is_restarted_and_five_times_in_ten_minutes():
    assert not launching.Restarts().allows("mapper", 2, 0)
    assert not launching.Restarts().allows("player", -9, 0)
    restarts = launching.Restarts()
    allowed = [restarts.allows("mapper", -9, now_s) for now_s in (0, 1, 2, 3, 4, 5, 700)]
    assert allowed == [True] * 5 + [False, True]
