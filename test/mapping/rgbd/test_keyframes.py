from dataclasses import replace

import pytest

from scene_llm_ros.mapping.rgbd.coverage import Coverage
from scene_llm_ros.mapping.rgbd.keyframes import KeyframePolicy
from support.room import FLOOR, render

TABLE = {"floor": FLOOR, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
LAID = TABLE | {"carton": ((0, 0, 0.75), (0.1, 0.1, 0.16))}
EYE, TOP, LATER_NS = (0, -1.3, 1.5), (0, 0, 0.7), 3 * 10**9


@pytest.fixture
def policy():
    policy = KeyframePolicy(0.25, Coverage())
    take(policy, TABLE, 0)
    return policy


def take(policy, boxes, stamp_ns):
    frame = render(boxes, EYE, TOP, stamp_ns)[0]
    policy.note_keyframe(frame, policy.new_content(frame))


def is_due(policy, boxes, eye, target, stamp_ns, in_doubt=False, last_chance=False):
    frame = render(boxes, eye, target, stamp_ns)[0]
    return policy.is_due(frame, policy.new_content(frame), in_doubt, last_chance)


def test_a_view_that_is_known_is_never_due_unless_an_object_is_in_doubt(policy):
    assert not is_due(policy, TABLE, EYE, TOP, LATER_NS)
    assert not is_due(policy, TABLE, EYE, TOP, 10**8, in_doubt=True)
    assert is_due(policy, TABLE, EYE, TOP, LATER_NS, in_doubt=True)
    assert is_due(policy, TABLE, EYE, TOP, 10**8, in_doubt=True, last_chance=True)


def test_a_new_or_much_closer_view_is_due_at_once(policy):
    assert is_due(policy, TABLE, EYE, (2, -1, 0.5), 1)
    assert is_due(policy, TABLE, (0, -0.3, 1.2), TOP, 1)


def test_a_small_thing_put_on_a_known_table_is_due(policy):
    assert is_due(policy, LAID, EYE, TOP, LATER_NS)


def test_a_still_camera_notices_a_thing_where_others_have_come_and_gone(policy):
    for turn, boxes in enumerate([LAID, TABLE] * 3):
        take(policy, boxes, turn)
    assert not is_due(policy, TABLE, EYE, TOP, LATER_NS)
    assert is_due(policy, LAID, EYE, TOP, LATER_NS)


def test_every_view_of_a_scan_is_due_once(policy):
    frame = render(TABLE, EYE, TOP, LATER_NS)[0]
    frame = replace(frame, shapes=frame.valid.astype(int))
    new_content = policy.new_content(frame)
    assert policy.is_due(frame, new_content, False)
    policy.note_keyframe(frame, new_content)
    assert not policy.is_due(frame, new_content, True, last_chance=True)
