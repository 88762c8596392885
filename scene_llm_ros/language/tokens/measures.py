"""Geometry as the pointer is given it. Lengths are squashed, to keep far objects in range."""

import numpy as np
from scipy.special import expit

from scene_llm_ros.geometry.pairs import Boxes, Pairs, unit
from scene_llm_ros.language.spatial.viewer import Viewer
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects

RANKED = 4  # numbers for each quantity that is ranked among the candidates
TRAIT_CUES, PAIR_CUES, STANDING_CUES = 14 * RANKED + 7, 31, 2 * RANKED + 3
TIE = 0.04  # quantities that differ by this much, in metres or in logs, are told apart
MOST_AHEAD = 3.0  # rivals that are counted, for "the second from the left"


def ranked(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each of `values`, (N, Q), with how it stands among the candidates: (N, Q * RANKED)."""
    rivals = np.flatnonzero(weights > 0.1)
    share = weights[rivals] / max(weights[rivals].sum(), 1e-9)
    mean = share @ values[rivals]
    spread = np.sqrt(share @ (values[rivals] - mean) ** 2) + 2 * TIE
    counted = weights[rivals] * (rivals != np.arange(len(values))[:, None])
    over = np.einsum("nr,nrq->nq", counted, expit((values[rivals] - values[:, None]) / TIE))
    under = counted.sum(axis=1, keepdims=True) - over
    counts = np.minimum([over, under], MOST_AHEAD) / 2
    return np.hstack([np.tanh(values / 3) * 2, np.clip((values - mean) / spread, -3, 3), *counts])


def trait_cues(
    prompt_objects: PromptObjects, weights: np.ndarray, viewer: Viewer | None
) -> np.ndarray:
    """(N, TRAIT_CUES)."""
    boxes, share = prompt_objects.boxes, (weights + 1e-6) / (weights + 1e-6).sum()
    focus = share @ boxes.center[:, :2]
    offset = boxes.center[:, :2] - focus
    gaze = _gazes(viewer, focus[None], share[None] @ prompt_objects.gazes(prompt_objects.rows))[0]
    apart = np.linalg.norm(offset[:, None] - offset, axis=-1)
    others = (weights > 0.5) & ~np.eye(len(boxes), dtype=bool)
    walls = prompt_objects.layout.wall_gaps_m[prompt_objects.rows]
    level = prompt_objects.rgb.mean(axis=1)
    quantities = (
        *(np.log(8 * boxes.half.prod(axis=1)) / 2, np.log(2 * boxes.half[:, 2])),
        *(np.log(2 * boxes.half[:, :2].max(axis=1)), boxes.center[:, 2] - prompt_objects.floors_m),
        *(3 * (boxes.bottom - prompt_objects.floors_m), 3 * np.nan_to_num(level - 0.5)),
        *(
            np.linalg.norm(boxes.center[:, :2] - prompt_objects.middles, axis=1),
            2 * walls.min(axis=1),
        ),
        *(walls.sum(axis=1), offset @ (gaze[1], -gaze[0]), offset @ gaze),
        *(np.where(others, apart, 4).min(axis=1), np.linalg.norm(offset, axis=1)),
        viewer.apart_m(boxes) if viewer else np.zeros(len(boxes)),
    )
    turn = np.radians(viewer.bearing(boxes)) if viewer else np.zeros(len(boxes))
    there = viewer is not None
    rest = (
        *(there * np.cos(turn), there * np.sin(turn), there * np.cos(2 * turn), there),
        *(bool(viewer and viewer.placed), bool(viewer and viewer.stated), np.log1p(weights.sum())),
    )
    values = ranked(np.nan_to_num(np.stack(quantities, axis=1)), weights)
    return np.hstack([values, np.stack(np.broadcast_arrays(*rest), axis=1)]).astype(np.float32)


def pair_cues(
    prompt_objects: PromptObjects, marks: np.ndarray, pairs: Pairs, viewer: Viewer | None
) -> np.ndarray:
    """From each slot to each landmark in `marks`, (N, M, PAIR_CUES)."""
    first, second, back = pairs.first, pairs.second, pairs.swapped
    own = prompt_objects.gazes(marks)
    lengths = (pairs.gap_m, pairs.level_gap_m, pairs.distance_m, pairs.level_distance_m)
    heights = (
        *(pairs.rise_m / 0.1, pairs.rise_m / 0.5, back.rise_m.T / 0.1, back.rise_m.T / 0.5),
        *(pairs.offset[..., 2] / 0.3, (first.bottom[:, None] - second.bottom) / 0.3),
        (first.top[:, None] - second.top) / 0.3,
    )
    room = prompt_objects.scene_index.room_index.room
    cues = (
        *(np.log(0.1 + np.minimum(length, 30)) / 1.5 for length in lengths),
        *(np.exp(-pairs.gap_m / 0.4), *np.tanh(heights)),
        *(pairs.share(0.05), back.share(0.05).T, pairs.share(0.3), back.share(0.3).T),
        np.tanh(np.log(first.radius[:, None] / second.radius)),
        *_bearings(pairs, _gazes(viewer, second.center[:, :2], own)),
        *_bearings(pairs, own)[:2],
        *(viewer is not None, bool(viewer and viewer.stated)),
        *(
            room[prompt_objects.rows][:, None] == room[marks],
            prompt_objects.layout.is_landmark[marks],
        ),
        np.tanh((first.bottom - prompt_objects.floors_m) / 0.3)[:, None],
        np.tanh(pairs.outside_m / 0.3),
    )
    return np.stack(np.broadcast_arrays(*cues), axis=-1).astype(np.float32)


def standing_cues(
    pairs: Pairs, surest: np.ndarray, partners: Boxes, weights: np.ndarray
) -> np.ndarray:
    """How near each slot is to a landmark, against its rivals, and whether it lies between that
    and one of `partners`: (N, STANDING_CUES). `surest`, (N, M), says which landmarks count."""
    lengths = [
        np.where(surest, length, 10).min(axis=1) for length in (pairs.gap_m, pairs.distance_m)
    ]
    here, start = pairs.first.center[:, None, None, :2], pairs.second.center[:, None, :2]
    way = partners.center[:, :2] - start
    length = np.linalg.norm(way, axis=-1)
    along = ((here - start) * way).sum(axis=-1) / np.maximum(length, 0.01) ** 2
    aside = np.linalg.norm(here - start - along.clip(0, 1)[..., None] * way, axis=-1)
    inside = expit(15 * (0.45 - np.abs(along - 0.5))) * (length > 0.05) * surest[..., None]
    between = [inside * np.exp(-aside / scale) for scale in (0.3, 1.0, 0.3 * length + 0.01)]
    best = np.max(between, axis=(2, 3)).T
    return np.hstack([ranked(np.stack(lengths, axis=1), weights), 2 * best]).astype(np.float32)


def _gazes(viewer: Viewer | None, points: np.ndarray, natural: np.ndarray) -> np.ndarray:
    """Along which each point is looked at: as stated, from the asker, or as is natural."""
    if viewer is None:
        return unit(natural)
    if viewer.stated:
        return np.broadcast_to(viewer.forward, natural.shape)
    return unit(points - viewer.position[:2])


def _bearings(pairs: Pairs, gaze: np.ndarray) -> list[np.ndarray]:
    """To the right of each landmark and beyond it: as a direction, a length, and past its edge."""
    ways = (gaze[:, ::-1] * (1, -1), gaze)
    along = [(pairs.offset[..., :2] * way).sum(axis=-1) for way in ways]
    axes, half = pairs.second.axes, pairs.second.half[:, :2]
    reach = [(np.abs(np.einsum("mk,mwk->mw", way, axes)) * half).sum(axis=1) for way in ways]
    return [
        *(length / (pairs.level_distance_m + 0.05) for length in along),
        *(np.tanh(length / 0.7) for length in along),
        *(np.tanh(length / (edge + 0.15)) for length, edge in zip(along, reach, strict=True)),
    ]
