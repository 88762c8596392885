"""The poses that best agree with every link between keyframes, and with which way is up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial.transform import Rotation

STEPS = 5
SETTLED = 1e-3  # in metres and radians
PINNED = 1e10
# A level surface, such as a cushion, that is further than this off level has half its pull.
SLOPED_RAD = 0.03


class Link(NamedTuple):
    a: int
    b: int
    a_from_b: np.ndarray
    information: np.ndarray
    """6x6, of a shift and then a turn in a's frame."""


def optimised(poses: np.ndarray, links: Sequence[Link], ups: np.ndarray) -> np.ndarray:
    """`poses` is (N, 4, 4), and the first keeps its place and heading.

    Each of `ups`, (N, 3), is z in that pose's own frame, over its standard deviation; or 0.
    """
    a, b, measured, information = map(np.array, zip(*links, strict=True))
    size, poses, origin = 6 * len(poses), poses.copy(), poses[0, :3, 3].copy()
    poses[:, :3, 3] -= origin
    ends = np.eye(6, dtype=int)[None].repeat(len(links), 0)
    starts, shape = np.arange(len(links) + 1), (6 * len(links), size)
    incidence = sparse.bsr_matrix((ends, b, starts), shape) - sparse.bsr_matrix(
        (ends, a, starts), shape
    )
    sureness = np.linalg.norm(ups, axis=1)
    for _ in range(STEPS):
        to_a = adjoints(np.linalg.inv(poses[a]))
        weighted = to_a.transpose(0, 2, 1) @ information
        stiffness = sparse.bsr_matrix((weighted @ to_a, starts[:-1], starts), (shape[0],) * 2)
        errors = link_errors(poses[a], poses[b], measured)
        pull = incidence.T @ (weighted @ errors[..., None]).ravel()
        x, y, _ = (poses[:, :3, :3] @ ups[..., None])[..., 0].T / np.maximum(sureness, 1e-9)
        weights = sureness**2 / (1 + (x**2 + y**2) / SLOPED_RAD**2)
        own, tilts = np.full((len(poses), 6), 1e-3), np.zeros((len(poses), 6))
        own[:, 3:5] += weights[:, None]
        own[0, [0, 1, 2, 5] if sureness.any() else slice(None)] = PINNED
        tilts[:, 3], tilts[:, 4] = -y * weights, x * weights
        matrix = incidence.T @ stiffness @ incidence + sparse.diags(own.ravel())
        steps = spsolve(matrix.tocsc(), -pull - tilts.ravel()).reshape(-1, 6)
        poses[:, :3] = Rotation.from_rotvec(steps[:, 3:]).as_matrix() @ poses[:, :3]
        poses[:, :3, 3] += steps[:, :3]
        if np.abs(steps).max() < SETTLED:
            break
    poses[:, :3, 3] += origin
    return poses


def link_errors(a: np.ndarray, b: np.ndarray, a_from_b: np.ndarray) -> np.ndarray:
    """For stacks of poses, (N, 6): a shift and a rotation vector in a's frame."""
    errors = np.linalg.inv(a) @ b @ np.linalg.inv(a_from_b)
    return np.hstack([errors[:, :3, 3], Rotation.from_matrix(errors[:, :3, :3]).as_rotvec()])


def adjoints(poses: np.ndarray) -> np.ndarray:
    """For each `a_from_b`, the 6x6 that takes a small motion in b's frame to a's."""
    turns, result = poses[:, :3, :3], np.zeros((len(poses), 6, 6))
    result[:, :3, :3] = result[:, 3:, 3:] = turns
    result[:, :3, 3:] = np.cross(poses[:, :3, 3:], turns, axis=1)
    return result
