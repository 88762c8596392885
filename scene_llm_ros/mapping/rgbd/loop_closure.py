"""Following corrections of `map -> odom`: each voxel moves with the keyframe that saw it."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.mapping.rgbd.drift import Sweep, even_shares, fitted_shares
from scene_llm_ros.mapping.rgbd.occupancy import OccupancyMapper
from scene_llm_ros.mapping.rgbd.relocations import Relocations
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.surfaces import surface_samples
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.fusion import STRAY_GAP_M, with_voxels
from scene_llm_ros.tracking.reidentification import MOVED_M

STILL_M = 0.002  # a smaller step of `map -> odom`, measured where the camera looks, is ignored
STILL_NS = 1_500_000_000  # with no step for this long, a correction is complete
# Apply a correction after this long anyway, since a localiser never stops correcting.
PATIENCE_NS = 30_000_000_000
MIN_CORRECTION_M = 0.03  # a smaller correction is deferred until it has grown
# A larger correction is spread over the whole path, not only that since the last one.
CLOSURE_M = 0.15
LOOK_AHEAD_M = 2.0  # the range at which a rotation is converted to a displacement
TURN_M = 0.5  # a radian of rotation causes as much drift as this much travel
UNMOVED_M = 0.5  # after less travel, a correction is a wrong initial pose and not drift
MISLEADING_M = 0.05  # this much drift can make a small object seem gone
SURFACE_POINTS = 600
MAX_KEYFRAMES = 2000  # voxels from older keyframes are no longer corrected

log = logging.getLogger(__name__)


@dataclass
class _Keyframe:
    stamp_ns: int
    travelled_m: float
    map_from_odom: np.ndarray
    """The transform that its points currently assume."""
    points: np.ndarray
    normals: np.ndarray


class Follower(Protocol):
    """Holds frames by keyframe number, and so needs their poses corrected too."""

    def change(self, frame_of: Callable[[int, Frame], Frame]) -> None: ...


class LoopClosure:
    def __init__(
        self, memory: SceneMemory, occupancy: OccupancyMapper, followers: Sequence[Follower] = ()
    ) -> None:
        self._memory, self._occupancy, self._followers = memory, occupancy, followers
        self.relocations = Relocations(memory)
        self._keyframes: dict[int, _Keyframe] = {}
        self.count = self._settled = 0
        """`count` is the number of keyframes so far, and so the number of the last one."""
        self._latest: Frame | None = None
        self._applied_map_from_odom = np.eye(4)
        """`map_from_odom` at the last correction."""
        self._travelled_m = self._pending_m = 0.0
        self._began_ns = self._stepped_ns = 0

    @property
    def is_correcting(self) -> bool:
        """The memory and the present pose are known to disagree."""
        return self._pending_m > CLOSURE_M / 2

    def note_frame(self, frame: Frame) -> None:
        if frame.map_from_odom is None:
            return
        before, self._latest = self._latest, frame
        if before is None:
            self._applied_map_from_odom = frame.map_from_odom
            return
        step = frame.map_from_odom @ inverse(_odom(before))
        motion = inverse(step @ before.map_from_camera) @ frame.map_from_camera
        turn = math.acos(np.clip((np.trace(motion[:3, :3]) - 1) / 2, -1, 1))
        self._travelled_m += float(np.linalg.norm(motion[:3, 3])) + TURN_M * turn
        if _size_m(step, frame) > STILL_M:
            self._stepped_ns = frame.stamp_ns
        if self._pending_m < MIN_CORRECTION_M:
            self._began_ns = frame.stamp_ns
        self._pending_m = _size_m(frame.map_from_odom @ inverse(self._applied_map_from_odom), frame)

    def set_clock(self, by_ns: int) -> None:
        self._began_ns, self._stepped_ns = self._began_ns + by_ns, self._stepped_ns + by_ns
        for keyframe in self._keyframes.values():
            keyframe.stamp_ns += by_ns

    def note_keyframe(self, frame: Frame) -> int:
        """Returns its number, for the voxels that it adds. 0 if there is no odom frame."""
        if frame.map_from_odom is None:
            return 0
        self.count += 1
        self._keyframes[self.count] = self._record(frame)
        self._keyframes.pop(self.count - MAX_KEYFRAMES, None)
        return self.count

    def is_due(self, last_chance: bool) -> bool:
        if self._latest is None or self._pending_m < MIN_CORRECTION_M:
            return False
        still = abs(self._latest.stamp_ns - self._stepped_ns) > STILL_NS
        return last_chance or still or abs(self._latest.stamp_ns - self._began_ns) > PATIENCE_NS

    def correct(self) -> list[int]:
        """Move the memory. Returns the IDs of the entries that moved."""
        assert self._latest is not None
        now, size_m = self._record(self._latest), self._pending_m
        endless = abs(now.stamp_ns - self._began_ns) > PATIENCE_NS
        closure = size_m >= CLOSURE_M and not endless
        numbers = [n for n in self._keyframes if closure or n >= self._settled]
        keyframes = [self._keyframes[number] for number in numbers]
        wholes = [now.map_from_odom @ inverse(keyframe.map_from_odom) for keyframe in keyframes]
        shares = self._shares([*keyframes, now], [*wholes, np.eye(4)])
        # For a small rotation, interpolating the matrix interpolates the motion. It is exact at 1.
        moves = np.tile(np.eye(4), (len(numbers) + 1, 1, 1))
        for row, (keyframe, whole) in enumerate(zip(keyframes, wholes, strict=True), 1):
            moves[row] += shares[row - 1] * (whole - np.eye(4))
            keyframe.points = transformed(moves[row], keyframe.points)
            keyframe.normals = keyframe.normals @ moves[row, :3, :3].T
        for keyframe in self._keyframes.values():
            keyframe.map_from_odom = now.map_from_odom
        self._applied_map_from_odom, self._pending_m, self._settled = (
            now.map_from_odom,
            0.0,
            self.count,
        )
        if not numbers:
            return []
        for follower in self._followers:
            follower.change(partial(_corrected, moves, numbers[0], now.map_from_odom))
        since_ns = keyframes[0].stamp_ns if closure else None
        moved = [_moved(e, moves, numbers[0], since_ns) for e in list(self._memory.values())]
        for entry in filter(None, moved):
            self._memory.put(entry)
        stamps_ns = np.array([keyframe.stamp_ns for keyframe in keyframes])
        restored = self.relocations.follow(
            lambda lost: _moved(lost, moves, numbers[0], None) or lost,
            partial(_misled, stamps_ns, moves[1:]),
        )
        if closure:  # a smaller correction is within a cell or two
            self._occupancy.follow(moves, numbers[0])
            log.info("Followed a correction of %.2f m", size_m)
        return [entry.id for entry in moved if entry] + restored

    def _shares(self, path: list[_Keyframe], wholes: list[np.ndarray]) -> np.ndarray:
        travelled_m = np.array([keyframe.travelled_m for keyframe in path])
        if travelled_m[-1] < UNMOVED_M:
            return np.ones(len(path))
        if self._pending_m < CLOSURE_M or len(path) < 3:
            return even_shares(travelled_m)
        sweeps = [
            Sweep(k.points, k.normals, transformed(whole, k.points) - k.points)
            for k, whole in zip(path, wholes, strict=True)
        ]
        return fitted_shares(sweeps, travelled_m, self._pending_m)

    def _record(self, frame: Frame) -> _Keyframe:
        samples = surface_samples(frame, SURFACE_POINTS)
        return _Keyframe(frame.stamp_ns, self._travelled_m, _odom(frame), *samples)


def _odom(frame: Frame) -> np.ndarray:
    assert frame.map_from_odom is not None
    return frame.map_from_odom


def _size_m(correction: np.ndarray, frame: Frame) -> float:
    points = transformed(frame.map_from_camera, np.array([[0, 0, 0], [0, 0, LOOK_AHEAD_M]]))
    return float(np.linalg.norm(transformed(correction, points) - points, axis=1).max())


def _corrected(
    moves: np.ndarray, first: int, map_from_odom: np.ndarray, number: int, frame: Frame
) -> Frame:
    pose = moves[max(number - first + 1, 0)] @ frame.map_from_camera
    pose[:3, :3] = Rotation.from_matrix(pose[:3, :3]).as_matrix()
    return replace(frame, map_from_camera=pose, map_from_odom=map_from_odom)


def _misled(
    stamps_ns: np.ndarray, moves: np.ndarray, lost: SceneObject, corrected: SceneObject
) -> bool:
    """Whether the object only seemed gone, because the pose had drifted since it was mapped."""
    if lost.missing_since_ns < stamps_ns[0]:
        return False
    correction = moves[np.abs(stamps_ns - lost.missing_since_ns).argmin()]
    assert lost.voxels is not None and corrected.voxels is not None
    looked_at = transformed(correction, lost.voxels.points).mean(axis=0)
    return math.dist(looked_at, corrected.voxels.points.mean(axis=0)) > MISLEADING_M


def _moved(
    entry: SceneObject, moves: np.ndarray, first: int, closed_since_ns: int | None
) -> SceneObject | None:
    """`moves` has the identity, and then one for each keyframe from `first`. None if unchanged."""
    if entry.voxels is None or entry.voxels.keyframes.max() < first:
        return None
    own = moves[np.maximum(entry.voxels.keyframes.astype(int) - first + 1, 0)]
    points = np.einsum("nij,nj->ni", own[:, :3, :3], entry.voxels.points) + own[:, :3, 3]
    voxels = replace(entry.voxels, points=points).pooled()
    if closed_since_ns is None or not entry.views:
        return with_voxels(entry, voxels)
    # Drift may have added a neighbour's mask to the object, or made it seem gone. Undo both.
    body = main_clusters(voxels.points, max(STRAY_GAP_M, 3 * voxels.size_m))
    entry = with_voxels(entry, voxels.selected(body))
    if entry.missing_since_ns >= closed_since_ns:
        entry = replace(entry, state=PRESENT, missing_since_ns=0)
    if entry.moved_from and math.dist(entry.moved_from, entry.box.center) < 2 * MOVED_M:
        entry = replace(entry, moved_from=None, moved_ns=0)
    return entry
