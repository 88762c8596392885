"""One storey's walls seen from above, and the direction in which its rooms run."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.memory.objects import SceneObject

CELL_M = 0.05
MAX_CELLS = 1500  # along a side of the plan. A larger building gets larger cells
MAX_POINTS = 4000  # of one wall
MAX_THICKNESS_M = 0.5  # a thicker box is a diagonal or bent wall, whose position it does not give
LEAST_HEIGHT_M = 0.8  # a lower upright plane is the side of some furniture
CELLS_THICK = 2.0  # how many cells across a wall comes out, with depth noise
FACE_M = 0.03  # half the thickness that a wall without voxels is drawn with, to match mapped walls
NEIGHBOUR_M = 4.0  # things within this may stand along one wall
IN_LINE_M = 0.15  # and do so if they are within about this of one line
ASKEW = 1.25  # a direction must align objects this many times better than the map's axes


def wall_points(walls: Sequence[SceneObject]) -> np.ndarray:
    """(N, 2)."""
    points = [np.zeros((0, 2))]
    for wall in _usable(walls):
        if wall.voxels is not None:
            points.append(wall.voxels.sample(MAX_POINTS)[:, :2])
            continue
        half = np.array(wall.box.size[:2]) / 2
        along = half * (np.arange(2) == half.argmax())
        steps = np.linspace(-1, 1, int(min(4 * half.max() / CELL_M, MAX_POINTS)) + 2)
        line = np.array(wall.box.center[:2]) + steps[:, None] * along
        points += [line + side * FACE_M * (along == 0) for side in (-1, 1)]
    return np.vstack(points)


def grain(walls: Sequence[SceneObject], by_walls: np.ndarray) -> float:
    """The dominant yaw of the rooms, from the walls or else from the objects along them."""
    if boxes := [wall.oriented_box for wall in _usable(walls)]:
        return float(np.angle(sum(b.size[0] ** 2 * np.exp(4j * b.yaw) for b in boxes)) / 4)
    if len(by_walls) < 2:
        return 0.0
    gaps, others = KDTree(by_walls).query(by_walls, min(len(by_walls), 12))
    offsets = (by_walls[others] - by_walls[:, None])[(gaps > 4 * IN_LINE_M) & (gaps < NEIGHBOUR_M)]
    yaws = np.radians(np.arange(0, 90, 2))
    turned = (offsets[:, :1] + 1j * offsets[:, 1:]) * np.exp(-1j * yaws)
    off_line = np.minimum(np.abs(turned.real), np.abs(turned.imag))
    in_line = np.exp(-0.5 * (off_line / IN_LINE_M) ** 2).sum(axis=0)
    return float(yaws[in_line.argmax()]) if in_line.max() > ASKEW * in_line[0] + 2 else 0.0


def _usable(walls: Sequence[SceneObject]) -> list[SceneObject]:
    return [
        wall
        for wall in walls
        if wall.box.size[2] >= LEAST_HEIGHT_M
        and (wall.voxels is not None or min(wall.box.size[:2]) <= MAX_THICKNESS_M)
    ]


class WallPlan:
    """An integral image, which gives the length of wall in a rectangle in constant time."""

    def __init__(self, points: np.ndarray) -> None:
        self.is_empty = not len(points)
        points = np.zeros((1, 2)) if self.is_empty else points
        self._origin = points.min(axis=0)
        self._cell_m = max(CELL_M, float(np.ptp(points, axis=0).max()) / MAX_CELLS)
        cells = ((points - self._origin) / self._cell_m).astype(int) + 1
        self._last = cells.max(axis=0)
        filled = np.zeros(self._last + 1, np.int32)
        filled[cells[:, 0], cells[:, 1]] = not self.is_empty
        self._sums = filled.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)

    def length_m(self, low: np.ndarray, high: np.ndarray) -> np.ndarray:
        """For rectangles whose corners are (..., 2)."""
        start, end = (
            np.clip(np.rint((corner - self._origin) / self._cell_m), 0, self._last).astype(int)
            for corner in (low, np.maximum(low, high))
        )
        sums, (x0, y0), (x1, y1) = self._sums, start.T, end.T
        cells = sums[x1, y1] - sums[x0, y1] - sums[x1, y0] + sums[x0, y0]
        return cells.T * self._cell_m / CELLS_THICK
