"""An object's colour, brightness and shape."""

import cv2
import numpy as np

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.colors import color_words, similar_colors
from scene_llm_ros.vocabulary.words import load_words, singular_phrase, split_words

FULL_COLOR_SHARE = 0.4  # of an object, for it to be plainly that colour
SIMILAR_COLOR = 0.35  # what a colour counts as one that it is easily taken for
SHADE = 0.15  # what "dark" or "light" in a colour's name does to its brightness
WARM_LIGHT = np.array([0.06, 0.0, -0.06])  # the usual tint of a grey thing indoors
SATURATED_SHARE = 0.5  # of its typical strength, at which a hue is fully there in a mean colour
HUE_WEIGHT, NEUTRAL_WEIGHT = 8.0, 5.0  # on a difference in tint, for a hue and for a grey
LEVEL_WEIGHT, GREY_WEIGHT = 3.0, 6.0  # and on one in brightness
VIVID = 0.3  # the spread of a colour's channels
OBLONG = 1.25  # length over breadth
ROUND_FILL = 0.86  # of its rectangle: a disc fills 0.79 and a rectangle all
SHAPES = ("round", "square", "rectangular")
SAMPLES = 2000


def _shares(entry: SceneObject) -> dict[str, float]:
    if entry.color_word:
        words = split_words(entry.color_word)
        return {color_words()[word]: FULL_COLOR_SHARE for word in words if word in color_words()}
    return entry.color_shares


def basic_color(entry: SceneObject) -> str:
    shares = _shares(entry)
    return max(shares, key=lambda color: shares[color], default="")


def color_fit(entry: SceneObject, color: str) -> float:
    """NaN if nothing is known of the object's colour."""
    if not (shares := _shares(entry)):
        return np.nan
    # Light shifts a measured hue. Whoever wrote "blue" in a list did not mean purple.
    taken_for = [c for c in similar_colors(color) if not (entry.color_word and _is_vivid(c, color))]
    similar = min(sum(shares.get(other, 0) for other in taken_for), FULL_COLOR_SHARE)
    share = shares.get(color, 0)
    fit = min((share + SIMILAR_COLOR * similar) / FULL_COLOR_SHARE, 1.0)
    return fit * (1 - 0.3 * (max(shares.values()) - share))


def mean_rgb(entry: SceneObject) -> np.ndarray:
    """From 0 to 1. NaN if it is not known."""
    if (colors := entry.colors) is not None:
        return colors[:: -(-len(colors) // SAMPLES)].mean(axis=0) / 255
    if entry.rgb is not None and not entry.color_word:
        return np.divide(entry.rgb, 255)
    words = split_words(entry.color_word)
    shades = [_typical(color) for color in _shares(entry)] or [np.full(3, np.nan)]
    return np.mean(shades, axis=0) + SHADE * (("light" in words) - ("dark" in words))


def _typical(color: str) -> np.ndarray:
    return np.array(load_words("colors")[color]["rgb"], float) / 255


def _is_vivid(*colors: str) -> bool:
    return all(np.ptp(_typical(color)) > VIVID for color in colors)


def color_leaning(rgb: np.ndarray, color: str) -> np.ndarray:
    """The log-likelihood that each of `rgb`, (N, 3), is called by a colour's name.

    Exposure and the light's tint shift a whole room, so only differences between rows count.
    """
    typical = _typical(color)
    level, wanted = rgb.mean(axis=1), typical.mean()
    tint = (rgb - level[:, None]) / (level[:, None] + 0.1)
    hue = (typical - wanted) / (wanted + 0.1)
    if (strength := np.linalg.norm(hue)) < 0.01:
        log_likelihood = -NEUTRAL_WEIGHT * np.linalg.norm(tint - WARM_LIGHT, axis=1)
        return log_likelihood - GREY_WEIGHT * np.abs(level - wanted) * (
            1 if color != "grey" else 0.5
        )
    along = tint @ hue / strength
    aside = np.linalg.norm(tint - along[:, None] * hue / strength, axis=1)
    log_likelihood = HUE_WEIGHT * (np.minimum(along, SATURATED_SHARE * strength) - aside)
    return log_likelihood - LEVEL_WEIGHT * np.abs(level - wanted)


def shape_fits(entry: SceneObject) -> dict[str, float]:
    """Of its outline from above or, for a thin upright thing, from the front."""
    names = split_words(" ".join([entry.label, *entry.aliases]))
    if named := [shape for shape in SHAPES if shape in names]:
        return {shape: float(shape in named) for shape in SHAPES}
    if singular_phrase(entry.label) in load_words("looks")["round"]:
        return {shape: float(shape == "round") for shape in SHAPES}
    box = entry.oriented_box
    breadth, length = sorted(box.size[:2])
    upright = breadth < 0.3 * min(length, box.size[2])
    short, long = sorted((length, box.size[2] if upright else breadth))
    if long > OBLONG * short:
        return {"round": 0.1, "square": 0.15, "rectangular": 1.0}
    if entry.voxels is None:  # a box cannot tell a disc from a square
        return {"round": 0.6, "square": 0.65, "rectangular": 0.5}
    points = entry.voxels.sample(SAMPLES) - box.center
    along = points[:, :2] @ (np.cos(box.yaw), np.sin(box.yaw))
    outline = (np.stack([along, points[:, 2]], axis=1) if upright else points[:, :2]).astype("f4")
    filled = cv2.contourArea(cv2.convexHull(outline)) < ROUND_FILL * np.prod(
        cv2.minAreaRect(outline)[1]
    )
    return {
        "round": 0.2 + 0.8 * filled,
        "square": 1 - 0.8 * filled,
        "rectangular": 0.6 - 0.5 * filled,
    }


def names_of(entry: SceneObject) -> list[str]:
    return [name for name in (entry.label, entry.name, *entry.aliases) if name]
