"""A coarse, denoised copy of a scan, with normals and a graph of neighbours."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from scene_llm_ros.inputs.scans.surface import Surface, cell_indices, cell_means

CELL_M = 0.02  # in a room: a mug is five cells across
MAX_CELLS = 600_000
THINNING_NEIGHBOURS = 20
NORMAL_NEIGHBOURS = 16
LINKS = 8
LINK_CELLS = 2.0  # cells that are further apart than this do not touch
BATCH = 50_000  # bounds the memory that neighbourhoods take
LIGHTNESS_WEIGHT = 0.5  # shadows change lightness, and hardly change hue


@dataclass(frozen=True, eq=False)
class Cells:
    size_m: float
    points: np.ndarray
    """(N, 3)."""
    colors: np.ndarray
    """(N, 3) CIELAB with reduced lightness. All 0 if the scan has no colours."""
    normals: np.ndarray
    """(N, 3), to either side: a file does not say where the scanner was."""
    roughness: np.ndarray
    """(N,): the distance of its neighbours from their plane, in cells."""
    links: np.ndarray
    """(N, LINKS): the cells that each touches, padded with its own index."""
    of_point: np.ndarray
    """The cell of each point of the surface."""

    @classmethod
    def of(cls, surface: Surface) -> Cells:
        size_m = max(CELL_M * surface.scale, 1.5 * surface.spacing_m)
        while (count := (index := cell_indices(surface.points, size_m)).max() + 1) > MAX_CELLS:
            size_m *= max((count / MAX_CELLS) ** 0.5, 1.1)
        thin = _thinned(cell_means(surface.points, index), np.bincount(index))
        merged = cell_indices(thin, size_m)
        points, index = cell_means(thin, merged), merged[index]
        gaps_m, near = _nearest(points, NORMAL_NEIGHBOURS)
        own = np.arange(len(points))[:, None]
        links = np.where(gaps_m < LINK_CELLS * size_m, near, own)[:, 1 : LINKS + 1]
        colors = np.zeros_like(points)
        if surface.colors is not None:
            rgb = (cell_means(surface.colors, index) / 255).astype(np.float32)
            colors = cv2.cvtColor(rgb[None], cv2.COLOR_RGB2Lab)[0] * (LIGHTNESS_WEIGHT, 1, 1)
        normals, thickness_m = planes_through(points, near)
        return cls(size_m, points, colors, normals, thickness_m / size_m, links, index)

    def __len__(self) -> int:
        return len(self.points)

    def components(
        self, members: np.ndarray, least: int, color_step: float = np.inf
    ) -> list[np.ndarray]:
        """The connected parts of at least that many cells. A larger step in colour is a cut."""
        rows, links = np.full(len(self), -1), self.links[members]
        rows[members] = np.arange(len(members))
        steps = np.linalg.norm(self.colors[links] - self.colors[members, None], axis=2)
        joined = (rows[links] >= 0) & (steps < color_step)
        edges = np.ones(joined.sum(), bool), (np.nonzero(joined)[0], rows[links[joined]])
        labels = connected_components(coo_matrix(edges, (len(members),) * 2), directed=False)[1]
        return [members[part] for part in members_of(labels) if len(part) >= least]

    def rim(self, members: np.ndarray) -> np.ndarray:
        """The other cells that these touch."""
        return np.setdiff1d(self.links[members], members)


def members_of(labels: np.ndarray) -> list[np.ndarray]:
    """For each label from 0 up, the indices that have it."""
    order = np.argsort(labels, kind="stable")
    starts = np.searchsorted(labels[order], np.arange(labels.max(initial=-1) + 1))
    return np.split(order, starts)[1:]


def planes_through(points: np.ndarray, near: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each row of indices, its points' normal, and their RMS distance from their plane."""
    normals, variances = [], []
    for start in range(0, len(near), BATCH):
        around = points[near[start : start + BATCH]]
        around = around - around.mean(axis=1, keepdims=True)
        values, vectors = np.linalg.eigh(around.swapaxes(1, 2) @ around / near.shape[1])
        normals.append(vectors[:, :, 0])
        variances.append(values[:, 0])
    return np.concatenate(normals), np.sqrt(np.abs(np.concatenate(variances)))


def _nearest(points: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    ranks = np.arange(min(count, len(points))) + 1
    return cKDTree(points, balanced_tree=False).query(points, ranks)


def _thinned(points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Moves each point along its normal to where the readings are densest, since pose errors make
    a fused surface several cells thick."""
    for _ in range(2):
        near = _nearest(points, THINNING_NEIGHBOURS)[1]
        shares = weights[near] / weights[near].sum(axis=1, keepdims=True)
        pull = np.stack([(axis[near] * shares).sum(axis=1) for axis in points.T], axis=1) - points
        normals = planes_through(points, near)[0]
        points = points + normals * (pull * normals).sum(axis=1, keepdims=True)
    return points
