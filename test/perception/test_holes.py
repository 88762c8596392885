from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.perception.holes import enclosed_holes, filled_depth
from support.room import FLOOR, WALL, render

ROOM = {"floor": FLOOR, "wall": WALL, "screen": ((-0.5, 2.98, 1.0), (1.0, 0.02, 0.6))}


def blind(frame, pixels):
    return replace(frame, depth_m=np.where(pixels, 0, frame.depth_m))


def test_a_black_screen_is_put_in_the_plane_of_its_wall():
    frame, masks = render(ROOM, (1.2, 0.8, 1.3), (0, 3, 1.3))
    screen = masks["screen"]
    dark = blind(frame, screen)
    assert enclosed_holes(dark)[screen].mean() > 0.8
    guess_m = filled_depth(dark, screen, dark.valid, masks["floor"])
    assert guess_m[screen] == pytest.approx(frame.depth_m[screen], abs=0.04)


def test_what_is_out_of_range_gets_no_depth():
    frame, masks = render(ROOM, (0, 0.8, 1.3), (0, 3, 1.0))
    far = blind(frame, masks["wall"] | masks["screen"])
    assert not enclosed_holes(far).any()
    assert filled_depth(far, masks["screen"], far.valid, masks["floor"]) is None


def test_a_black_chair_is_not_laid_on_the_floor_behind_it():
    room = {"floor": FLOOR, "back": ((-0.2, 1, 0.5), (0.4, 0.04, 0.3))}
    frame, masks = render(room, (0, 0, 1.6), (0, 1, 0.6))
    dark = blind(frame, masks["back"])
    assert filled_depth(dark, masks["back"], dark.valid, masks["floor"]) is None
