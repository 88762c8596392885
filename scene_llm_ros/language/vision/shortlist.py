"""The objects that are worth a look, by name, place and how well their pictures suit the words."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.image_text import LOGIT_SCALE
from scene_llm_ros.language.query import Description
from scene_llm_ros.language.search.matching import LEAST_COSINE, LOOKS_WEIGHT, Embed
from scene_llm_ros.language.search.search import RIVAL_SHARE, Search
from scene_llm_ros.language.vision.question import VisualQuestion
from scene_llm_ros.memory.objects import UNNAMED, SceneObject

WORTH_A_LOOK = 0.02  # of the best score
NAMED = 0.5  # of the best score by name and place
MISNAMED = 0.5  # the most that its picture alone gives an object with another name
LEAST_LEAD = -2.0  # and the least `lead` at which it gives any. It is 0 if another has the name


@dataclass(frozen=True)
class Candidate:
    entry: SceneObject
    score: float
    holds: bool
    """It has the name, and what was said of its colour, size and place is true."""
    is_named: bool
    """Its label or a guess at it fits the noun, and not only its picture."""
    lead: float
    """In logits, how much better the caption suits its picture than the best label does."""


def shortlist(
    asked: VisualQuestion, target: Description, search: Search, embed: Embed
) -> list[Candidate]:
    """Best first. `target` is the subject without its looks."""
    entries, ranking, subject = search.layout.entries, search.find(target), asked.subject
    (scores, leads), holds = np.zeros((2, len(entries))), np.zeros(len(entries), bool)
    holds[ranking.rows] = ranking.holds
    if target.is_anything and not target.constraints:
        scores[ranking.rows] = 1
    elif (subject.is_here or not subject.noun) and not ranking.refuted:
        # With no bed here, a couch is like one by name, but only its picture could make it one.
        scores[ranking.rows] = ranking.scores
    is_named = scores >= NAMED * scores.max(initial=0)
    seen = np.array([bool(e.views) and e.embedding is not None for e in entries])
    has_looks = asked.caption != subject.phrase or subject.looks or not subject.is_here
    if seen.any() and has_looks and (caption := embed(asked.caption)) is not None:
        rows = np.flatnonzero(seen)
        cosines = np.array([entries[row].embedding @ caption for row in rows])
        bars = np.maximum([entries[row].label_similarity for row in rows], LEAST_COSINE)
        leads[rows] = own = LOGIT_SCALE * (cosines - bars)
        if not any(constraint.landmarks for constraint in target.constraints) and not target.place:
            is_open = [entries[row].label == UNNAMED or not subject.is_here for row in rows]
            may_be = own > LEAST_LEAD * np.array(is_open)
            scores[rows] = np.maximum(scores[rows], MISNAMED * expit(own) * may_be)
        scores[rows] *= np.exp(LOOKS_WEIGHT * LOGIT_SCALE * (cosines - cosines.max()))
    scores *= seen
    best = scores.max(initial=0)
    order = np.argsort(-scores, kind="stable")
    return [
        Candidate(
            entries[row],
            float(scores[row] / best),
            bool(holds[row]),
            bool(holds[row] or is_named[row]),
            float(leads[row]),
        )
        for row in order
        if scores[row] > 0 and (holds[row] or scores[row] >= WORTH_A_LOOK * best)
    ]


def rivals(candidates: list[Candidate]) -> list[Candidate]:
    """Those that fit about as well as the best."""
    return [own for own in candidates if own.score >= RIVAL_SHARE]
