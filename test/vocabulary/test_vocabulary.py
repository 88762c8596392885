import numpy as np
import pytest

from scene_llm_ros.vocabulary.colors import color_shares


@pytest.mark.parametrize(
    ("rgb", "name"),
    [
        ((15, 15, 20), "black"),
        ((240, 235, 220), "white"),
        ((128, 128, 132), "grey"),
        ((222, 200, 160), "beige"),
        ((110, 70, 35), "brown"),
        ((120, 15, 20), "red"),
        ((255, 140, 0), "orange"),
        ((250, 220, 30), "yellow"),
        ((40, 120, 40), "green"),
        ((30, 60, 170), "blue"),
        ((110, 40, 150), "purple"),
        ((255, 150, 200), "pink"),
    ],
)
def test_plain_colours_get_their_names(rgb, name):
    assert color_shares(np.uint8([rgb])) == {name: 1.0}
