"""Handing one constraint to whatever can judge it: boxes in space, pictures, or looks alone."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from scene_llm_ros.language.query import (
    IDENTITY,
    PLACES,
    QUALITIES,
    SAMENESS,
    SENSES,
    SIDES,
    Constraint,
    Description,
)
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.fits import Fit, Landmarks
from scene_llm_ros.language.spatial.image_scoring import BY_COLOR, ImageScorer, needs_depth
from scene_llm_ros.language.spatial.qualities import quality_fit
from scene_llm_ros.language.spatial.scoring import RelationScorer
from scene_llm_ros.vocabulary.words import load_words

if TYPE_CHECKING:
    from scene_llm_ros.language.search.search import Search

MAX_PAIRS = 250_000  # of candidates and landmarks, for one constraint


def constraint_fit(
    search: Search, constraint: Constraint, scorer: RelationScorer
) -> Fit | Description | None:
    """The fit, or else the landmark that is missing, or None if it cannot be judged."""
    name, marks = constraint.name, constraint.landmarks
    if name == "relative":  # only "where is it?" gives that a meaning
        return Fit(np.ones(len(scorer.rows)), np.ones(len(scorer.rows)))
    if name == IDENTITY:
        ranking = search.find(marks[0])
        is_one = 1.0 * np.isin(scorer.rows, ranking.rows[ranking.holds])
        return Fit(is_one, is_one)
    pictures = None
    if search.snapshot.is_video and name not in (*BY_COLOR, *load_words("colors")):
        if needs_depth(constraint):
            return None
        pictures = ImageScorer(scorer.layout, None, scorer.rows, scorer.weights)
    if name == "clock" and marks and search.viewer is None:
        search.lacked_viewer = True
        return None
    if (name in SENSES and not marks) or any(mark.viewer for mark in marks):
        if pictures:
            return pictures.to_camera(name, search.snapshot.stamp_ns)
        return _to_viewer(search, constraint, scorer)
    if not marks:
        if not _stands_alone(name):
            return None
        return (
            pictures.among_candidates(constraint) if pictures else quality_fit(scorer, constraint)
        )
    sets = []
    for mark in marks:
        if found := search.landmarks(mark):
            most = MAX_PAIRS // len(scorer.rows) + 1
            if len(found.rows) > most:
                search.warnings.append(f"Only the {most} likeliest landmarks were compared.")
            sets.append(Landmarks(found.rows[:most], found.weights[:most]))
        elif mark.noun == "wall":
            return _by_unmapped_wall(search, constraint, scorer)
        else:
            return mark
    return (pictures or scorer).to_landmarks(constraint, sets)


def _to_viewer(search: Search, constraint: Constraint, scorer: RelationScorer) -> Fit | None:
    sided = constraint.name in SIDES
    if search.viewer and (search.viewer.placed or not sided):
        return scorer.to_viewer(constraint)
    search.lacked_viewer = search.viewer is None
    return quality_fit(scorer, replace(constraint, landmarks=())) if sided else None


def _by_unmapped_wall(search: Search, constraint: Constraint, scorer: RelationScorer) -> Fit:
    search.warnings.append("No wall is mapped, so the bounds of what was seen stand for them.")
    gaps = search.layout.wall_gaps_m[scorer.rows].min(axis=1)
    truth = relations.is_hung(search.layout, scorer.rows)
    if constraint.name != "on":
        truth = np.maximum(truth, gaps < relations.NEAR_M)
    likelihood = (truth + 0.3) * np.exp(-gaps)
    return Fit(truth, gaps + 0.01 if constraint.name == "farthest" else likelihood)


def _stands_alone(name: str) -> bool:
    return name in (*QUALITIES, *PLACES, *SIDES, *SAMENESS) or name in load_words("colors")
