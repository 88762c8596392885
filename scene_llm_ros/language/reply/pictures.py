"""Giving an answer the views that it rests on."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer, ObjectView
from scene_llm_ros.memory.snapshot import Snapshot

MOST_VIEWS = 6


def with_views(answer: Answer, snapshot: Snapshot) -> Answer:
    """Unless it has some already, the best view of each of its first objects."""
    entries = (snapshot.entries[summary.id] for summary in answer.objects[:MOST_VIEWS])
    best = (
        ObjectView(entry.id, view.stamp_ns, view.jpeg)
        for entry in entries
        if not entry.is_transient
        for view in entry.views[:1]
    )
    return replace(answer, views=answer.views or tuple(best))
