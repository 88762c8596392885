"""Qualities and places that rank objects among their kind: largest, second from the left."""

import numpy as np
from scipy.special import expit

from scene_llm_ros.geometry.pairs import Boxes, Pairs, ramp, unit
from scene_llm_ros.language.spatial.appearance import basic_color, mean_rgb
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.spatial.viewer import Viewer, gazes

# The least difference that people notice. Each measure below is in these steps.
SIZE_STEP = 0.08  # in the log of a length
BRIGHTNESS_STEP = 0.04
PLACE_STEP_M = 0.1
SMALLEST_M = 0.05  # a side that is thinner than this adds nothing to how large a thing looks
AMONG_WEIGHT = 0.7  # of "in the middle" meaning of others of its kind, and not of the room
MAX_COMPARED = 200


def measure(
    name: str, layout: Layout, rows: np.ndarray, weights: np.ndarray, viewer: Viewer | None
) -> np.ndarray:
    """Greater is more so. `weights` says how far each row is one of those being compared."""
    boxes = layout.boxes[rows]
    sides = np.log(np.maximum(2 * boxes.half, SMALLEST_M))
    length, height = sides[:, :2].max(axis=1), sides[:, 2]
    bulk = np.sort(sides, axis=1) @ (0.2, 0.35, 0.45)
    # "The shorter sofa" may be the less long one, but a chair is not shorter than a lower table.
    labels = [layout.entries[row].label for row in rows[weights >= 0.9 * weights.max()]]
    of_one_kind = name == "short" and len({label.split()[-1] for label in labels if label}) == 1
    sizes = {
        "large": bulk,
        "small": -bulk,
        "medium": -np.abs(bulk - np.median(bulk[weights >= weights.max() / 2])),
        "tall": height,
        "short": -0.7 * height - 0.5 * length if of_one_kind else -height,
        "long": sides.max(axis=1),
        "wide": length,
        "narrow": -length,
    }
    if name in sizes:
        return sizes[name] / SIZE_STEP
    if name in ("light", "dark"):
        known = np.array([mean_rgb(layout.entries[row]).mean() for row in rows])
        return np.nan_to_num(known - 0.5) * (1 if name == "light" else -1) / BRIGHTNESS_STEP
    return _place_m(name, layout, rows, weights, viewer) / PLACE_STEP_M


def advantage(name: str, layout: Layout, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """By how many steps each row is larger, say, than each other."""
    both = np.concatenate([rows, others])
    name = {"higher": "top", "lower": "bottom"}.get(name, name)
    values = measure(name, layout, both, np.ones(len(both)), None)
    return values[: len(rows), None] - values[len(rows) :]


def sameness(name: str, layout: Layout, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """How far each row is of the same colour, or size, as each other."""
    if name == "same_size":
        first, second = (np.sort(layout.boxes.half[group], axis=1) for group in (rows, others))
        ratios = np.maximum(first[:, None], SMALLEST_M / 2) / np.maximum(second, SMALLEST_M / 2)
        return ramp(np.abs(np.log(ratios)).max(axis=2), SIZE_STEP, 2 * SIZE_STEP)
    first, second = (
        np.array([basic_color(layout.entries[row]) for row in group]) for group in (rows, others)
    )
    return 1.0 * ((first[:, None] == second) & (second != ""))


def _place_m(
    name: str, layout: Layout, rows: np.ndarray, weights: np.ndarray, viewer: Viewer | None
) -> np.ndarray:
    boxes = layout.boxes[rows]
    if name in ("top", "bottom"):
        return boxes.center[:, 2] * (1 if name == "top" else -1)
    if name == "corner":
        return -layout.wall_gaps_m[rows].sum(axis=1) / 2
    weights = weights**2
    focus = np.average(boxes.center, axis=0, weights=weights)
    from_focus = np.linalg.norm(boxes.center - focus, axis=1)
    if name == "end":
        return from_focus
    if name == "middle":
        among = AMONG_WEIGHT if weights.sum() > 2.5 else 0.0
        central = np.linalg.norm(boxes.center[:, :2] - layout.middle_near(boxes.center), axis=1)
        clear = np.minimum(layout.wall_gaps_m[rows].min(axis=1), 1.0)
        return -among * from_focus + (1 - among) * (clear - central) / 2
    if name == "alone":
        rivals = np.argsort(-weights)[:MAX_COMPARED]
        gaps = Pairs(boxes, boxes[rivals]).distance_m + 10 * (weights[rivals] < 0.05)
        gaps[rivals, np.arange(len(rivals))] = 10
        return gaps.min(axis=1)
    return _sideways_m(name, boxes, _gaze(layout, rows, weights, focus, viewer))


def _gaze(
    layout: Layout, rows: np.ndarray, weights: np.ndarray, focus: np.ndarray, viewer: Viewer | None
) -> np.ndarray:
    """The way in which the group is looked at."""
    if viewer is not None and viewer.stated:
        return viewer.forward
    if viewer is not None:
        toward = focus[:2] - viewer.position[:2]
        spread = np.linalg.norm(layout.boxes.center[rows, :2] - focus[:2], axis=1) @ weights
        surrounded = np.linalg.norm(toward) < spread / weights.sum()
        return viewer.forward if surrounded else unit(toward)
    outward = unit(focus[:2] - layout.middle_near(focus[None])[0])
    return unit(np.average(gazes(layout, rows), axis=0, weights=weights) + 0.5 * outward)


def _sideways_m(name: str, boxes: Boxes, gaze: np.ndarray) -> np.ndarray:
    right = gaze[::-1] * (1, -1)
    return (
        boxes.center[:, :2] @ {"right": right, "left": -right, "behind": gaze, "front": -gaze}[name]
    )


def chance_of_rank(values: np.ndarray, weights: np.ndarray, rank: int) -> np.ndarray:
    """For each value, the chance that just `rank` - 1 others are real candidates and exceed it."""
    rivals = np.lexsort((-values, -np.round(weights, 1)))[:MAX_COMPARED]
    beaten = weights[rivals] * expit(values[rivals] - values[:, None])
    beaten[rivals, np.arange(len(rivals))] = 0
    if rank <= 1:
        return (1 - beaten).prod(axis=1)
    counts = np.zeros((min(rank, len(rivals) + 1), len(values)))
    counts[0] = 1
    for chance in beaten.T:
        counts[1:] = counts[1:] * (1 - chance) + counts[:-1] * chance
        counts[0] *= 1 - chance
    return counts[-1]
