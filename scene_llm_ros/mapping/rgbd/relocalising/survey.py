"""What a scene knows of its place: its things, its surfaces, and the space that it saw empty."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import cKDTree

from scene_llm_ros.geometry.poses import transformed_by_axis
from scene_llm_ros.geometry.registration import normals_at
from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.memory.ground import CELL_M as GROUND_CELL_M
from scene_llm_ros.memory.ground import FLOOR, SLICES
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m
from scene_llm_ros.tracking.presence import LOGS, PresenceCheck, differs_in_logs

CELL_M = 0.025
RANGE_M = 4.5  # farther readings are too noisy to align by
MAX_READINGS = 600_000
LEAST_SAMPLES, CELLS_PER_SAMPLE = 4000, 25
ON_SURFACE_M = 0.06
PORTABLE_M = 0.7  # the radius of a chair
THING_SAMPLES, MOST = 200, 0.5
SMALL_M, BARE_SHARE = 0.25, 0.8  # a larger thing may stand on legs
# Over floor that was seen, the space was seen too, up to this height.
CLEAR_FROM_M, CLEAR_UP_TO_M = 0.15, 0.6
AROUND = 2 * GROUND_CELL_M * (np.array(list(np.ndindex(3, 3))) - 1)


class Samples(NamedTuple):
    points: np.ndarray
    normals: np.ndarray


class Survey:
    """Each part is worked out when it is first needed."""

    def __init__(self, scene: Snapshot) -> None:
        self.scene = scene
        self._solid = [
            e
            for e in scene.entries.values()
            if e.voxels and e.state == PRESENT and not e.is_transient
        ]
        self.things: list[SceneObject] = [
            e for e in self._solid if e.embedding is not None and e.feature_2d is not None
        ]

    @cached_property
    def centres(self) -> np.ndarray:
        """Of each thing's voxels. Its box may have been extended to the floor."""
        clouds = (e.voxels.points for e in self.things if e.voxels)
        return np.array([(own.min(axis=0) + own.max(axis=0)) / 2 for own in clouds])

    @cached_property
    def radii_m(self) -> np.ndarray:
        return np.array([np.linalg.norm(e.oriented_box.size) / 2 for e in self.things])

    @cached_property
    def looks(self) -> np.ndarray:
        """A row for each thing. The product of two is the mean of their embedding and 2D feature
        cosines."""
        parts = map(np.array, zip(*((e.embedding, e.feature_2d) for e in self.things), strict=True))
        return (
            np.hstack([own / np.linalg.norm(own, axis=1, keepdims=True) for own in parts]) / 2**0.5
        )

    @cached_property
    def surface(self) -> cKDTree:
        """Depth views and voxels together. A scene of format 1 has only the voxels."""
        pixels = sum(view.depth_m.size for view, _ in self._views)
        step = int(np.sqrt(pixels / MAX_READINGS)) + 1
        clouds = [e.voxels.points for e in self._solid if e.voxels and not e.guessed_from]
        for view, _ in self._views:
            depth_m = view.depth_m[::step, ::step]
            clouds.append(view.sparse_points(step)[(depth_m > 0) & (depth_m < RANGE_M)])
        points = np.concatenate([*clouds, self.centres.reshape(-1, 3)])
        first = np.unique(cell_keys(np.floor(points / CELL_M)), return_index=True)[1]
        return cKDTree(points[first], balanced_tree=False)

    @cached_property
    def samples(self) -> Samples:
        """Spread evenly over the surface, in no order."""
        surface = self.surface
        count = max(LEAST_SAMPLES, surface.n // CELLS_PER_SAMPLE)
        points = surface.data[np.random.default_rng(0).permutation(surface.n)[:count]]
        return Samples(points, normals_at(points, surface))

    @cached_property
    def portable(self) -> np.ndarray:
        """Which samples lie on a thing that a person could carry off."""
        small = (e for e, r in zip(self.things, self.radii_m, strict=True) if r < PORTABLE_M)
        if not (clouds := [e.voxels.points for e in small if e.voxels and not e.landmark]):
            return np.zeros(len(self.samples.points), bool)
        cloud = cKDTree(np.concatenate(clouds), balanced_tree=False)
        return np.isfinite(cloud.query(self.samples.points, distance_upper_bound=2 * CELL_M)[0])

    @cached_property
    def paint(self) -> tuple[cKDTree, np.ndarray]:
        """The voxels of objects, walls and floors, and their colours."""
        voxels = [entry.voxels for entry in self._solid if entry.voxels]
        points = np.concatenate([own.points for own in voxels])
        first = np.unique(cell_keys(np.floor(points / CELL_M)), return_index=True)[1]
        colors = np.concatenate([own.colors for own in voxels])
        return cKDTree(points[first], balanced_tree=False), colors[first]

    def saw(self, points: np.ndarray, margin: float = 1.0) -> tuple[np.ndarray, np.ndarray]:
        """Which of these places it saw a surface at, and which it saw to be empty.

        `margin` is in depth tolerances. Most places are neither: hidden, or never in view.
        """
        if not self._views:
            solid = np.isfinite(self.surface.query(points, distance_upper_bound=ON_SURFACE_M)[0])
            return solid, ~solid & self._over_clear_floor(points)
        solid, empty = np.zeros((2, len(points)), int)
        for view, nearest_m in self._views:
            own = transformed_by_axis(view.camera_from_map, points)
            inside, rows, columns = view.camera.project(own)
            depth_m = own[inside, 2]
            tolerance_m = margin * depth_tolerance_m(depth_m)
            solid[inside] += np.abs(view.depth_m[rows, columns] - depth_m) <= tolerance_m
            empty[inside] += nearest_m[rows, columns] > depth_m + tolerance_m
        return (solid > 0) & (solid >= empty), empty > solid

    def lacks(self, entry: SceneObject) -> bool | None:
        """Whether it saw the place of another scene's thing without it. None if it cannot tell."""
        assert entry.voxels
        looks = [
            check.look(entry) for view, check in self._checks if view.might_show([entry.box])[0][0]
        ]
        gone, solid = sum(own.is_gone for own in looks), sum(own.is_solid for own in looks)
        if gone > solid:
            return True
        chosen = entry.voxels.spread(THING_SAMPLES)
        points, (paint, colors) = entry.voxels.points[chosen], self.paint
        apart_m, nearest = paint.query(points, distance_upper_bound=CELL_M)
        met = np.isfinite(apart_m)
        change = LOGS[colors[nearest[met]]] - LOGS[entry.voxels.colors[chosen][met]]
        if differs_in_logs(change.T).sum() > MOST * len(points):  # another thing has its place
            return True
        if solid or met.mean() > MOST:
            return False
        if not self._views and self._saw_beneath(entry, points):
            return True
        return None

    def share_empty(self, entry: SceneObject) -> float:
        assert entry.voxels
        return float(self.saw(entry.voxels.sample(THING_SAMPLES), margin=0.5)[1].mean())

    def _saw_beneath(self, entry: SceneObject, points: np.ndarray) -> bool:
        """Without depth views: it saw the bare floor, or table top, that the thing would hide."""
        if self._over_clear_floor(points).mean() > MOST / 2:
            return True
        foot = np.column_stack([points[:, :2], np.full(len(points), entry.box.low[2])])
        bare = np.isfinite(self.paint[0].query(foot, distance_upper_bound=CELL_M)[0])
        return entry.box.radius < SMALL_M and bool(bare.mean() > BARE_SHARE)

    @cached_property
    def _checks(self) -> list[tuple[Frame, PresenceCheck]]:
        return [(view, PresenceCheck(view, has_color=False)) for view, _ in self._views]

    def _over_clear_floor(self, points: np.ndarray) -> np.ndarray:
        ground, clear = self.scene.ground, np.zeros(len(points), bool)
        for level_cm in ground.levels_cm:
            heights_m = points[:, 2] - level_cm / 100
            low = (heights_m > CLEAR_FROM_M) & (heights_m < CLEAR_UP_TO_M)
            cells = ground.cells_at(level_cm, (points[low, None, :2] + AROUND).reshape(-1, 2))
            bare = ((cells & FLOOR) > 0) & (cells < SLICES[0])
            clear[low] |= bare.reshape(-1, len(AROUND)).all(axis=1)
        return clear

    @cached_property
    def _views(self) -> list[tuple[Frame, np.ndarray]]:
        """Each with the nearest depth around each pixel, which is 0 beside one with no reading."""
        frames = (view.frame() for view in self.scene.depth_views)
        return [(own, cv2.erode(own.depth_m, np.ones((3, 3), np.uint8))) for own in frames]
