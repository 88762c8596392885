"""Recognising a missing object in another place."""

import math
from dataclasses import replace

import numpy as np

from scene_llm_ros.memory.objects import SceneObject

SAME_COSINE = 0.88  # of two embeddings, for one thing seen from two sides
NAMESAKE_COSINE = 0.74  # and the same, if they got one name
NAMED = 0.3  # a label with a lower score is a guess, which scraps share
SIZE_RATIO = 1.6  # only a part may have been seen
SHARED_COLOR = 0.3  # of their voxels have the same basic colours
# A thing that has just appeared may show its other side, if its size and colour are very close.
TWIN_RATIO, TWIN_COLOR, TWIN_COSINE = 1.25, 0.65, 0.68
MOVED_M = 0.15  # a smaller shift is within what two visits differ by


def likeness(lost: SceneObject, found: SceneObject, appeared: bool | None = None) -> float:
    """0 unless both looks and timing allow them to be one. Greater is likelier.

    `appeared`: the place of `found` was empty when `lost` was last seen. None if nobody looked.
    """
    if lost.embedding is None or found.embedding is None or found.landmark:
        return 0.0
    if lost.name and found.name:
        return 0.0
    if appeared is False or found.first_seen_ns <= lost.last_seen_ns:
        return 0.0  # they were there at the same time
    small, large = sorted(max(entry.oriented_box.size) for entry in (lost, found))
    colors = sum(min(share, found.color_shares.get(c, 0)) for c, share in lost.color_shares.items())
    cosine = float(np.dot(lost.embedding, found.embedding))
    sureness = min(e.label_scores.get(e.guess, e.score) for e in (lost, found))
    namesakes = lost.guess == found.guess and sureness >= NAMED
    alike = cosine >= (NAMESAKE_COSINE if namesakes else SAME_COSINE)
    twins = large <= TWIN_RATIO * small and colors >= TWIN_COLOR and cosine >= TWIN_COSINE
    told_apart = lost.guess != found.guess and sureness >= 2 * NAMED
    alike = alike or bool(appeared and twins and not told_apart)
    return cosine * (alike and large <= SIZE_RATIO * small and colors >= SHARED_COLOR)


def relocated(lost: SceneObject, found: SceneObject) -> SceneObject:
    """`found`, with the ID and the history of `lost`."""
    moved = math.dist(lost.box.center, found.box.center) > max(MOVED_M, lost.box.radius / 2)
    return replace(
        found,
        id=lost.id,
        name=lost.name or found.name,
        first_seen_ns=lost.first_seen_ns,
        moved_from=lost.box.center if moved else lost.moved_from,
        moved_ns=found.first_seen_ns if moved else lost.moved_ns,
    )
