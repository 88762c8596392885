"""Choosing where to look from, so that all of a scan is seen well, from a few sides."""

import math
from itertools import product

import numpy as np
from scipy.spatial import cKDTree

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import looking, turn_between
from scene_llm_ros.inputs.scans.cells import members_of, planes_through
from scene_llm_ros.inputs.scans.splatting import nearest
from scene_llm_ros.inputs.scans.surface import Surface, cell_indices, cell_means

CAMERA = Camera(640, 480, 400.0, 400.0, 319.5, 239.5)  # 77 degrees across
# These lengths suit a room. For a smaller scan they are scaled down with it.
CELL_M = 0.08  # the voxel size of the coarse copy on which candidate views are scored
EYE_M = 1.45
STEP_M, MAX_PLACES = 0.7, 500
AROUND_STEPS = 2  # a scan of a table is seen from beside it
CLEAR_M = 0.45
TOO_NEAR_M = 0.8
YAWS = 8
ROOM_PITCHES, TABLE_PITCHES = (5, 28), (35, 65)  # degrees down
BEST_RANGE_M = 2.1
REACH_M = 5.0
REVISIT_DISCOUNT = 0.5  # a cell's value is multiplied by this each time that it is seen well
MIN_GAIN_SHARE = 0.02  # stop when a view gains less than this share of the first view's gain
MAX_VIEWS = 400
SHAPE_WORTH = 30.0  # the least that a proposal is worth, in cells of clutter
NEAREST_M, FURTHEST_M = 1.3, 3.0  # a proposal is best seen from the first plus its own length


def choose_views(surface: Surface, shapes: np.ndarray) -> list[np.ndarray]:
    """The chosen `map_from_camera` poses, ordered as a walk through the scan. They favour showing
    each proposal whole. `shapes` has each point's proposal, or 0."""
    scale = surface.scale
    cell_m = max(CELL_M, surface.spacing_m / scale)
    index = cell_indices(surface.points, cell_m * scale)
    cells = (cell_means(surface.points, index) / scale).astype(np.float32)
    owners = np.zeros(len(cells), int)
    np.maximum.at(owners, index, shapes)
    sizes = np.bincount(owners).clip(1)
    lengths_m = [np.ptp(cells[own], axis=0).max() if len(own) else 0 for own in members_of(owners)]
    ranges_m = np.minimum(NEAREST_M + np.array(lengths_m), FURTHEST_M)
    ranges_m[0] = BEST_RANGE_M
    tree, coarse = cKDTree(cells), CAMERA.resized(64, 48)
    pitches = np.radians(ROOM_PITCHES if scale > 0.5 else TABLE_PITCHES)
    poses, sights = [], []
    for place in _places(cells, tree, np.divide(surface.floors_m, scale), indoors=scale == 1):
        near = np.array(tree.query_ball_point(place, REACH_M), np.int32)
        around = cells[near]
        for turn, pitch in product(range(YAWS), pitches):
            yaw = turn * math.tau / YAWS
            seen, _, depth_m, covered = nearest(
                around, 0.7 * cell_m, coarse, looking(place, yaw, pitch)
            )
            if len(seen):
                own = owners[near[seen]]
                shown = np.bincount(own, minlength=len(sizes)) / sizes
                shown[0] = 1
                poses.append(looking(place * scale, yaw, pitch))
                sights.append((near[seen], _quality(depth_m, covered, ranges_m[own], shown[own])))
    worth = np.maximum(_interest(cells, tree), (owners > 0) * SHAPE_WORTH / sizes[owners])
    return _walk([poses[index] for index in _greedy(sights, worth)])


def _quality(
    depth_m: np.ndarray, covered: np.ndarray, best_m: np.ndarray, shown: np.ndarray
) -> np.ndarray:
    """How well a view shows each point, of whose proposal it shows the share `shown`. Holes, or an
    object right at the camera, lower it."""
    whole = shown * covered.mean() * (1 - min(20 * np.mean(depth_m < TOO_NEAR_M), 0.9))
    return (whole * np.exp(-((np.log(depth_m / best_m) / 0.6) ** 2))).astype(np.float32)


def _places(cells: np.ndarray, tree: cKDTree, floors_m: np.ndarray, indoors: bool) -> np.ndarray:
    plan = np.unique(np.rint(cells[:, :2] / STEP_M), axis=0)
    around = np.array(list(product(range(-AROUND_STEPS, AROUND_STEPS + 1), repeat=2)))
    plan = np.unique((plan[:, None] + around).reshape(-1, 2), axis=0) * STEP_M
    heights = [floor_m + EYE_M for floor_m in floors_m]
    if not indoors:
        heights.append(np.quantile(cells[:, 2], 0.9) + EYE_M)
    places = np.concatenate([np.c_[plan, np.full(len(plan), z)] for z in heights])
    gaps_m = tree.query(places)[0]
    places = places[(gaps_m > CLEAR_M) & (gaps_m < 2 * EYE_M)]
    # From outside a room, only the backs of its walls would be seen.
    on_floor = tree.query(places - (0, 0, EYE_M))[0] < STEP_M
    if indoors and on_floor.sum() >= YAWS:
        places = places[on_floor]
    return places[np.random.default_rng(0).permutation(len(places))[:MAX_PLACES]]


def _interest(cells: np.ndarray, tree: cKDTree) -> np.ndarray:
    """A weight for each cell. It is low in the middle of a floor or a wall."""
    thickness_m = planes_through(cells, tree.query(cells, np.arange(min(24, len(cells))) + 1)[1])[1]
    return np.clip(thickness_m / (0.4 * CELL_M), 0.2, 1) ** 2


def _greedy(sights: list[tuple[np.ndarray, np.ndarray]], worth: np.ndarray) -> list[int]:
    def gain(index: int) -> float:
        seen, quality = sights[index]
        return float(worth[seen] @ quality)

    gains, chosen = np.array([gain(index) for index in range(len(sights))]), list[int]()
    enough = MIN_GAIN_SHARE * gains.max(initial=0)
    while len(chosen) < MAX_VIEWS and gains.max(initial=0) > enough:
        best = int(gains.argmax())
        # Lazy greedy: gains only fall, so an updated gain that still leads is the best.
        gains[best] = gain(best)
        if gains.argmax() == best and gains[best] > enough:
            seen, quality = sights[best]
            worth[seen] *= REVISIT_DISCOUNT ** (2 * quality)
            chosen.append(best)
            gains[best] = 0
    return chosen


def _walk(poses: list[np.ndarray]) -> list[np.ndarray]:
    walk, left = poses[:1], poses[1:]
    while left:
        steps = [math.dist(p[:3, 3], walk[-1][:3, 3]) + 2 * turn_between(p, walk[-1]) for p in left]
        walk.append(left.pop(int(np.argmin(steps))))
    return walk
