"""A snapshot as arrays, with what its room adds: floor, walls, and which way things face."""

from functools import cached_property

import numpy as np
from scipy.spatial import KDTree
from scipy.special import softmax

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.pairs import Boxes, Pairs, unit
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.things import Vocabulary

ROOM_REACH_M = 7.0  # what lies within this of a thing is taken for its room
WALL_REACH_M = 0.25  # a side about this near to a wall is a thing's back
NO_WALL_M = 1000.0  # bare centres in a line have walls that run only one way
AT_TABLE_M = 0.5  # a seat this near to a table faces it
LONG_SIDE_WEIGHT = 1.5  # weight of facing out of the long side, as a sofa does
INWARD_WEIGHT = 1.0  # and of facing the middle of the room
WALL_WEIGHT = 3.0  # and of facing away from a wall
# A detector can give one thing twice, under two labels. The boxes' corners then differ by no more
# than this share of their diagonal.
DUPLICATE_SHARE = 0.2
FACE_LENGTHWISE = ("bed", "toilet")


class Layout:
    """A row is an index into `entries` and into every array here."""

    def __init__(self, snapshot: Snapshot, vocabulary: Vocabulary) -> None:
        self.source, self.vocabulary = snapshot.entries, vocabulary
        self.entries = [*snapshot.present, *snapshot.landmarks, *snapshot.parts]
        self.objects = np.arange(len(snapshot.present))
        has_floor = any(self.is_a(entry, "floor") for entry in snapshot.landmarks)
        if snapshot.present and not (has_floor or snapshot.is_video):
            self.entries.append(_floor_under(snapshot.objects))
        self.boxes = Boxes.of(entry.oriented_box for entry in self.entries)
        self.row_of = {entry.id: row for row, entry in enumerate(self.entries)}
        self.is_landmark = np.arange(len(self.entries)) >= len(self.objects)
        self.has_sizes = any(any(entry.box.size) for entry in snapshot.present)
        self._called: dict[str, np.ndarray] = {}

    def is_a(self, entry: SceneObject, noun: str) -> bool:
        return noun in self.vocabulary.nouns_for(entry.label)

    def called(self, *nouns: str) -> np.ndarray:
        """For each row, whether one of the nouns names it."""
        for noun in set(nouns) - self._called.keys():
            self._called[noun] = np.array([self.is_a(e, noun) for e in self.entries], bool)
        return np.any([self._called[noun] for noun in nouns], axis=0)

    @cached_property
    def identity(self) -> np.ndarray:
        """For each row, a number that it shares only with other detections of the same thing."""
        identity = np.arange(len(self.entries))
        rows = np.flatnonzero([e.score < 1 and not e.guesses for e in self.entries])
        if self.has_sizes and len(rows):
            boxes = self.boxes[rows]
            corners = np.hstack([boxes.center - boxes.half, boxes.center + boxes.half])
            found = KDTree(corners).query_ball_point(corners, 2 * DUPLICATE_SHARE * boxes.radius)
            for row, same in zip(rows, found, strict=True):
                identity[row] = identity[rows[min(same)]]
        return identity

    def are_same(self, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
        return self.identity[rows][:, None] == self.identity[others]

    @cached_property
    def mapped_walls(self) -> np.ndarray:
        return np.flatnonzero(self.called("wall") & self.is_landmark)

    @cached_property
    def walls(self) -> Boxes:
        """The mapped walls, and the bounds of all that was seen."""
        known, (low, high) = self.boxes[self.mapped_walls], self._bounds
        middle, half = (low + high) / 2, (high - low) / 2
        outward = np.array([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]])
        return Boxes(
            np.vstack([known.center, middle + outward * half]),
            np.vstack([known.half, np.maximum(half * (outward == 0), 0.01)]),
            np.concatenate([known.yaw, np.zeros(4)]),
        )

    @cached_property
    def wall_gaps_m(self) -> np.ndarray:
        """From each row to the nearest wall that runs one way, and the other, (N, 2)."""
        walls = self.walls
        runs = walls.yaw + (walls.half[:, 1] > walls.half[:, 0]) * np.pi / 2
        crosswise = np.abs(np.sin(runs - runs[np.argmax(walls.radius)])) > np.sqrt(0.5)
        gaps = Pairs(self.boxes, walls).level_gap_m
        ways = (crosswise, ~crosswise)
        return np.stack([gaps[:, way].min(axis=1, initial=NO_WALL_M) for way in ways], axis=1)

    def middle_near(self, points: np.ndarray) -> np.ndarray:
        """The middle of the room around each point, (N, 2)."""
        centers = self.boxes.center[self._solid, :2]
        if np.ptp(centers, axis=0).max() < ROOM_REACH_M:
            return np.tile(np.mean(self._bounds, axis=0)[:2], (len(points), 1))
        near = np.abs(points[:, None, :2] - centers).max(axis=-1) < ROOM_REACH_M
        near[~near.any(axis=1)] = True
        low = np.where(near[..., None], centers, np.inf).min(axis=1)
        return (low + np.where(near[..., None], centers, -np.inf).max(axis=1)) / 2

    def fronts(self, rows: np.ndarray) -> np.ndarray:
        """Which way each faces, (N, 2). The vector is short where there is little to go by."""
        boxes = self.boxes[rows]
        ways = np.concatenate([boxes.axes, -boxes.axes], axis=1)
        half = np.tile(boxes.half[:, :2], 2)
        sides = boxes.center[:, None] + np.dstack([ways * half[..., None], 0 * half])
        gaps = Pairs(Boxes.at(sides.reshape(-1, 3)), self.walls).level_gap_m.min(axis=1)
        walled = np.exp(-gaps.reshape(-1, 4) / WALL_REACH_M)
        narrow = np.tanh(np.log(np.roll(half, 1, axis=1) / half))
        narrow[self.called(*FACE_LENGTHWISE)[rows]] *= -1
        inward = unit(self.middle_near(boxes.center) - boxes.center[:, :2])
        scores = (
            WALL_WEIGHT * (np.roll(walled, 2, axis=1) - walled)
            + LONG_SIDE_WEIGHT * narrow
            + INWARD_WEIGHT * np.einsum("nwk,nk->nw", ways, inward)
        )
        fronts = np.einsum("nw,nwk->nk", softmax(2 * scores, axis=1), ways)
        return self._facing_tables(rows, fronts)

    def _facing_tables(self, rows: np.ndarray, fronts: np.ndarray) -> np.ndarray:
        tables = self.boxes[self.called("table", "counter")]
        chairs = np.flatnonzero(self.called("chair")[rows])
        if len(tables) and len(chairs):
            pairs = Pairs(self.boxes[rows[chairs]], tables)
            nearest = pairs.outside_m.argmin(axis=1)
            each = np.arange(len(chairs)), nearest
            axes, half = tables.axes[nearest], tables.half[nearest, :2]
            along = np.einsum("nwk,nk->nw", axes, pairs.offset[each][:, :2]) / half
            toward = -unit(np.einsum("nw,nwk->nk", along**3, axes))
            close = pairs.level_gap_m[each] < AT_TABLE_M
            fronts[chairs[close]] = toward[close]
        return fronts

    @cached_property
    def _solid(self) -> np.ndarray:
        return np.array([entry.id >= 0 for entry in self.entries])

    @cached_property
    def _bounds(self) -> tuple[np.ndarray, np.ndarray]:
        boxes = [entry.box for entry in self.entries if entry.id >= 0]
        centers, half = np.array([b.center for b in boxes]), np.array([b.size for b in boxes]) / 2
        return (centers - half).min(axis=0), (centers + half).max(axis=0)


def _floor_under(objects: tuple[SceneObject, ...]) -> SceneObject:
    """For a scene that has none. It can be a landmark, and never an answer."""
    lowest = min(objects, key=lambda entry: entry.box.center[2] - entry.box.size[2] / 2).box
    center = (*lowest.center[:2], float(lowest.low[2]))
    return SceneObject(-1, "floor", Box(center, (1e4, 1e4, 0)), landmark=True)
