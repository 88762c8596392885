"""A soft fit of candidates to one constraint, and what it does to their scores."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.language.query import Constraint
from scene_llm_ros.language.spatial.comparisons import chance_of_rank
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.spatial.viewer import Viewer

UNKNOWN = 0.3  # the truth of what cannot be told: enough to stay a candidate, too little for a yes
# The floor of a likelihood: the chance that the asker or the map is wrong.
ERROR_RATE = 0.05
COLOR_ERROR_RATE = 0.2  # judged from one mean colour
VAGUE_ERROR_RATE = 0.4  # for words that people use in many ways, and for sides with no viewpoint
NEGATION_ERROR_RATE = 0.2  # the floor for a candidate that is what the asker says it is not


@dataclass(frozen=True)
class Fit:
    truth: np.ndarray
    """From 0 to 1, and true from a half: for counts, and for yes or no."""
    likelihood: np.ndarray
    """For choosing among the candidates. Only its ratios matter."""
    refuted: np.ndarray | bool = False
    """It is plainly false, beyond what noise or loose speech explain."""
    order: np.ndarray | None = None
    """For a superlative: greater is more so."""
    error_rate: float = 0.0
    """In place of ERROR_RATE."""


@dataclass(frozen=True)
class Landmarks:
    rows: np.ndarray
    weights: np.ndarray
    """How well each fits its description; the best has 1."""

    @property
    def best(self) -> np.ndarray:
        return self.rows[self.weights >= 0.7]


@dataclass(frozen=True)
class Candidates:
    layout: Layout
    viewer: Viewer | None
    rows: np.ndarray
    weights: np.ndarray
    """How well each candidate fits so far; the best has 1."""

    def ranked(self, values: np.ndarray, rank: int) -> Fit:
        chance = chance_of_rank(values, self.weights**2, rank)  # a weak candidate seldom counts
        return Fit(np.ones(len(values)), chance, order=values)


def truth_of(fit: Fit, constraint: Constraint, holding: np.ndarray, number: int) -> np.ndarray:
    truth = fit.truth
    if fit.order is not None:
        first = max(constraint.rank, 1) - 1
        rivals = np.flatnonzero(holding)
        truth = np.zeros(len(holding))
        truth[
            rivals[np.argsort(-fit.order[rivals], kind="stable")][first : first + max(number, 1)]
        ] = 1
    return 1 - truth if constraint.negated else truth


def factor_of(fit: Fit, constraint: Constraint, weights: np.ndarray) -> np.ndarray:
    likelihood = fit.likelihood / max(float((fit.likelihood * (weights >= 0.3)).max()), 1e-12)
    likelihood = np.minimum(likelihood, 2.0)
    if constraint.negated:
        is_so = (
            np.minimum(likelihood, 1)
            if fit.order is not None
            else (np.minimum(likelihood, 1) + fit.truth) / 2
        )
        return NEGATION_ERROR_RATE + (1 - NEGATION_ERROR_RATE) * (1 - is_so)
    error_rate = fit.error_rate or ERROR_RATE
    return error_rate + (1 - error_rate) * likelihood
