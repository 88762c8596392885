"""Objects as points and lines, for any renderer."""

from collections.abc import Iterable
from itertools import combinations, product

import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.geometry.boxes import OrientedBox
from scene_llm_ros.memory.objects import SceneObject

FAR_M = 8192  # from the origin; float32 is coarser than a millimetre there
_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))
_EDGES = np.array(
    [pair for pair in combinations(_CORNERS, 2) if np.abs(pair[0] - pair[1]).sum() == 1]
)


def box_edges(box: OrientedBox) -> np.ndarray:
    """The ends of the twelve edges, (12, 2, 3)."""
    return (_EDGES * box.size) @ Rotation.from_euler("z", box.yaw).as_matrix().T + box.center


def coordinate_type(points: np.ndarray) -> str:
    """The smallest that keeps them to a millimetre."""
    return "<f8" if np.abs(points).max(initial=0) >= FAR_M else "<f4"


def gather_points(
    entries: Iterable[SceneObject], limit: int | None = None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Positions, uint8 colours and object IDs of the voxels, thinned evenly to at most `limit`."""
    parts = [(entry.id, entry.voxels) for entry in entries if entry.voxels is not None]
    if not parts:
        return np.zeros((0, 3)), np.zeros((0, 3), np.uint8), np.zeros(0, np.uint32)
    points = np.concatenate([voxels.points for _, voxels in parts])
    colors = np.concatenate([voxels.colors for _, voxels in parts])
    ids = np.concatenate([np.full(len(voxels), key, np.uint32) for key, voxels in parts])
    kept = np.linspace(0, len(ids) - 1, min(len(ids), limit or len(ids))).astype(int)
    return points[kept], colors[kept], ids[kept]
