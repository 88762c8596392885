"""The scene's prefix is read once, and again only when its objects change materially."""

import pytest

from scene_llm_ros.api import Request
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

QUESTION = Request("the mug closest to the laptop", reasoner="tokens")


def changed(key, **fields):
    return snapshot_from_rows([r | fields if r["id"] == key else r for r in study.ROWS], "study")


@pytest.fixture
def prefix_after(shared_reasoner):
    def prefix_after(scene):
        answer = shared_reasoner.answer(scene, QUESTION)
        return shared_reasoner._router.tokens.engine.prefixes.last, answer.objects[0]

    return prefix_after


def test_other_questions_leave_the_prefix_as_it_was(shared_reasoner, prefix_after):
    scene = changed(0)
    prefix, best = prefix_after(scene)
    shared_reasoner.answer(scene, Request("how many mugs are there?", reasoner="tokens"))
    assert prefix_after(scene) == (prefix, best)


def test_a_small_shift_keeps_the_prefix_and_is_still_measured(prefix_after):
    prefix_after(changed(70, id=72))  # so that the next scene is read afresh
    first, before = prefix_after(changed(21, center=[0.04, 0.1, 0.76], size=[0.3, 0.2, 0.02]))
    second, after = prefix_after(changed(21, center=[-0.14, 0.1, 0.76], size=[0.3, 0.2, 0.02]))
    assert second is first
    assert (before.id, after.id) == (13, 14)  # the mugs are at 0.5 and -0.6


@pytest.mark.parametrize(
    "change", [{"center": [3, 0, 0.1]}, {"label": "printer"}, {"state": "missing"}, {"id": 71}]
)
def test_a_material_change_rebuilds_it(prefix_after, change):
    assert prefix_after(changed(0))[0] is not prefix_after(changed(70, **change))[0]
