"""Re-identifying lost tracks in a keyframe, by their appearance and their surroundings."""

from functools import cache

import numpy as np

from scene_llm_ros.mapping.video.keyframe_bank import KeyframeBank, KeyframeFeatures
from scene_llm_ros.mapping.video.surroundings import Surroundings, coarse
from scene_llm_ros.memory.objects import SceneObject

KEYFRAMES_TRIED = 3  # for each lost object, those most like the keyframe
CANDIDATES = 4  # for each object in view, the lost ones that look most like it
MIN_COSINE = 0.62  # the least cosine similarity of two appearance features
LIKE_COLORS = 0.35  # the least share of their pixels' colours that two have in common
# A match's score is the cosine of the appearances, plus that of the surroundings, plus these:
PLACE_WEIGHT, COLOR_WEIGHT, CLASS_WEIGHT = 0.5, 0.3, 0.15
PLACE_UNKNOWN = 0.15  # the IoU assumed when the place cannot be predicted
MIN_SCORE, MIN_MARGIN = 2.05, 0.1  # the least score, and its least margin over any other object's
UNIQUE_COSINE, UNIQUE_MARGIN = (
    0.78,
    0.15,
)  # this cosine is enough alone, if all others are this far below it


def recognise(
    features: KeyframeFeatures,
    seen: list[SceneObject],
    others: list[SceneObject],
    bank: KeyframeBank,
) -> list[tuple[int, int]]:
    """Pairs of IDs that are one object: one of `seen`, which the keyframe shows, and another."""
    if not seen or not others:
        return []
    now = np.array([_look(entry, bank) for entry in seen])
    looks = ([bank.look(video_mask) for video_mask in entry.segmented.values()] for entry in others)
    likeness = np.array([np.einsum("sd,gd->sg", now, own).max(axis=1) for own in looks]).T
    free = likeness * [[not _are_two(one, other) for other in others] for one in seen]
    least = np.sort(np.pad(free, ((0, 0), (CANDIDATES, 0))), axis=1)[:, [-CANDIDATES]]
    colors, scores = np.zeros_like(free), np.zeros_like(free)
    for row, column in np.argwhere(free >= np.maximum(least, MIN_COSINE)):
        colors[row, column] = common_colors(seen[row], others[column])
        scores[row, column] = _likeness_in_context(seen[row], others[column], bank)
    possible = colors >= LIKE_COLORS
    places = np.nan_to_num(_places(features, seen, others, possible, bank), nan=PLACE_UNKNOWN)
    scores = (scores + PLACE_WEIGHT * places + COLOR_WEIGHT * colors) * possible
    beside = (np.einsum("sd,td->st", now, now) - 2 * np.eye(len(seen))).max(axis=1)
    pairs = []
    for row, column in np.argwhere(possible & (scores == scores.max(axis=1, keepdims=True))):
        rivals = np.array([others[column].is_seen_with(other) for other in others])
        rivals[column] = False
        score, like = scores[row, column], likeness[row, column]
        second = max(
            scores[row, rivals].max(initial=0), np.delete(scores[:, column], row).max(initial=0)
        )
        unique = like >= max(
            UNIQUE_COSINE, likeness[row, rivals].max(initial=beside[row]) + UNIQUE_MARGIN
        )
        if score - second >= MIN_MARGIN and (score >= MIN_SCORE or unique):
            pairs.append((seen[row].id, others[column].id))
    return list({one: (one, other) for one, other in pairs}.values())


def _are_two(one: SceneObject, other: SceneObject) -> bool:
    """Two masks in one keyframe are two things, unless the image's edge once cut a thing in two."""
    both = one.video_masks_with(other)
    if len(both) != 1:
        return bool(both)
    ((own, theirs),) = both
    return bool(own.gap_px(theirs)) or not (own.is_cut or theirs.is_cut)


def _look(entry: SceneObject, bank: KeyframeBank) -> np.ndarray:
    """The mean feature of its last and best views, since the last may show only a corner of it."""
    return (bank.look(entry.video_masks[-1]) + bank.look(entry.best_video_mask)) / 2


def _likeness_in_context(one: SceneObject, other: SceneObject, bank: KeyframeBank) -> float:
    own, theirs, look = one.video_masks[-1], other.segmented.values(), _look(one, bank)
    classes = one.detector_votes.keys() & other.detector_votes.keys()
    # From the other side of a table, another chair has the surroundings that this one had.
    faces_as = bank[own.stamp_ns].may_face_as
    return CLASS_WEIGHT * bool(classes) + max(
        float(look @ bank.look(old))
        + float(faces_as(bank[old.stamp_ns]) and bank.context(own) @ bank.context(old))
        for old in theirs
    )


def _places(
    features: KeyframeFeatures,
    seen: list[SceneObject],
    others: list[SceneObject],
    possible: np.ndarray,
    bank: KeyframeBank,
) -> np.ndarray:
    """The IoU of each of `seen` with the predicted place of each of `others`. NaN if unknown."""
    places = np.full(possible.shape, np.nan)
    masks = [coarse(entry.video_masks[-1].mask, features) for entry in seen]
    surroundings = cache(lambda earlier: Surroundings(earlier, features))
    for column in np.flatnonzero(possible.any(axis=0)):
        rows, old = np.flatnonzero(possible[:, column]), others[column].segmented
        stamps = (stamp_ns for stamp_ns in old if features.may_face_as(bank[stamp_ns]))
        for earlier in bank.likest(features, stamps, KEYFRAMES_TRIED):
            mask = coarse(old[earlier.stamp_ns].mask, earlier)
            ious = surroundings(earlier).overlaps(mask, [masks[row] for row in rows])
            places[rows, column] = np.fmax(places[rows, column], ious)
    return places


def common_colors(one: SceneObject, other: SceneObject) -> float:
    return sum(min(share, other.color_shares.get(c, 0)) for c, share in one.color_shares.items())
