import math
from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.mapping.rgbd.backlog import Backlog, QueuedKeyframe
from scene_llm_ros.mapping.rgbd.coverage import Coverage
from scene_llm_ros.mapping.rgbd.loop_closure import LoopClosure
from scene_llm_ros.mapping.rgbd.occupancy import OccupancyMapper
from scene_llm_ros.mapping.rgbd.search_target import SearchTarget
from scene_llm_ros.memory.ground import Ground
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.room import FLOOR, render

EYE, NONE = (0, 0, 1.5), frozenset()
ROOM = {
    "floor": FLOOR,
    "table": ((-2.2, -0.5, 0.7), (1, 1, 0.05)),
    "mug": ((-1.7, 0, 0.75), (0.12, 0.12, 0.14)),
}


def facing(degrees, stamp_ns=0):
    turn = math.radians(degrees)
    return render(ROOM, EYE, (1.5 * math.cos(turn), 1.5 * math.sin(turn), 0.3), stamp_ns)[0]


def filled(angles, most_bytes=1e9):
    coverage = Coverage()
    backlog = Backlog(coverage, most_bytes)
    for number, frame in enumerate(map(facing, angles)):
        nothing = np.zeros_like(frame.valid)
        backlog.add(
            QueuedKeyframe(frame.rgb, frame, number, coverage.claim(frame), nothing, NONE, NONE)
        )
    return backlog, coverage


def test_what_no_keyframe_has_shown_goes_before_a_second_look():
    backlog, coverage = filled([0, 10, 90, 100])
    order = []
    while backlog.views:
        backlog.views.remove(view := backlog.best(lambda _: 1))
        coverage.count(view.cells)
        order.append(view.number)
    assert order[:2] in ([0, 2], [0, 3]) and sorted(order) == [0, 1, 2, 3]


def test_a_full_backlog_drops_a_view_that_others_cover():
    room_for_three = 3.5 * filled([0])[0].views[0].size
    backlog, _ = filled([0, 90, 95, 270], room_for_three)
    assert [view.number for view in backlog.views] in ([0, 1, 3], [0, 2, 3])
    assert backlog.dropped == 1


def test_a_dropped_view_is_new_again():
    _, coverage = filled([0, 90], most_bytes=0)
    assert (
        coverage.new_content(facing(0))[0].mean() > 0.5 > coverage.new_content(facing(90))[0].mean()
    )


def test_a_still_camera_has_one_view_waiting():
    assert [view.number for view in filled([0, 0, 0])[0].views] == [2]


@pytest.mark.parametrize(("nouns", "number"), [(["mug"], 2), (["sofa", "chair"], 1)])
def test_a_question_leads_to_table_tops_or_to_its_landmark(nouns, number):
    chair = SceneObject(0, "chair", Box((0, 1.5, 0.4), (0.3, 0.3, 0.5)))
    sought = SearchTarget(nouns, [chair], load_vocabulary())
    assert nouns[0] in sought.labels and "chair" not in sought.labels
    assert filled([0, 90, 180, 270])[0].best(sought.odds).number == number


def test_a_waiting_view_follows_a_loop_closure():
    backlog, _ = filled([0])
    loops = LoopClosure(SceneMemory(Snapshot()), OccupancyMapper(Ground()), [backlog])
    before, shift = replace(facing(0), map_from_odom=np.eye(4)), pose_from((1, 0, 0), (0, 0, 0, 1))
    loops.note_frame(before)
    backlog.views[0].number = loops.note_keyframe(before)
    pose = shift @ before.map_from_camera
    loops.note_frame(replace(before, map_from_camera=pose, map_from_odom=shift))
    loops.correct()
    assert backlog.views[0].reduced.map_from_camera == pytest.approx(pose)
