"""Giving an answer the views that it rests on."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer, ObjectView
from scene_llm_ros.memory.snapshot import Snapshot

MOST_VIEWS = 6


def with_views(answer: Answer, snapshot: Snapshot) -> Answer:
    """Unless it has some already, the best view of each of its first objects."""
    entries = (snapshot.entries[summary.id] for summary in answer.objects[:MOST_VIEWS])
    best = (ObjectView.of(entry) for entry in entries if entry.views and not entry.is_transient)
    return replace(answer, views=answer.views or tuple(best))
