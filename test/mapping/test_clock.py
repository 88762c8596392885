import pytest

from scene_llm_ros.mapping.clock import ClockWatch

S = 10**9


@pytest.mark.parametrize(
    ("stamp_s", "waited_s", "is_paced", "jump_s"),
    [
        pytest.param(1000.5, 0.5, False, 0, id="the next frame"),
        pytest.param(999.5, 0.1, False, 0, id="a late frame"),
        pytest.param(1600, 600, False, 0, id="a camera that was off"),
        pytest.param(1050, 5, False, 0, id="a fast simulator"),
        pytest.param(9000, 1, True, 0, id="a gap in a recording"),
        pytest.param(9000, 1, False, 7999, id="set ahead"),
        pytest.param(400, 1, False, -601, id="set back"),
        pytest.param(400, 9, True, -600, id="a recording that starts again"),
    ],
)
def test_a_jump_is_told_from_a_pause(stamp_s, waited_s, is_paced, jump_s):
    watch = ClockWatch()
    assert watch.jump_ns(1000 * S, 50.0, 0, is_paced) == 0
    assert watch.jump_ns(round(stamp_s * S), 50.0 + waited_s, 0, is_paced) == jump_s * S
    assert bool(watch.warning(51.0 + waited_s)) == bool(jump_s)


def test_a_scene_from_the_future_is_moved_back_and_one_from_the_past_is_left():
    assert ClockWatch().jump_ns(5 * S, 0.0, 1000 * S, False) == -995 * S
    assert ClockWatch().jump_ns(10**6 * S, 0.0, 1000 * S, False) == 0
