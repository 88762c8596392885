"""One colour for each ID, the same in every picture and in RViz."""

import colorsys

HIGHLIGHT = (1.0, 0.84, 0.0)
GOLDEN_RATIO = 0.618034  # steps of this around the hue circle keep neighbouring IDs far apart


def color_of(object_id: int) -> tuple[float, float, float]:
    """RGB from 0 to 1."""
    return colorsys.hsv_to_rgb(object_id * GOLDEN_RATIO % 1, 0.65, 0.95)


def paler(rgb: tuple[float, float, float]) -> tuple[float, ...]:
    """For text, on a dark ground."""
    return tuple((2 + channel) / 3 for channel in rgb)
