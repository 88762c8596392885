"""Which frame a question's search is given."""

import threading
import time
from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Mapper
from scene_llm_ros.mapping.clock import RECENT_S, CaptureTimes
from scene_llm_ros.mapping.live import loop as loops
from support import tote


def test_a_frame_that_waited_in_a_queue_is_dated_by_its_stamp():
    times = CaptureTimes()
    assert times.of(500 * 10**9, 10.0) == 10.0
    assert times.of(501 * 10**9, 13.0) == pytest.approx(11.0)
    assert times.of(7 * 10**9, 14.0 + RECENT_S) == 14.0 + RECENT_S  # the camera's clock was set


def test_a_search_takes_no_frame_from_before_the_question_however_late_it_comes():
    tracked, looked = threading.Semaphore(0), threading.Event()
    loop = loops.MappingLoop(Mapper(live=True), lambda *_: tracked.release(), lambda _: None)

    def blind():
        frame = tote.frame(time.monotonic_ns())
        return replace(frame, depth_m=np.zeros_like(frame.depth_m))

    def deliver(frame):
        loop.offer(frame)
        assert tracked.acquire(timeout=60)
        loop.call(lambda _: None)

    try:
        deliver(blind())
        delayed = blind()
        time.sleep(loops.QUIET_S + 0.5)
        loop.look_for(["book"], looked.set)
        deliver(delayed)
        assert not looked.is_set()
        deliver(tote.frame(time.monotonic_ns()))
        assert looked.wait(120)
        assert "book" in [entry.label for entry in loop.snapshot.present]
    finally:
        loop.stop()


@pytest.mark.parametrize("is_played", [True, False])
def test_a_search_waits_for_a_camera_but_not_for_a_recording_that_has_ended(is_played):
    tracked, looked = threading.Event(), threading.Event()
    loop = loops.MappingLoop(Mapper(live=True), lambda *_: tracked.set(), lambda _: None)
    frame = tote.frame(time.monotonic_ns())
    try:
        loop.more_to_come = is_played
        loop.offer(replace(frame, depth_m=np.zeros_like(frame.depth_m)))
        assert tracked.wait(60)
        loop.more_to_come = False
        loop.look_for(["book"], looked.set)
        loop.call(lambda _: None)
    finally:
        loop.stop()  # the thread finishes its pass, and so has seen the search
    assert looked.is_set() == is_played
