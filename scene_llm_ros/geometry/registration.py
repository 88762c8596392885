"""Laying one point cloud on another, from a rough guess."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation

from scene_llm_ros.geometry.poses import transformed

NEIGHBOURS = 16
# Pulls toward no step, as a share of all the weight, so that a lone plane does not slide.
DAMPING = 1e-3
LEAST_MATCHES = 12


def normals_at(points: np.ndarray, cloud: cKDTree) -> np.ndarray:
    """Unit normals of the cloud's surface at these points, to either side."""
    around = cloud.data[cloud.query(points, list(range(1, min(NEIGHBOURS, cloud.n) + 1)))[1]]
    around -= around.mean(axis=1, keepdims=True)
    return np.linalg.eigh(around.transpose(0, 2, 1) @ around)[1][..., 0]


def upright_fit(sources: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The turn about z and the shift that best lay each of `sources` on its target."""
    source, target = (np.average(own, 0, weights) for own in (sources, targets))
    one, other = ((own[:, :2] @ (1, 1j)) for own in (sources - source, targets - target))
    pose = np.eye(4)
    pose[:3, :3] = Rotation.from_euler("z", np.angle(weights @ (other * one.conj()))).as_matrix()
    pose[:3, 3] = target - pose[:3, :3] @ source
    return pose


def aligned(
    points: np.ndarray,
    normals: np.ndarray,
    cloud: cKDTree,
    guess: np.ndarray,
    reaches_m: Sequence[float],
    may_tilt: bool,
) -> np.ndarray:
    """Point-to-plane ICP: `cloud_from_points`, after one step for each reach."""
    pose, free = guess, np.s_[:] if may_tilt else np.s_[2:]
    for reach_m in reaches_m:
        placed = transformed(pose, points)
        apart_m, nearest = cloud.query(placed, distance_upper_bound=reach_m)
        if (met := np.isfinite(apart_m)).sum() < LEAST_MATCHES:
            break
        placed, facing = placed[met], normals[met] @ pose[:3, :3].T
        middle = placed.mean(axis=0)
        gaps_m = np.einsum("nk,nk->n", facing, cloud.data[nearest[met]] - placed)
        rows = np.hstack([np.cross(placed - middle, facing), facing])[:, free]
        weighted = rows.T * (weights := (1 - (apart_m[met] / reach_m) ** 2) ** 2)
        step, damping = np.zeros(6), DAMPING * weights.sum() * np.eye(len(weighted))
        step[free] = np.linalg.solve(weighted @ rows + damping, weighted @ gaps_m)
        move = np.eye(4)
        move[:3, :3] = Rotation.from_rotvec(step[:3]).as_matrix()
        move[:3, 3] = middle + step[3:] - move[:3, :3] @ middle
        pose = move @ pose
    return pose
