"""What has changed between two scenes of one place, in one frame."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from scene_llm_ros.mapping.rgbd.relocalising.pairing import in_place
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.tracking import evidence
from scene_llm_ros.tracking.reidentification import APPEARED_LOGITS, VANISHED_LOGITS, clear_pairs

NUDGE_M = 0.05  # the most between the boxes of a thing that was nudged
DISTURBED_SHARE = 0.15  # of a thing, where the other scene saw empty space

Pair = tuple[SceneObject, SceneObject]
"""One thing, in the earlier scene and in the later."""


@dataclass(frozen=True)
class Differences:
    same: tuple[Pair, ...] = ()
    """Several of the later scene's may be pieces of one of the earlier's."""
    moved: tuple[Pair, ...] = ()
    removed: tuple[SceneObject, ...] = ()
    added: tuple[SceneObject, ...] = ()


class _Place(NamedTuple):
    """A thing's place, as the other scene saw it."""

    is_empty: bool | None
    is_disturbed: bool
    """Some of it, at least, is empty."""

    @classmethod
    def of(cls, entry: SceneObject, other: Survey) -> "_Place":
        is_empty = other.lacks(entry)
        return cls(is_empty, is_empty or other.share_empty(entry) >= DISTURBED_SHARE)


def differences(before: Survey, after: Survey) -> Differences:
    """A thing whose place the other scene never saw is in none of the lists."""
    if not (before.things and after.things):
        return Differences()
    rows = in_place(before, after, np.eye(4))
    same = [(before.things[column], after.things[row]) for row, column in rows.items()]
    paired = {entry for pair in same for entry in pair}
    old, new = (
        {e: _Place.of(e, other) for e in own.things if e not in paired and not e.landmark}
        for own, other in ((before, after), (after, before))
    )
    moved = []
    if old and new:
        logits = np.array([[_logit(a, old[a], b, new[b]) for b in new] for a in old])
        distances_m = cdist(*([entry.box.center for entry in own] for own in (old, new)))
        moved = [([*old][row], [*new][col]) for row, col in clear_pairs(logits, distances_m)]
    paired = {entry for pair in moved for entry in pair}
    return Differences(
        tuple(same),
        tuple(moved),
        tuple(entry for entry in old if old[entry].is_empty and entry not in paired),
        tuple(entry for entry in new if new[entry].is_empty and entry not in paired),
    )


def _logit(old: SceneObject, left: _Place, new: SceneObject, taken: _Place) -> float:
    """The log-odds that one thing was moved, from the place that it `left` to the one `taken`."""
    is_carried = (left.is_empty and taken.is_empty is not False) or (
        taken.is_empty and left.is_empty is None and left.is_disturbed
    )
    # A thing that was only nudged still fills some of its old place, and hides the rest.
    is_nudged = (left.is_disturbed or taken.is_disturbed) and old.box.gap(new.box) < NUDGE_M
    if not (is_carried or is_nudged) or (old.name and new.name and old.name != new.name):
        return -math.inf
    by_look = float(evidence.logits("move", evidence.move_cues(old, new)))
    return by_look + VANISHED_LOGITS * bool(left.is_empty) + APPEARED_LOGITS * bool(taken.is_empty)
