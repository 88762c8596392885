"""A simulated scene as it truly is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scene_llm_ros.geometry.pairs import Boxes
from scene_llm_ros.sim.flat import Rect
from training.data.bank.looks import Look

Pose = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Prop:
    label: str
    center: np.ndarray
    size: np.ndarray
    """Width, depth and height."""
    yaw: float
    """At 0 its front faces -y."""
    room: str
    color: str = ""
    shade: float = 1.0
    """What its colour's usual brightness is multiplied by."""
    look: Look | None = None
    support: "Prop | None" = None
    """What it rests on or in, or hangs from."""
    cover: "Prop | None" = None
    """The table that it stands under."""
    landmark: bool = False

    @property
    def bottom(self) -> float:
        return float(self.center[2] - self.size[2] / 2)

    @cached_property
    def reach(self) -> np.ndarray:
        """Half the size of its axis-aligned box."""
        cos, sin = abs(np.cos(self.yaw)), abs(np.sin(self.yaw))
        width, depth, height = self.size / 2
        return np.array([cos * width + sin * depth, sin * width + cos * depth, height])


@dataclass(frozen=True)
class World:
    props: tuple[Prop, ...]
    """A prop's index is its ID."""
    rooms: dict[str, Rect]
    viewpoint: Pose | None

    @cached_property
    def boxes(self) -> Boxes:
        rows = np.array([(*prop.center, *prop.size / 2, prop.yaw) for prop in self.props])
        return Boxes(rows[:, :3], rows[:, 3:6], rows[:, 6])
