from scene_llm_ros import stopwatch


def test_a_stage_is_not_charged_for_those_inside_it(monkeypatch):
    clock = iter([0, 1, 3, 4, 8, 10])
    stopwatch.lap()
    with monkeypatch.context() as patch:
        patch.setattr(stopwatch.time, "perf_counter", lambda: next(clock))
        with stopwatch.stage("outer"):
            for _ in range(2):
                with stopwatch.stage("inner"):
                    pass
    assert stopwatch.lap() == {"outer": stopwatch.Spent(1, 4), "inner": stopwatch.Spent(2, 6)}
    assert stopwatch.lap() == {}
