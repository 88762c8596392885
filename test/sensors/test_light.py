import numpy as np
import pytest

from scene_llm_ros.sensors.light import balanced, white_gains
from scene_llm_ros.vocabulary.colors import color_shares

PAINTS = {
    "white": (225, 225, 225),
    "grey": (120, 120, 120),
    "black": (25, 25, 25),
    "red": (170, 35, 35),
    "yellow": (215, 195, 50),
    "green": (60, 140, 60),
    "blue": (45, 80, 170),
}


@pytest.mark.parametrize("seed", range(20))
def test_paints_keep_their_names_under_blue_yellow_and_dim_light(seed):
    random = np.random.default_rng(seed)
    light = random.uniform(0.5, 0.9) * np.exp(random.uniform(-0.2, 0.2) * np.array([1, 0, -1]))
    picture = np.uint8(np.array([list(PAINTS.values())]).repeat(20, axis=0) * light)
    seen = balanced(picture[0], white_gains(picture))
    assert [next(iter(color_shares(color[None]))) for color in seen] == list(PAINTS)


@pytest.mark.parametrize("paint", [(220, 150, 80), (90, 215, 110), (0, 0, 0), (255, 255, 255)])
def test_a_view_with_nothing_white_in_it_is_not_turned_grey(paint):
    gains = white_gains(np.full((24, 32, 3), paint, np.uint8))
    assert gains / gains[0] == pytest.approx(1, abs=0.01)
