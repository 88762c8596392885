from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import MapperSettings
from scene_llm_ros.geometry.poses import pose_from, yaw_quaternion
from scene_llm_ros.mapping.rgbd.frame_filter import FrameFilter
from support import room, tote

FRAME, _ = room.render({"floor": room.FLOOR, "wall": room.WALL}, (0, 0, 1.3), (0, 3, 0.5))


def turned(degrees):
    return pose_from((0, 0, 0), yaw_quaternion(np.radians(degrees)))


def turning(frame, deg_s, count=8):
    """At 10 Hz."""
    poses = (turned(deg_s * n / 10) @ frame.map_from_camera for n in range(count))
    return [replace(frame, stamp_ns=n * 10**8, map_from_camera=p) for n, p in enumerate(poses)]


def screened(frames):
    screen = FrameFilter(MapperSettings())
    return [screen.is_steady(f, f.reduced(5.0, 0.1)) for f in frames], screen.caution


def test_only_a_fast_turn_is_passed_over():
    assert screened(turning(FRAME, 110)) == ([True] * 8, "")
    steady, caution = screened(turning(FRAME, 130))
    assert steady == [True] + [False] * 7 and "max_turn_deg_s:=" in caution


def test_a_loop_closure_and_a_clock_that_goes_back_are_no_turns():
    closing = [
        replace(frame, map_from_odom=turned(40 * n)) for n, frame in enumerate(turning(FRAME, 400))
    ]
    assert all(screened(closing)[0])
    assert all(screened(turning(FRAME, 100) + turning(FRAME, 100))[0])


@pytest.mark.parametrize(
    ("scale", "caution"), [(0, "Depth is empty"), (5, "beyond 5 m"), (0.02, "nearer than 0.1 m")]
)
def test_depth_that_is_mostly_out_of_range_is_remarked_on(scale, caution):
    assert caution in screened(turning(replace(FRAME, depth_m=scale * FRAME.depth_m), 0))[1]


def test_nothing_is_fused_during_a_fast_turn(mapper):
    blind = replace(tote.frame(), depth_m=0 * tote.depth_m())
    for frame in turning(blind, 200, 1) + turning(tote.frame(), 200)[1:]:
        mapper.update(frame)
    mapper.finish()
    assert mapper.keyframes == 0 and not mapper.snapshot().entries
