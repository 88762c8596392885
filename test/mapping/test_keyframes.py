import pytest

from scene_llm_ros.mapping.keyframes import KeyframePolicy
from support.room import FLOOR, render

TABLE = {"floor": FLOOR, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
EYE, TOP, LATER_NS = (0, -1.3, 1.5), (0, 0, 0.7), 3 * 10**9


@pytest.fixture
def policy():
    policy = KeyframePolicy(0.25)
    policy.note_keyframe(render(TABLE, EYE, TOP)[0])
    return policy


def test_a_view_that_is_known_is_never_due_unless_an_object_is_in_doubt(policy):
    soon, later = (render(TABLE, EYE, TOP, stamp)[0] for stamp in (10**8, LATER_NS))
    assert not policy.is_due(later, in_doubt=False)
    assert not policy.is_due(soon, in_doubt=True)
    assert policy.is_due(later, in_doubt=True)
    assert policy.is_due(soon, in_doubt=True, last_chance=True)


def test_a_new_or_much_closer_view_is_due_at_once(policy):
    assert policy.is_due(render(TABLE, EYE, (2, -1, 0.5), 1)[0], in_doubt=False)
    assert policy.is_due(render(TABLE, (0, -0.3, 1.2), TOP, 1)[0], in_doubt=False)


def test_a_small_thing_put_on_a_known_table_is_due(policy):
    scene = TABLE | {"carton": ((0, 0, 0.75), (0.1, 0.1, 0.16))}
    assert policy.is_due(render(scene, EYE, TOP, LATER_NS)[0], in_doubt=False)
