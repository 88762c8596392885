"""How well candidates meet a constraint that has no landmark: a colour, a size or a place."""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from scene_llm_ros.geometry.pairs import Pairs, ramp
from scene_llm_ros.language.query import PLACES, SAMENESS, SIDES, Constraint
from scene_llm_ros.language.spatial.appearance import (
    SHAPES,
    color_fit,
    color_leaning,
    mean_rgb,
    names_of,
    shape_fits,
)
from scene_llm_ros.language.spatial.comparisons import chance_of_rank, measure, sameness
from scene_llm_ros.language.spatial.fits import (
    COLOR_ERROR_RATE,
    UNKNOWN,
    VAGUE_ERROR_RATE,
    Candidates,
    Fit,
)
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import load_words, split_words

PLAIN_STEPS = 2.0  # how much less sharply "the large one" chooses than "the largest"
# Of things at one height, "the top one" is the one that looks highest: the farthest.
AS_SEEN = {"top": "behind", "bottom": "front"}
LEVEL_M = 0.15
VIVID = 0.45  # the spread of a colour's channels


def quality_fit(among: Candidates, constraint: Constraint) -> Fit:
    name, entries = constraint.name, [among.layout.entries[row] for row in among.rows]
    if name in load_words("colors"):
        return _colored(entries, name)
    if name in SAMENESS:
        shared = sameness(name, among.layout, among.rows, among.rows[[among.weights.argmax()]])[
            :, 0
        ]
        return Fit(shared, shared + 0.1)
    if name in SHAPES:
        fits = np.array([shape_fits(entry)[name] for entry in entries])
        return Fit(fits, fits, error_rate=VAGUE_ERROR_RATE)
    if name in ("open", "closed"):
        return _door(among, name)
    named = np.array([name in split_words(" ".join(names_of(e))) for e in entries])
    if named.any() and not constraint.rank:  # a listed "long table"
        return Fit(1.0 * named, 0.1 + named)
    if name in AS_SEEN and not constraint.rank and among.viewer and among.viewer.stated:
        heights_m = among.layout.boxes.center[among.rows[among.weights >= 0.5], 2]
        name = AS_SEEN[name] if np.ptp(heights_m) < LEVEL_M else name
    values = measure(name, among.layout, among.rows, among.weights, among.viewer)
    vague = name == "end" or (name in SIDES and among.viewer is None)
    if constraint.rank:
        return replace(among.ranked(values, constraint.rank), error_rate=VAGUE_ERROR_RATE * vague)
    likelihood = chance_of_rank(values / PLAIN_STEPS, among.weights, 1)
    truth = _absolute_truth(among, name, values)
    if name in SIDES and among.viewer and among.viewer.placed and not among.viewer.stated:
        truth = among.viewer.senses(name, 0, among.layout.boxes[among.rows])
    elif name in ("left", "right") and among.viewer and not among.viewer.placed:
        offsets = among.layout.boxes.center[among.rows] - among.viewer.position
        aside_m = offsets[:, :2] @ among.viewer.right
        truth = ramp(aside_m if name == "right" else -aside_m, 0.2, -0.1)
    return Fit(truth, likelihood, error_rate=VAGUE_ERROR_RATE * vague)


def _absolute_truth(among: Candidates, name: str, values: np.ndarray) -> np.ndarray:
    """Whether each is large, say: more so than the others or, if all are alike, than usual."""
    if name == "corner":
        return ramp(among.layout.wall_gaps_m[among.rows].max(axis=1), 0.4, 1.0)
    compared = values[among.weights >= 0.5]
    if np.ptp(compared) > 2:
        return expit(values - (compared.min() + compared.max()) / 2)
    entries = [among.layout.entries[row] for row in among.rows]
    if name in ("dark", "light"):
        return expit(values)
    if name in (*PLACES, *SIDES):
        return np.ones(len(values))
    usual = [among.layout.vocabulary.usual_size_m(entry.label) or np.nan for entry in entries]
    larger = ramp(2 * among.layout.boxes.half[among.rows].max(axis=1) / usual, 1.2, 0.7)
    grand = name in ("large", "tall", "long", "wide")
    return np.nan_to_num(larger if grand else 1 - larger, nan=UNKNOWN)


def _door(among: Candidates, name: str) -> Fit:
    """A door that is shut lies in its wall. Of other things, a box does not tell."""
    boxes, walls = among.layout.boxes[among.rows], among.layout.boxes[among.layout.mapped_walls]
    if not len(walls):
        return Fit(np.full(len(boxes), UNKNOWN), np.ones(len(boxes)))
    thin = ramp(2 * boxes.half[:, :2].min(axis=1), 0.2, 0.4)
    shut = thin * ramp(Pairs(boxes, walls).outside_m.min(axis=1), 0.3, 0.6)
    fits = np.where(
        among.layout.called("door")[among.rows], shut if name == "closed" else 1 - shut, UNKNOWN
    )
    return Fit(fits, fits + 0.5)


def _colored(entries: list[SceneObject], color: str) -> Fit:
    fits = np.array([color_fit(entry, color) for entry in entries])
    rgb = np.array([mean_rgb(entry) for entry in entries])
    # One mean colour hides a pattern, and in poor light says little unless it is vivid.
    detailed = np.array([e.colors is not None or bool(e.color_word) for e in entries])
    refuted = (fits < 0.15) & (detailed | (np.ptp(rgb, axis=1) > VIVID))
    log_likelihood = color_leaning(np.nan_to_num(rgb, nan=0.5), color)
    fits = np.nan_to_num(fits, nan=UNKNOWN)
    if detailed.all():
        return Fit(
            fits, (fits + 0.02) * np.exp(0.1 * (log_likelihood - log_likelihood.max())), refuted
        )
    return Fit(
        fits, np.exp(log_likelihood - log_likelihood.max()), refuted, error_rate=COLOR_ERROR_RATE
    )
