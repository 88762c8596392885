"""Naming colours."""

from functools import cache

import cv2
import numpy as np

from scene_llm_ros.vocabulary.words import load_words

# Where each hue ends, in degrees.
HUES = (
    (14, "red"),
    (42, "orange"),
    (68, "yellow"),
    (170, "green"),
    (255, "blue"),
    (305, "purple"),
    (338, "pink"),
    (360, "red"),
)


@cache
def color_words() -> dict[str, str]:
    """Each word for a colour, with the basic colour that it means."""
    entries = load_words("colors").items()
    return {word: color for color, entry in entries for word in (color, *entry["also"])}


def similar_colors(color: str) -> list[str]:
    return list(load_words("colors")[color]["like"])


def color_shares(rgb: np.ndarray) -> dict[str, float]:
    """The share of the uint8 colours `rgb`, (N, 3), that has each basic name, largest first."""
    hsv = cv2.cvtColor(rgb[None].astype(np.float32) / 255, cv2.COLOR_RGB2HSV)[0]
    hue, saturation, value = hsv.T
    ends, names = zip(*HUES, strict=True)
    by_hue = np.array(names)[np.minimum(np.searchsorted(ends, hue), len(ends) - 1)]
    warm = np.isin(by_hue, ["orange", "yellow"])
    # Indoor light is warm, so a faint tint of orange is still white or grey.
    neutral = (saturation < np.where(warm, 0.2, 0.14)) | (saturation * value < 0.09)
    rules = (
        (neutral & (value < 0.3) | (value < 0.16), "black"),
        (neutral & (value > 0.7), "white"),
        (neutral, "grey"),
        (warm & (saturation < 0.4) & (value > 0.62), "beige"),
        ((by_hue == "orange") & ((value < 0.75) | (saturation < 0.68)), "brown"),
        (warm & (value < 0.5), "brown"),
        ((by_hue == "red") & (saturation < 0.4) & (value > 0.7), "pink"),
        ((by_hue == "red") & (saturation < 0.35), "brown"),
        ((by_hue == "pink") & (value < 0.6), "purple"),
    )
    named = np.select([test for test, _ in rules], [name for _, name in rules], by_hue)
    found, counts = np.unique(named, return_counts=True)
    return {str(found[index]): counts[index] / len(rgb) for index in np.argsort(-counts)}
