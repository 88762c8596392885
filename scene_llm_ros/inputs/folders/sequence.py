"""Frames from image files, once a layout has said which files go together."""

import logging
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.poses import turn_between
from scene_llm_ros.inputs.folders.calibration import Size, read_lens
from scene_llm_ros.inputs.pictures import read_image, read_rgb
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.sensors.alignment import aligned
from scene_llm_ros.sensors.depth import in_metres
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.lens import Lens
from scene_llm_ros.sensors.levelling import fixed_pose
from scene_llm_ros.sensors.limits import check_image_size
from scene_llm_ros.settings import CameraSettings, RecordingSettings

CAMERA_FPS = 30.0
MAX_TURN_RAD_S = math.radians(45)  # a hand-held camera seldom turns faster
TRIES = 10  # give up if this many frames at the start are unusable

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Shot:
    stamp_ns: int
    color: Path
    depth: Path
    map_from_camera: np.ndarray | None
    map_from_odom: np.ndarray | None = None


@dataclass(frozen=True, eq=False)
class Sensor:
    color: Lens
    units_per_metre: float
    depth: Lens | None = None
    color_from_depth: np.ndarray | None = None


@dataclass(frozen=True)
class Folder:
    """A folder, and what the user has said about it."""

    path: Path
    settings: RecordingSettings
    camera: CameraSettings

    def find(self, *names: str) -> Path | None:
        """The first of these files that it holds, in any case."""
        own = {path.name.lower(): path for path in self.path.glob("*")}
        paths = (p for name in names for p in (self.path / name, own.get(name.lower())))
        return next((path for path in paths if path and path.is_file()), None)

    def calibration(self, names: Sequence[str]) -> Path | None:
        """The file that the user names, or else the first of `names` that exists."""
        given = self.settings.calibration
        return Path(given).expanduser() if given else self.find("camera_info.yaml", *names)

    def lens(self, names: Sequence[str], *sizes_px: Size) -> Lens | None:
        return read_lens(path, *sizes_px) if (path := self.calibration(names)) else None

    def usual_lens(self, lens: Lens, size_px: Size, whose: str) -> Lens:
        if not lens.suits(np.empty((*size_px[::-1], 0))):
            raise InputError(
                "{} has no calibration, and its {}x{} images are not those of {}. Put a "
                "camera_info.yaml in it, or set calibration:=FILE.".format(
                    self.path, *size_px, whose
                )
            )
        log.warning("%s has no calibration file, so that of %s is used.", self.path, whose)
        return lens


def size_of(paths: Sequence[Path]) -> Size:
    """The size of the first image that can be read."""
    for path in paths[:TRIES][:-1]:
        try:
            return read_image(path, cv2.IMREAD_UNCHANGED).shape[1::-1]
        except InputError:
            continue
    return read_image(paths[:TRIES][-1], cv2.IMREAD_UNCHANGED).shape[1::-1]


def read_depth(path: Path) -> np.ndarray:
    """In the file's own units."""
    if path.suffix.lower() != ".npy":
        return read_image(path, cv2.IMREAD_UNCHANGED)
    try:
        values = np.load(path, mmap_mode="r", allow_pickle=False).squeeze()
    except (OSError, ValueError, EOFError, AttributeError) as error:
        raise InputError(f"{path} is not a NumPy array of depth: {one_line(error)}.") from error
    if values.ndim != 2 or values.dtype.kind not in "fiu":
        raise InputError(f"{path} must hold one number for each pixel.")
    check_image_size(values.shape[1], values.shape[0], str(path))
    return np.array(values)


def plausible_rate(posed: Sequence[tuple[float, np.ndarray]], most: float) -> float:
    """How far these numbers may advance in a second, if the camera is not to turn too fast."""
    turns = [turn_between(a, b) / (m - n) for (n, a), (m, b) in pairwise(posed)]
    return min(MAX_TURN_RAD_S / max(float(np.quantile(turns or 0, 0.9)), 1e-9), most)


def _timed(shots: list[Shot], fps: float) -> list[Shot]:
    """Gives timestamps to shots whose `stamp_ns` is still their frame number.

    Subsampled frames are often renumbered, so the rate is capped at what the poses make plausible.
    """
    if not fps:
        posed = [(s.stamp_ns, s.map_from_camera) for s in shots if s.map_from_camera is not None]
        fps = plausible_rate(posed, CAMERA_FPS)
        if posed:
            log.info("The frames have no times, so their numbers count as %.3g a second", fps)
    return [replace(shot, stamp_ns=round(shot.stamp_ns * 1e9 / fps)) for shot in shots]


class ImageSequence(Recording):
    def __init__(
        self,
        folder: Folder,
        shots: list[Shot],
        listed: int,
        sensor: Sensor,
        has_times: bool = False,
        expects_poses: bool = False,
    ) -> None:
        """`listed` is how many colour images there are. Where any shot has a pose, one with none
        is left out. Unless it `has_times`, a shot's stamp is its number."""
        camera, fps = folder.camera, folder.settings.fps
        if has_times and fps:
            raise InputError(f"fps does not apply to a recording such as {folder.path}.")
        shots = shots if has_times else _timed(shots, fps)
        posed = [shot for shot in shots if shot.map_from_camera is not None]
        self._is_fixed = camera.fixed_camera and not posed
        self._shots, self.has_times = posed or shots, has_times or bool(fps)
        self.has_poses = bool(posed) or self._is_fixed
        if not self.has_poses and camera.odometry in ("never", "auto" * expects_poses):
            raise InputError(
                f"{folder.path} has no pose at the time of any image. If the camera never moves, "
                "set fixed_camera:=true. To track it by its own pictures, set odometry:=always."
            )
        if skipped := listed - len(self._shots):
            log.warning("%d of %d colour images have no depth or no pose", skipped, listed)
        if camera.aligned_depth:
            sensor = Sensor(sensor.color, sensor.units_per_metre)
        self._sensor, self._units = sensor, camera.units_per_metre

    def __len__(self) -> int:
        return len(self._shots)

    def __iter__(self) -> Iterator[Frame]:
        """A frame that cannot be used is skipped with a warning, unless none can be."""
        fixed, faults, started = None, list[InputError](), False
        for shot in self._shots:
            try:
                frame = self._frame(shot)
                if self._is_fixed:
                    fixed = fixed_pose(frame) if fixed is None else fixed
                    frame = replace(frame, map_from_camera=fixed)
            except InputError as error:
                faults.append(error)
                if not started and len(faults) == min(TRIES, len(self)):
                    raise faults[0] from None
            else:
                started = True
                yield frame
            while started and faults:
                log.warning("Skipping a frame. %s", faults.pop(0))

    def _frame(self, shot: Shot) -> Frame:
        sensor, rgb = self._sensor, read_rgb(shot.color)
        values = read_depth(shot.depth)
        units = self._units or (1.0 if values.dtype.kind == "f" else sensor.units_per_metre)
        try:
            depth_m = in_metres(values, units)
            images = aligned(rgb, depth_m, sensor.color, sensor.depth, sensor.color_from_depth)
        except InputError as error:
            raise InputError(f"{shot.depth}: {error}") from error
        pose = np.eye(4) if shot.map_from_camera is None else shot.map_from_camera
        return Frame(shot.stamp_ns, *images, pose, shot.map_from_odom)
