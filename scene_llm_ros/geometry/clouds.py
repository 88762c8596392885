"""Cleaning point clouds."""

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from scene_llm_ros.geometry.voxels import cell_keys

# Relative to the largest cluster; a mask's spill onto the background is smaller.
MIN_CLUSTER_SHARE = 0.25


def main_clusters(points: np.ndarray, gap_m: float) -> np.ndarray:
    """Which points belong to the largest cluster, or to a sizeable one close beside it."""
    cells = np.floor(points / (gap_m / 2))
    _, first, index = np.unique(cell_keys(cells), return_index=True, return_inverse=True)
    pairs = cKDTree(points[first], balanced_tree=False).query_pairs(gap_m, output_type="ndarray")
    links = coo_matrix((np.ones(len(pairs)), tuple(pairs.T)), (len(first),) * 2)
    count, clusters = connected_components(links, directed=False)
    if count == 1:
        return np.ones(len(points), bool)
    labels = clusters[index]
    counts = np.bincount(labels)
    body = points[labels == counts.argmax()]
    low, high = body.min(axis=0), body.max(axis=0)
    reach_m = 0.5 * np.linalg.norm(high - low)  # something in front may cut an object in two
    kept = np.zeros(len(points), bool)
    for label in np.flatnonzero(counts >= MIN_CLUSTER_SHARE * counts.max()):
        member = labels == label
        apart = np.maximum(low - points[member].max(axis=0), points[member].min(axis=0) - high)
        kept |= member & (np.linalg.norm(np.maximum(apart, 0)) <= reach_m)
    return kept
