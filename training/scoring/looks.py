"""Scoring answers about looks, printed text and state."""

from typing import Any

from scene_llm_ros.api import Answer, Snapshot
from scene_llm_ros.vocabulary.words import singular_phrase
from training.scoring.scenes import is_right
from training.scoring.truth import Truth


def is_seen_rightly(row: dict[str, Any], answer: Answer, scene: Snapshot, truth: Truth) -> bool:
    """Words are right if they hold a listed answer, so "Cheez-It Original" does for "cheez-it"."""
    if row["kind"] == "qa":
        said = f" {singular_phrase(answer.short_answer)} "
        return any(f" {singular_phrase(right)} " in said for right in row["answers"])
    found = [scene.entries[summary.id] for summary in answer.objects]
    return is_right(
        row, answer.short_answer, found, truth.listed(row.get("targets", ())), truth.match
    )
