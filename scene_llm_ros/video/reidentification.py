"""Recognising, in a keyframe, the objects that tracking has lost: by looks, and by neighbours."""

from functools import cache

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.video.stills import Still, Stills
from scene_llm_ros.video.surroundings import Surroundings

STILLS_TRIED = 3  # for each lost object, those most like the keyframe
CANDIDATES = 4  # for each object in view, the lost ones that look most like it
IN_PLACE = 0.5  # the cosine that a thing in the right place needs
IN_PLACE_IOU = 0.35
ANYWHERE = 0.78  # and that which will do for one that may have been carried about
MARGINS = (ANYWHERE, 0.88), (0.2, 0.08)  # by that cosine: its lead over any other object
LIKE_COLORS, SAME_COLORS = 0.35, 0.55  # the share of their pixels' colours that two have in common


def recognise(
    still: Still, seen: list[SceneObject], others: list[SceneObject], stills: Stills
) -> list[tuple[int, int]]:
    """Pairs of IDs that are one object: one of `seen`, which the still shows, and another."""
    if not seen or not others:
        return []
    now = np.array([stills.look(entry.glimpses[-1]) for entry in seen])
    looks = ([stills.look(glimpse) for glimpse in entry.segmented.values()] for entry in others)
    likeness = np.array([np.einsum("sd,gd->sg", now, own).max(axis=1) for own in looks]).T
    # Two masks in one keyframe are two things.
    likeness *= [[not one.is_seen_with(other) for other in others] for one in seen]
    least = np.sort(np.pad(likeness, ((0, 0), (CANDIDATES, 0))), axis=1)[:, [-CANDIDATES]]
    possible = likeness >= np.maximum(least, IN_PLACE)
    for row, column in np.argwhere(possible):
        possible[row, column] = common_colors(seen[row], others[column]) >= LIKE_COLORS
    places = _places(still, seen, others, possible, stills)
    accepted = possible & (places >= IN_PLACE_IOU)
    vacant = ~accepted.any(axis=0) & ~accepted.any(axis=1)[:, None]
    for row, column in np.argwhere(vacant & (likeness >= ANYWHERE)):
        margin = np.interp(likeness[row, column], *MARGINS)
        close, other = likeness > likeness[row, column] - margin, others[column]
        twins = (others[n] for n in np.flatnonzero(close[row]) if n != column)
        alone = close[:, column].sum() == 1 and not any(map(other.is_seen_with, twins))
        accepted[row, column] = alone and common_colors(seen[row], other) >= SAME_COLORS
    scores = (likeness + np.nan_to_num(places)) * accepted
    pairs = zip(*linear_sum_assignment(scores, maximize=True), strict=True)
    return [(seen[row].id, others[column].id) for row, column in pairs if accepted[row, column]]


def _places(
    still: Still,
    seen: list[SceneObject],
    others: list[SceneObject],
    possible: np.ndarray,
    stills: Stills,
) -> np.ndarray:
    """How well each of `seen` lies where each of `others` should be. NaN where nothing tells."""
    places = np.full(possible.shape, np.nan)
    masks = [entry.glimpses[-1].mask for entry in seen]
    surroundings = cache(lambda earlier: Surroundings(earlier, still))
    for column in np.flatnonzero(possible.any(axis=0)):
        rows, old = np.flatnonzero(possible[:, column]), others[column].segmented
        for earlier in stills.likest(still, old, STILLS_TRIED):
            mask = old[earlier.stamp_ns].mask
            ious = surroundings(earlier).overlaps(mask, [masks[row] for row in rows])
            places[rows, column] = np.fmax(places[rows, column], ious)
    return places


def common_colors(one: SceneObject, other: SceneObject) -> float:
    return sum(min(share, other.color_shares.get(c, 0)) for c, share in one.color_shares.items())
