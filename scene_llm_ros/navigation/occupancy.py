"""A navigation stack's own map."""

import math
from dataclasses import dataclass

import numpy as np

from scene_llm_ros.errors import InputError


@dataclass(frozen=True, eq=False)
class OccupancyGrid:
    """As `nav_msgs/OccupancyGrid`, in the scene's frame."""

    cells: np.ndarray
    """(rows, columns), with rows along y: -1 is unknown, and otherwise 0 to 100."""
    resolution_m: float
    origin: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The x, y and yaw of the outer corner of the first cell."""

    def __post_init__(self) -> None:
        if self.cells.ndim != 2 or not self.cells.size:
            raise InputError(f"An occupancy grid has rows and columns, not {self.cells.shape}.")
        if not (0 < self.resolution_m < math.inf and np.isfinite(self.origin).all()):
            raise InputError(
                f"An occupancy grid needs a positive resolution and a finite origin, not "
                f"{self.resolution_m} and {self.origin}."
            )

    @property
    def map_from_cells(self) -> np.ndarray:
        """3x3, from a column and a row to the middle of that cell."""
        x, y, yaw = self.origin
        cos, sin = self.resolution_m * math.cos(yaw), self.resolution_m * math.sin(yaw)
        corner = np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])
        return corner @ [[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]]

    @property
    def corners(self) -> np.ndarray:
        """(4, 2)."""
        rows, columns = self.cells.shape
        own = np.array([(x, y, 1) for x in (-0.5, columns - 0.5) for y in (-0.5, rows - 0.5)])
        return (own @ self.map_from_cells.T)[:, :2]
