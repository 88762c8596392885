"""The corrections alone, on a room of boxes whose masks are exact."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from scene_llm_ros.api import Snapshot
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.mapping.rgbd.loop_closure import LoopClosure
from scene_llm_ros.mapping.rgbd.occupancy import OccupancyMapper
from scene_llm_ros.memory.ground import Ground
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sim.drift import with_drift
from scene_llm_ros.tracking.fusion import sighting
from scene_llm_ros.tracking.reidentification import relocated
from support.room import FLOOR, observe, render

COUNT, STEP_NS = 32, 400_000_000
WALLS = {
    "north": ((-3, 3, 0), (6, 0.1, 2.6)),
    "south": ((-3, -3.1, 0), (6, 0.1, 2.6)),
    "east": ((3, -3, 0), (0.1, 6, 2.6)),
    "west": ((-3.1, -3, 0), (0.1, 6, 2.6)),
}
WAYS = [np.array([np.cos(turn), np.sin(turn)]) for turn in np.arange(16) * np.pi / 8]
CRATES = {n: ((*(2.2 * WAYS[n] - 0.2), 0), (0.4, 0.4, 0.7)) for n in range(0, 16, 2)}


@cache
def laps():
    """Twice round the room. Every other frame faces a crate."""
    boxes = {"floor": FLOOR} | WALLS | CRATES
    return [
        render(boxes, (*(0.5 * WAYS[n % 16]), 1.3), (*(2.2 * WAYS[n % 16]), 0.6), n * STEP_NS)
        for n in range(COUNT)
    ]


def errors_m(frames):
    """Each sighting is kept apart. How far each ends up from where it would be with true poses."""
    memory = SceneMemory(Snapshot())
    loops, truth = LoopClosure(memory, OccupancyMapper(Ground())), []
    for index, frame in enumerate(frames):
        loops.note_frame(frame)
        if loops.is_due(last_chance=False):
            loops.correct()
        if index < COUNT:
            number = loops.note_keyframe(frame)
            true, masks = laps()[index]
            if (mask := masks.get(index % 16)) is not None:
                memory.add(sighting(observe(frame, mask), frame, number))
                truth.append(sighting(observe(true, mask), true, 0).box.center)
    if loops.is_due(last_chance=True):
        loops.correct()
    return np.linalg.norm([entry.box.center for entry in memory.values()] - np.array(truth), axis=1)


@pytest.mark.parametrize("steps", [1, 40])
@pytest.mark.parametrize("first", [0, 16])
def test_each_object_moves_by_its_own_share_of_the_drift(first, steps):
    drifting = list(with_drift((frame for frame, _ in laps()), COUNT, 0.5, first, steps))
    assert errors_m(drifting[:COUNT]).max() > 0.4
    assert errors_m(drifting).max() < 0.05


def test_a_localiser_that_keeps_the_pose_true_moves_nothing():
    frames = [
        replace(frame, map_from_odom=pose_from((0.01 * n, 0, 0), (0, 0, 0, 1)))
        for n, (frame, _) in enumerate(laps())
    ]
    assert errors_m(frames).max() < 0.05


def test_a_robot_that_was_put_in_the_wrong_place_takes_its_map_along():
    true = laps()[0][0]
    wrong = pose_from((3, 1, 0), (0, 0, 1, 1))
    frames = [
        replace(true, map_from_camera=wrong @ true.map_from_camera, map_from_odom=wrong),
        replace(true, stamp_ns=STEP_NS, map_from_odom=np.eye(4)),
    ]
    assert errors_m(frames) == pytest.approx([0], abs=0.01)


@pytest.mark.parametrize(("missed_at", "undone"), [(6, False), (28, True)])
def test_a_closure_takes_back_only_a_move_that_was_judged_under_drift(missed_at, undone):
    """The second lap drifts. The first crate is missed on one lap, and its like seen elsewhere."""
    memory = SceneMemory(Snapshot())
    loops = LoopClosure(memory, OccupancyMapper(Ground()))
    for index, frame in enumerate(with_drift((frame for frame, _ in laps()), COUNT, 0.5, 16)):
        loops.note_frame(frame)
        if index < COUNT:
            number = loops.note_keyframe(frame)
        if index in (0, missed_at):
            seen = sighting(observe(frame, laps()[index][1][index % 16]), frame, number)
            if index == 0:
                key = memory.add(seen)
                continue
            lost = replace(memory[key], state="missing", missing_since_ns=frame.stamp_ns)
            loops.relocations.note(lost, seen)
            memory.put(relocated(lost, seen))
    loops.correct()
    places = [entry.box.center[:2] for entry in memory.values()]
    expected = [2.2 * WAYS[0]] * undone + [2.2 * WAYS[missed_at % 16]]
    assert np.array(places) == pytest.approx(np.array(expected), abs=0.1)
    assert (memory[key].state, memory[key].moved_from is None) == ("present", undone)
