import numpy as np
import pytest

from scene_llm_ros.vocabulary.colors import color_shares, color_words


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
    assert next(iter(color_shares(np.uint8([rgb])))) == name


def test_a_shadow_on_a_white_thing_is_not_grey():
    shaded = np.uint8([(225, 225, 225)] * 40 + [(155, 155, 155)] * 60)
    assert color_shares(shaded)["white"] > 0.9


def test_a_colour_between_two_names_goes_to_the_one_that_its_picture_suits():
    teal, even = np.uint8([(50, 150, 147)]), dict.fromkeys(color_words().values(), 0.05)
    assert set(color_shares(teal)) == {"green", "blue"}
    for name in ("green", "blue"):
        assert next(iter(color_shares(teal, even | {name: 0.4}))) == name
    assert "red" not in color_shares(teal, even | {"red": 0.4})
