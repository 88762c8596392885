"""How much of a correction each keyframe needs.

TF tells how wrong the latest pose was, but not when the error built up. A keyframe's share runs
from 0, for the first, to 1. It grows evenly with the distance travelled, except where surfaces
that two keyframes both saw show otherwise: a pose graph with one number for each pose.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial import cKDTree

# Match radius per iteration, as a share of the correction.
REACHES = (0.8, 0.6, 0.4, 0.3, 0.2, 0.1, 0.05, 0.05)
MIN_REACH_M = 0.1  # the spacing of a keyframe's points
NOISE_M = 0.02
INDEPENDENT_READINGS = 12  # one keyframe's points count as this many independent measurements
SHARE_SPREAD = 0.5  # the prior spread of a share around uniform drift, over the whole path
MAX_POINTS = 50_000
NEIGHBOURS = 6
# When matching, a unit of difference between normals counts as this many metres.
NORMAL_WEIGHT_M = 0.4
PINNED = 1e9


@dataclass(frozen=True)
class Sweep:
    """A keyframe's sampled surface points. Each array is (N, 3)."""

    points: np.ndarray
    normals: np.ndarray
    shifts: np.ndarray
    """The displacement of each point under the full correction."""


def even_shares(travelled_m: np.ndarray) -> np.ndarray:
    return (travelled_m - travelled_m[0]) / max(travelled_m[-1] - travelled_m[0], 1e-9)


def fitted_shares(sweeps: list[Sweep], travelled_m: np.ndarray, size_m: float) -> np.ndarray:
    """Each keyframe's share of the correction. The last sweep is the current frame, whose pose is
    right."""
    shares, count = even_shares(travelled_m), len(sweeps)
    step = sum(len(sweep.points) for sweep in sweeps) // MAX_POINTS + 1
    points, normals, shifts = (
        np.concatenate([getattr(sweep, name)[::step] for sweep in sweeps])
        for name in ("points", "normals", "shifts")
    )
    sizes = np.array([len(sweep.points[::step]) for sweep in sweeps])
    owners = np.repeat(np.arange(count), sizes)
    steps = sparse.diags([-1.0, 1.0], [0, 1], (count - 1, count))
    stiffness = 1 / (SHARE_SPREAD**2 * np.maximum(np.diff(shares), 1e-4))
    pins = np.zeros(count)
    pins[[0, -1]] = PINNED
    prior = steps.T @ sparse.diags(stiffness) @ steps + sparse.diags(pins)
    wanted = pins * (np.arange(count) > 0)
    for reach in REACHES if len(points) > NEIGHBOURS else ():
        reach_m = max(reach * size_m, MIN_REACH_M)
        placed = points + shares[owners, None] * shifts
        one, other = _matches(placed, normals, owners, reach_m)

        def along(vectors: np.ndarray, one: np.ndarray = one) -> np.ndarray:
            return np.einsum("nk,nk->n", normals[one], vectors)

        apart_m = along(placed[one] - placed[other])
        weights = INDEPENDENT_READINGS / NOISE_M**2 / sizes[owners[one]] / NEIGHBOURS
        weights /= 1 + (apart_m / max(NOISE_M, reach * size_m / 2)) ** 2
        pulls = sparse.csr_matrix(
            (
                np.concatenate([along(shifts[one]), -along(shifts[other])]),
                (np.tile(np.arange(len(one)), 2), np.concatenate([owners[one], owners[other]])),
            ),
            (len(one), count),
        )
        weighted = pulls.T @ sparse.diags(weights)
        gaps_m = along(points[one] - points[other])
        shares = spsolve((prior + weighted @ pulls).tocsc(), wanted - weighted @ gaps_m)
    return np.clip(shares, 0, 1)


def _matches(
    points: np.ndarray, normals: np.ndarray, owners: np.ndarray, reach_m: float
) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of points on one surface, from different keyframes.

    Each stretch of the path is matched with the others, since its own points would crowd out those
    of a second visit, which are further off.
    """
    keys = np.hstack([points, NORMAL_WEIGHT_M * normals])
    stretch = owners * NEIGHBOURS // (owners[-1] + 1)
    pairs = []
    for index in np.unique(stretch):
        for parity in (0, 1):  # odd against even, so that consecutive keyframes are matched too
            targets = np.flatnonzero((stretch == index) & (owners % 2 == parity))
            sources = np.flatnonzero(owners % 2 != parity)
            if len(targets):
                found = cKDTree(keys[targets]).query(keys[sources], distance_upper_bound=reach_m)[1]
                met = found < len(targets)
                pairs.append((sources[met], targets[found[met]]))
    one, other = zip(*pairs, strict=True)
    return np.concatenate(one), np.concatenate(other)
