"""A scan as a recording: rendered views are mapped, and each object gets the scan's own points."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.inputs.scans.files import read_scan
from scene_llm_ros.inputs.scans.shapes import find_shapes
from scene_llm_ros.inputs.scans.splatting import render
from scene_llm_ros.inputs.scans.surface import Surface, sides_of, surface_points
from scene_llm_ros.inputs.scans.views import CAMERA, choose_views
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.inputs.upright import AUTO, map_from_world, read_up
from scene_llm_ros.memory.objects import PRESENT
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame

PERIOD_NS = 5_000_000_000  # long enough that no view is skipped for coming too soon
MIN_POINTS = 1000
SIZE_RANGE_M = 0.2, 300.0
MAX_SPACING_M = 0.1
GAP_PX = 12  # half the width of a hole whose inpainted colours could look like an object
RIM_M = 0.03  # a mask stops this far short of its object's edge

log = logging.getLogger(__name__)


class ScanRecording(Recording):
    def __init__(self, path: Path, up: str, units_per_metre: float) -> None:
        if up.lower() == AUTO:
            raise InputError(
                "A scan has no camera to tell a floor by. Give up as an axis, such as +y."
            )
        usual = "y" if path.suffix.lower() == ".glb" else "z"
        turn, units = map_from_world(read_up(up or usual)), units_per_metre or 1.0
        scan = read_scan(path)
        points, colors = surface_points(scan, units)
        if len(points) < MIN_POINTS:
            raise InputError(
                f"{path} has too little to look at: {len(points)} points. It needs {MIN_POINTS}, "
                "or a mesh of some size in metres."
            )
        points = transformed(turn, points / units)
        self._points = transformed(turn, scan.points / units)
        self._origin = np.median(points[:: -(-len(points) // 100_000)], axis=0)
        _check_size(path, points, usual if not up else "")
        self._surface = Surface.of(points - self._origin, colors)
        if self._surface.spacing_m > MAX_SPACING_M:
            raise InputError(
                f"The points of {path} are {self._surface.spacing_m:.2f} m apart, and objects "
                f"need {MAX_SPACING_M} m or less. If that is not so, set units_per_metre:=N."
            )
        if colors is None:
            log.warning("%s has no colours, so few things will be found or rightly named.", path)
        self._shapes = find_shapes(self._surface)
        self._poses = choose_views(self._surface, self._shapes)
        if not self._poses:
            raise InputError(f"{path} has no free space to look at it from.")

    def __len__(self) -> int:
        return len(self._poses)

    def __iter__(self) -> Iterator[Frame]:
        for number, pose in enumerate(self._poses, 1):
            placed = pose.copy()
            placed[:3, 3] += self._origin
            rgb, depth_m, shown = render(self._surface, CAMERA, pose)
            unscanned = grown(grown(depth_m == 0, -GAP_PX), GAP_PX)
            shapes = self._shapes[shown] * (depth_m > 0)
            yield Frame(
                number * PERIOD_NS, rgb, depth_m, CAMERA, placed, ignored=unscanned, shapes=shapes
            )

    def annotate(self, snapshot: Snapshot) -> Snapshot:
        """Each point goes to the object, the floor or the wall that is nearest, if one is near."""
        # Nothing in a scan moves, so a missing object was rendered badly or was a false detection.
        entries = [e for e in snapshot.entries.values() if e.voxels and e.state == PRESENT]
        owners = np.full(len(self._points), -1)
        gaps_m = np.full(len(self._points), np.inf, np.float32)
        for entry in entries:
            assert entry.voxels is not None
            reach_m = entry.voxels.size_m + self._surface.spacing_m + RIM_M
            near = np.arange(len(self._points))
            for axis, (middle, side) in enumerate(
                zip(entry.box.center, entry.box.size, strict=True)
            ):
                near = near[np.abs(self._points[near, axis] - middle) < side / 2 + reach_m]
            own_m = entry.voxels.distances(self._points[near], reach_m) - entry.voxels.size_m / 2
            own_m += RIM_M * entry.landmark  # a wall's voxels include those of what hangs on it
            nearer = own_m < gaps_m[near]
            owners[near[nearer]], gaps_m[near[nearer]] = entry.id, own_m[nearer]
        indexed = {
            e.id: replace(
                e,
                point_indices=np.flatnonzero(owners == e.id).astype(np.uint32),
                moved_from=None,
                moved_ns=0,
                is_new=False,
            )
            for e in entries
        }
        merged = {old: new for old, new in snapshot.merged.items() if new in indexed}
        return replace(snapshot, entries=indexed, merged=merged)


def _check_size(path: Path, points: np.ndarray, assumed_up: str) -> None:
    sides_m = sides_of(points)
    if not SIZE_RANGE_M[0] <= sides_m.max() <= SIZE_RANGE_M[1]:
        raise InputError(
            f"{path} is {sides_m.max():.4g} m across, and may be from {SIZE_RANGE_M[0]} to "
            f"{SIZE_RANGE_M[1]:g}. If it is in millimetres, set units_per_metre:=1000."
        )
    if assumed_up and sides_m[2] > max(3.5, 1.3 * sides_m[:2].min()):
        text = "With %s up, %s is %.1f m tall. If another axis is up, say so, as with up:=+%s."
        log.warning(text, assumed_up, path, sides_m[2], "y" if assumed_up == "z" else "z")
