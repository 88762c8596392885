"""Keyframes that wait for the networks, ordered by how much new surface each shows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from scene_llm_ros.mapping.rgbd.coverage import Coverage, grid_cells
from scene_llm_ros.mapping.rgbd.keyframes import has_same_pose
from scene_llm_ros.perception.surfaces import on_tops
from scene_llm_ros.sensors.frame import Frame

SAMPLED_CELLS = 400
REVISIT_DISCOUNT = 0.25  # each further keyframe of a place is worth this share of the one before


@dataclass(eq=False)
class QueuedKeyframe:
    rgb: np.ndarray
    """At full size."""
    reduced: Frame
    number: int
    """Its keyframe number in `LoopClosure`."""
    cells: np.ndarray
    changed: np.ndarray
    doubted: frozenset[int]
    """The objects whose places looked different in it."""
    followed: frozenset[int]
    """The tentative objects that it was chosen to observe again."""

    @cached_property
    def sampled_cells(self) -> np.ndarray:
        """A sample of its coverage cells, in proportion to the pixels that they cover."""
        cells = grid_cells(self.reduced)
        return cells[:: len(cells) // SAMPLED_CELLS + 1]

    @cached_property
    def clutter(self) -> float:
        """The share of the image that shows small objects on horizontal surfaces."""
        return float(on_tops(self.reduced.strided(2)).mean())

    def take_over(self, older: "QueuedKeyframe") -> None:
        """Inherit the pending work of an outdated keyframe with the same pose."""
        self.cells = np.union1d(self.cells, older.cells)
        self.changed |= older.changed
        self.doubted |= older.doubted

    @property
    def size(self) -> int:
        arrays = self.rgb, self.reduced.rgb, self.reduced.depth_m, self.cells, self.changed
        return sum(array.nbytes for array in arrays)


class Backlog:
    def __init__(self, coverage: Coverage, most_bytes: float) -> None:
        self._coverage, self._most_bytes = coverage, most_bytes
        self.views: list[QueuedKeyframe] = []
        self.dropped = 0
        """How many keyframes were dropped because the backlog was full."""

    def add(self, view: QueuedKeyframe) -> None:
        """The new keyframe replaces the previous one if it has the same pose."""
        view.reduced = replace(view.reduced)  # drops the cached points and normals, which are large
        if self.views and has_same_pose(view.reduced, self.views[-1].reduced):
            view.take_over(self.views.pop())
        self.views.append(view)
        while len(self.views) > 1 and sum(own.size for own in self.views) > self._most_bytes:
            self.views.remove(least := self._most_redundant())
            kept = np.concatenate([own.cells for own in self.views])
            self._coverage.release(np.setdiff1d(least.cells, kept))
            self.dropped += 1

    def best(self, weight: Callable[[QueuedKeyframe], float]) -> QueuedKeyframe:
        return max(self.views, key=lambda view: weight(view) * self._worth(view).mean())

    def waits_for(self, object_id: int) -> bool:
        return any(object_id in view.doubted | view.followed for view in self.views)

    def change(self, frame_of: Callable[[int, Frame], Frame]) -> None:
        """Replace each frame by `frame_of(number, frame)`, as after a loop closure."""
        for view in self.views:
            view.reduced = frame_of(view.number, view.reduced)

    def _worth(self, view: QueuedKeyframe) -> np.ndarray:
        return REVISIT_DISCOUNT ** np.minimum(self._coverage.looks(view.sampled_cells), 10)

    def _most_redundant(self) -> QueuedKeyframe:
        """The keyframe to drop, never the newest. A cell counts less for each other queued keyframe
        that shows it."""
        keys, counts = np.unique(np.concatenate([v.cells for v in self.views]), return_counts=True)

        def loss(view: QueuedKeyframe) -> float:
            rows = np.searchsorted(keys, view.sampled_cells).clip(max=len(keys) - 1)
            return float(
                (self._worth(view) * REVISIT_DISCOUNT ** np.minimum(counts[rows], 10)).mean()
            )

        return min(self.views[:-1], key=loss)
