"""The read-out of [LOC] and [SEG]: a score for each room, and for each object."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_expit

from scene_llm_ros.language.tokens.arithmetic import perceptron, silu
from scene_llm_ros.language.tokens.evidence import Evidence
from scene_llm_ros.runtime.layers import linear
from scene_llm_ros.runtime.weights import Weights

GAIN = 4.0  # on the outputs, which have to reach logits of about ten


class Pointed(NamedTuple):
    rank: np.ndarray
    """For each object, the logit of being the one that is meant."""
    truth: np.ndarray
    """And the log-chance that all that is said holds."""
    present: float
    """The log-chance that there is such a thing at all."""


def point(
    weights: Weights, evidence: Evidence, room_of: np.ndarray, seg: np.ndarray, loc: np.ndarray
) -> Pointed:
    """Each condition gives a score, for ranking, and a truth, for counting.

    `seg` and `loc` are those tokens' dot products with each object's and each room's key.
    """
    score, named, present = _weighed(evidence.names, weights / "name").T
    rank, truth = score + seg, log_expit(named + seg)
    present = log_expit(present + GAIN**2 * weights["sway"] * seg)

    said, (score, true, there) = (
        evidence.colors[:, 0],
        _weighed(evidence.colors, weights / "color").T,
    )
    rank, truth = rank + said * score, truth + said * log_expit(true)
    present = present + said * log_expit(there)

    said, (score, meant) = evidence.rooms[:, 0], _weighed(evidence.rooms, weights / "room").T
    rank = rank + (said * (score + loc))[room_of]
    truth = truth + (said * log_expit(meant + loc))[room_of]

    conditions = [(_weighed(evidence.traits, weights / "trait"), evidence.reading.traits)]
    for word, chances in zip(evidence.landmarks, evidence.reading.relations, strict=True):
        # A landmark's word means whichever object suits best.
        meant = (expit(_weighed(word.names, weights / "mark")) * word.usable)[..., None]
        latent = np.concatenate([expit(_weighed(word.pairs, weights / "pair")) * meant, meant], -1)
        cues = np.hstack([2 * latent.max(axis=0), word.standing])
        conditions.append((_weighed(cues, weights / "relation"), chances))
    for outputs, chances in conditions:
        score, true = np.hsplit(outputs, 2)
        rank, truth = rank + score @ chances, truth + log_expit(true) @ chances
    return Pointed(rank, truth, float(present.max()))


def _weighed(cues: np.ndarray, weights: Weights) -> np.ndarray:
    """An MLP with a straight path beside it, since most cues act in proportion."""
    return GAIN * (linear(cues, weights / "straight") + perceptron(cues, weights / "bent", silu))
