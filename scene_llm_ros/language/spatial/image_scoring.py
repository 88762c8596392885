"""How well candidates meet a constraint, going by what the pictures show."""

from functools import partial

import numpy as np
from scipy.special import expit

from scene_llm_ros.language.query import EXTREMES, SIDES, Constraint, of_several_landmarks
from scene_llm_ros.language.spatial.appearance import SHAPES
from scene_llm_ros.language.spatial.comparisons import chance_of_rank
from scene_llm_ros.language.spatial.fits import UNKNOWN, Candidates, Fit, Landmarks
from scene_llm_ros.language.spatial.image_relations import (
    OF_TWO,
    RELATIONS,
    Measure,
    ahead,
    apart,
    holds,
    nearer_camera,
    table,
)

SIZES = {  # each of a mask's width and height, as the power that it has in the size
    "large": (0.5, 0.5),
    "small": (-0.5, -0.5),
    "tall": (0, 1),
    "short": (0, -1),
    "wide": (1, 0),
    "long": (1, 0),
    "narrow": (-1, 0),
}
ORDERS: dict[str, Measure] = {
    "left": ahead(0, -1),
    "right": ahead(0, 1),
    "top": ahead(1, -1),
    "bottom": ahead(1, 1),
    "front": nearer_camera,
    "behind": lambda one, other: nearer_camera(other, one),
}
BY_COLOR = ("dark", "light", "same_color", "except", "relative")
STEP = 0.12  # in the log of a size or a distance: the least difference that a picture shows
FAR = 30.0  # sizes apart, for two that are never in one picture
IN_VIEW_NS = 10_000_000_000  # the memory trails a live camera by a keyframe or two


def needs_depth(constraint: Constraint) -> bool:
    name, marks = constraint.name, constraint.landmarks
    if name in BY_COLOR:
        return False
    if any(mark.viewer for mark in marks):
        return name not in ("left", "right", "front")
    if any(mark.noun in ("wall", "floor") for mark in marks):  # which are found in depth
        return True
    if not marks:
        unseen = (*SHAPES, "open", "closed", "medium", "corner", "end", "alone", "same_size")
        return name in (*unseen, "reachable", "clock")
    if name in EXTREMES:
        return len(marks) > 1
    return name not in (*RELATIONS, *SIZES) and of_several_landmarks(name) not in OF_TWO


class ImageScorer(Candidates):
    def to_camera(self, name: str, now_ns: int) -> Fit:
        """For what is in view, or on one side of the view."""
        entries = [self.layout.entries[row] for row in self.rows]
        truth = np.array([now_ns - entry.last_seen_ns < IN_VIEW_NS for entry in entries], float)
        if name in ("left", "right"):
            last = [entry.video_masks[-1] for entry in entries]
            truth *= [(g.center[0] < g.mask.shape[1] / 2) == (name == "left") for g in last]
        return Fit(truth, truth + 0.01)

    def among_candidates(self, constraint: Constraint) -> Fit:
        name = constraint.name
        if name in SIZES:
            values = self._sizes(name, self.rows)
        elif name == "middle":
            values = -np.abs(self._net_wins(ORDERS["left"]))
        else:
            values = self._net_wins(ORDERS[name])
        if constraint.rank:
            return self.ranked(values, constraint.rank)
        compared = values[self.weights >= 0.5]
        truth = expit(values - (compared.min() + compared.max()) / 2)
        return Fit(truth, chance_of_rank(values / 2, self.weights, 1))

    def to_landmarks(self, constraint: Constraint, sets: list[Landmarks]) -> Fit:
        name, marks = constraint.name, sets[0]
        if name in SIZES:
            lead = self._sizes(name, self.rows)[:, None] - self._sizes(name, marks.best)
            truth = (expit(2 * lead - 0.1) * (self.rows[:, None] != marks.best)).max(axis=1)
            return Fit(truth, truth + 0.01)
        if meant := of_several_landmarks(name):
            first, second = (partial(self._holds, marks=own) for own in (marks, sets[-1]))
            truth = OF_TWO[meant](first, second)
            return Fit(truth, truth + 0.01)
        sizes = np.nan_to_num(table(apart, self.layout, self.rows, marks.rows), nan=FAR)
        steps = np.log((sizes / marks.weights).min(axis=1) + 0.1) / STEP
        if name in EXTREMES:
            itself = np.isin(self.rows, marks.best) & (len(marks.best) == 1)
            order = steps if name == "farthest" else -steps
            return self.ranked(np.where(itself, -1e3, order), constraint.rank)
        truth = self._holds(name, marks, constraint.reverse).max(axis=1)
        nearness = np.exp(STEP * (steps.min() - steps))
        likelihood = (
            (truth + 0.1) * nearness if name in (*SIDES, "near") else truth + 0.1 * nearness
        )
        together = (sizes < FAR).any(axis=1)
        return Fit(np.where(together, truth, UNKNOWN * constraint.negated), likelihood)

    def _holds(self, name: str, marks: Landmarks, reverse: bool = False) -> np.ndarray:
        first, second = (marks.rows, self.rows) if reverse else (self.rows, marks.rows)
        values = holds(name, self.layout, first, second)
        return (values.T if reverse else values) * marks.weights**0.75

    def _net_wins(self, measure: Measure) -> np.ndarray:
        """How many other candidates each is ahead of, less how many are ahead of it."""
        wins = np.nan_to_num(table(measure, self.layout, self.rows, self.rows))
        return 3 * (wins - wins.T) @ self.weights**2

    def _sizes(self, name: str, rows: np.ndarray) -> np.ndarray:
        """As each looks in its best picture."""
        entries = [self.layout.entries[row] for row in rows]
        sides = [entry.best_video_mask.size for entry in entries]
        return np.log(sides) @ SIZES[name] / STEP
