import time

import pytest

from scene_llm_ros.mapping.clock import SceneClock, steady_s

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
    clock, now_s = SceneClock(), steady_s()
    assert clock.note_frame(1000 * S, now_s - waited_s, is_paced) is None
    shift = clock.note_frame(round(stamp_s * S), now_s, is_paced)
    assert (shift.by_ns if shift else 0) == pytest.approx(jump_s * S, abs=1e6)
    assert bool(clock.warning()) == bool(jump_s)


SAVED_NS, DAY_NS = 1_800_000_000 * S, 86_400 * S


@pytest.mark.parametrize("boot_ns", [30 * S, SAVED_NS + 5 * S], ids=["1970", "as it was shut down"])
def test_a_clock_that_is_set_after_boot_leaves_yesterday_where_it_was(boot_ns):
    clock = SceneClock()
    clock.begin_scene(SAVED_NS)
    assert clock.note_frame(boot_ns, 0.0, False) is None
    assert (at_boot_ns := boot_ns + clock.lead_ns) > SAVED_NS
    shift = clock.note_frame(SAVED_NS + DAY_NS, 20.0, False)
    assert (shift.of(SAVED_NS), shift.of(0), clock.lead_ns) == (SAVED_NS, 0, 0)
    assert shift.of(at_boot_ns) == SAVED_NS + DAY_NS - 20 * S


def test_a_simulator_that_starts_again_loses_no_time():
    clock = SceneClock()
    clock.note_frame(5 * S, 0.0, False)
    clock.note_frame(600 * S, 595.0, False)
    shift = clock.note_frame(S, 596.0, False)
    assert shift.of(5 * S) > 0
    assert S + clock.lead_ns - shift.of(5 * S) == 596 * S


def test_time_runs_on_while_no_frame_comes():
    clock = SceneClock()
    clock.begin_scene(yesterday_ns := time.time_ns() - DAY_NS)
    assert clock.now_ns() - yesterday_ns >= DAY_NS
    clock.note_frame(yesterday_ns + S, steady_s() - 3600, False)
    assert clock.now_ns() - yesterday_ns == pytest.approx(3601 * S, rel=0.01)
