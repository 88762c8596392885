import numpy as np
import pytest

from training.scoring.video import Stack

ITEMS = np.array([[1, 1, 2, 2, 0, 0]])


def test_st_iou_stacks_the_frames_and_a_switch_is_a_new_id_for_a_matched_item():
    one, two, wide = ITEMS == 1, ITEMS == 2, ITEMS != 1
    frames = [{7: one, 8: two}, {8: wide}, {9: one, 8: two}, {7: one}]
    stack = Stack((masks, ITEMS) for masks in frames)
    assert stack.st_iou(7, 1) == stack.best_st_iou(1) == 4 / 8
    assert stack.st_iou(8, 2) == pytest.approx(6 / 10)
    assert stack.id_switches == 2
