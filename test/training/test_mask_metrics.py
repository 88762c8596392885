import numpy as np
import pytest

from scene_llm_ros.tracking.fusion import sighting
from support.room import FLOOR, observe, render
from training.scoring.masks import TrueCloud, average_precision, hits


def test_average_precision_is_the_area_under_the_envelope():
    # Right, wrong, right, of four: precision 1 up to a recall of 1/4, and 2/3 up to 1/2.
    assert average_precision([0.2, 0.9, 0.5], [True, True, False], 4) == pytest.approx(5 / 12)


def test_an_item_is_found_only_once():
    assert hits(np.array([1, 1, 2, 2]), np.array([0.9, 0.8, 0.2, 0.6]), 0.5) == [1, 0, 0, 1]


def test_a_mask_over_two_equal_boxes_is_half_right():
    boxes = {name: ((x, 0, 0), (0.3, 0.3, 0.3)) for name, x in (("a", -0.5), ("b", 0.2))}
    frame, masks = render({"floor": FLOOR} | boxes, (0, -1.5, 1), (0, 0, 0))
    cloud = TrueCloud()
    cloud.add(frame, masks["a"] + 2 * masks["b"])
    one, both = (
        sighting(observe(frame, m), frame, 0) for m in (masks["a"], masks["a"] | masks["b"])
    )
    assert [cloud.precision(entry, 1) for entry in (one, both)] == pytest.approx([1, 0.5], abs=0.03)
    assert cloud.ranked_ious([one, both])[1] == pytest.approx([1, 0.5], abs=0.03)
