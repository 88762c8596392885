"""Naming colours."""

from collections.abc import Mapping
from functools import cache
from itertools import product

import cv2
import numpy as np

from scene_llm_ros.vocabulary.words import load_words

HUE_ENDS_DEG = (12, 38, 68, 178, 255, 298, 338, 360)
HUES = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "red")
LIT_QUANTILE, MAX_SHADOW = 0.75, 1.5  # a darker part is taken to be in shadow, by up to this much
# What is still unknown of the light: its level, its warmth, and a turn of hue in degrees.
LEVELS, WARMTHS, TURNS_DEG = np.array(
    list(product((0.85, 1.1, 1.4), (-0.06, 0, 0.06), (-9, 0, 9)))
).T
LEAST_SHARE = 0.02
UNLIKELY = 0.01  # the chance of a word that suits a colour under none of those


@cache
def color_words() -> dict[str, str]:
    """Each word for a colour, with the basic colour that it means."""
    entries = load_words("colors").items()
    return {word: color for color, entry in entries for word in (color, *entry["also"])}


def similar_colors(color: str) -> list[str]:
    return list(load_words("colors")[color]["like"])


def color_shares(rgb: np.ndarray, odds: Mapping[str, float] | None = None) -> dict[str, float]:
    """The share of one thing's uint8 colours, (N, 3), that has each basic name, largest first.

    A colour between two names, such as teal, is shared between them. `odds` favour some names.
    """
    names, value = list(load_words("colors")), rgb.max(axis=1) + 1.0
    lit = rgb * np.clip(np.quantile(value, LIT_QUANTILE) / value, 1, MAX_SHADOW)[:, None] / 255
    tints = np.exp(np.multiply.outer(WARMTHS, (1, 0, -1)))[:, None]
    hue, saturation, value = np.moveaxis(
        cv2.cvtColor(np.float32(lit * tints), cv2.COLOR_RGB2HSV), 2, 0
    )
    named = _named(
        (hue + TURNS_DEG[:, None]) % 360, saturation, np.minimum(value * LEVELS[:, None], 1)
    )
    chances = (named[..., None] == np.arange(len(names))).mean(axis=0) + UNLIKELY
    chances = (chances * [odds.get(name, 0) if odds else 1 for name in names]) ** 2
    shares = (chances / chances.sum(axis=1, keepdims=True)).mean(axis=0)
    return {names[n]: float(shares[n]) for n in np.argsort(-shares) if shares[n] >= LEAST_SHARE}


def _named(hue: np.ndarray, saturation: np.ndarray, value: np.ndarray) -> np.ndarray:
    """Each colour's place in colors.yaml."""
    place = {name: number for number, name in enumerate(load_words("colors"))}
    by_hue = np.array([place[name] for name in HUES])[np.searchsorted(HUE_ENDS_DEG, hue)]
    red, orange, yellow, pink = (by_hue == place[n] for n in ("red", "orange", "yellow", "pink"))
    warm = orange | yellow
    neutral = (saturation < np.where(warm, 0.18, 0.16)) | (saturation * value < 0.06)
    rules = (
        (neutral & (value < 0.3) | (value < 0.1), "black"),
        (neutral & (value > 0.72), "white"),
        (neutral, "grey"),
        (warm & (saturation < 0.36) & (value > 0.6), "beige"),
        (orange & ((value < 0.72) | (saturation < 0.6)), "brown"),
        (warm & (value < 0.5), "brown"),
        (red & (saturation < 0.4) & (value > 0.7), "pink"),
        (red & (saturation < 0.3), "brown"),
        (pink & (value < 0.55), "purple"),
    )
    return np.select([test for test, _ in rules], [place[name] for _, name in rules], by_hue)
