"""Change, through the whole mapper and the real networks, on a simulated table."""

from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Frame, Reasoner, load_scene, save_scene
from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.sim.flat import Flat, Item, Rect, Room
from scene_llm_ros.sim.recording import CAMERA
from scene_llm_ros.sim.render import Renderer
from support.room import look_at


def item(key, name, x, y, z=0.0):
    piece = catalogue()[name][0]
    return Item(piece.label, piece, piece.size, (x, y, z), id=key)


def visit(mapper, items, minute):
    renderer = Renderer(Flat(0, (Room("office", Rect(0, 0, 4, 4)),), (), tuple(items)), CAMERA)
    for step in range(10):
        pose = look_at((1.8 + 0.04 * step, 0.8, 1.35), (2, 2, 0.75))
        rgb, depth_m, _ = renderer.render(pose)
        mapper.update(Frame((120 * minute + step) * 500_000_000, rgb, depth_m, CAMERA, pose))
    mapper.finish()
    return mapper.snapshot()


def at(scene, true):
    """The one present object whose box has the item's centre and size."""
    (found,) = [
        entry
        for entry in scene.present
        if np.allclose(
            [entry.box.center, entry.box.size], [true.box.center, true.box.size], atol=0.1
        )
    ]
    return found


def test_what_is_taken_moved_and_brought_is_noticed_across_a_restart(mapper, tmp_path):
    table = item(1, "table", 2, 2)
    top = table.size[2]
    laptop, bottle = item(2, "laptop", 1.65, 2.1, top), item(3, "bottle", 2.0, 2.1, top)
    before = visit(mapper, [table, laptop, bottle], 0)
    save_scene(before, tmp_path / "before.scene")
    mapper.reset(load_scene(tmp_path / "before.scene"))
    shifted, mug = replace(bottle, position=(2.4, 1.9, top)), item(4, "mug", 1.95, 1.8, top)
    after = visit(mapper, [table, shifted, mug], 10)

    assert at(after, shifted).id == at(before, bottle).id
    assert at(after, mug).id not in before.entries
    answers = [
        Reasoner().answer(after, text)
        for text in ("what is missing?", "what moved?", "what is new?")
    ]
    assert [[entry.id for entry in answer.objects] for answer in answers] == [
        [at(before, laptop).id],
        [at(before, bottle).id],
        [at(after, mug).id],
    ]
    assert answers[0].objects[0].center == pytest.approx(laptop.box.center, abs=0.1)
