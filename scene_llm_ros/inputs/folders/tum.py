"""The TUM RGB-D layout, and the looser ones like it that people record."""

import logging
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.inputs.folders.calibration import stated_units
from scene_llm_ros.inputs.folders.pairs import Pairs, find_pairs, has_lists
from scene_llm_ros.inputs.folders.sequence import Folder, ImageSequence, Sensor, Shot, size_of
from scene_llm_ros.inputs.folders.tables import poses_in, stamped_rows
from scene_llm_ros.inputs.folders.units import FIFTHS, MILLIMETRES, fits_poses_better, likely_units
from scene_llm_ros.sensors.lens import Lens
from scene_llm_ros.sensors.transforms import Trajectory

Found = TypeVar("Found")

UNITS_PER_METRE = 5000
USUAL_LENS = Lens(Camera(640, 480, 525.0, 525.0, 319.5, 239.5))  # as the benchmark recommends
CALIBRATIONS = [
    f"{stem}.{suffix}"
    for stem in (
        *("calibration", "intrinsics", "intrinsic", "camera_intrinsics", "camera_intrinsic"),
        *("camera-intrinsics", "camera_info", "camera", "calib", "cam_K", "K"),
    )
    for suffix in ("txt", "yaml", "yml", "json")
]
NO_LENS = (
    "It has no intrinsics: write the colour camera's 'fx fy cx cy' in intrinsics.txt, or set "
    "calibration:=FILE. The camera_info topic has them, and so has rs-enumerate-devices -c."
)
NO_UNITS = (
    "Its depth may be in millimetres or in fifths of one: set units_per_metre:=1000 or "
    "units_per_metre:=5000."
)
# A longer gap means lost tracking, and interpolating would smear the map.
MAX_POSE_GAP_NS = 1_000_000_000

log = logging.getLogger(__name__)


def open_tum(folder: Folder) -> ImageSequence:
    """Whatever is missing is named in one message."""
    faults: list[str] = []

    def tried(find: Callable[[], Found]) -> Found | None:
        try:
            return find()
        except InputError as error:
            faults.append(str(error))
            return None

    if not (pairs := tried(lambda: find_pairs(folder))):
        faults += [NO_LENS] * (not folder.calibration(CALIBRATIONS))
    else:
        shots = tried(lambda: _posed(folder, pairs)) or pairs.shots
        lens = tried(lambda: _lens(folder, shots))
        units = tried(lambda: _units(folder, shots, lens))
        if lens and units and not faults:
            sensor, expected = Sensor(lens, units), bool(folder.find("groundtruth.txt"))
            return ImageSequence(folder, shots, pairs.listed, sensor, pairs.has_times, expected)
    raise InputError(f"{folder.path} cannot be mapped. {' '.join(faults)}")


def _lens(folder: Folder, shots: list[Shot]) -> Lens:
    size_px = size_of([shot.color for shot in shots])
    if lens := folder.lens(CALIBRATIONS, size_px):
        return lens
    if has_lists(folder):
        return folder.usual_lens(USUAL_LENS, size_px, "the TUM benchmark's Kinect")
    raise InputError(NO_LENS)


def _units(folder: Folder, shots: list[Shot], lens: Lens | None) -> float:
    path = folder.calibration(CALIBRATIONS)
    if units := folder.camera.units_per_metre or (lens and path and stated_units(path)):
        return units
    likely, has_poses = likely_units(shots), any(s.map_from_camera is not None for s in shots)
    if lens and has_poses and MILLIMETRES in likely:
        if fits_poses_better(shots, lens.camera, MILLIMETRES, FIFTHS):
            likely = [MILLIMETRES]
        elif has_lists(folder) or fits_poses_better(shots, lens.camera, FIFTHS, MILLIMETRES):
            likely = [FIFTHS]
    if len(likely) > 1 and not has_lists(folder):
        raise InputError(NO_UNITS)
    if likely[-1] != 1 and (likely != [FIFTHS] or not has_lists(folder)):
        log.warning(
            "Depth is taken to be in %s. If it is not, set units_per_metre:=N.",
            "fifths of a millimetre" if likely[-1] == FIFTHS else "millimetres",
        )
    return likely[-1]


def _posed(folder: Folder, pairs: Pairs) -> list[Shot]:
    if path := folder.find("groundtruth.txt"):
        poses, odom = _read_trajectory(path), _read_trajectory(folder.find("map_from_odom.txt"))
        scale = 1 if pairs.has_times else 10**9  # its first column then holds the frames' numbers
        return [
            replace(
                shot,
                map_from_camera=poses.at(shot.stamp_ns * scale, MAX_POSE_GAP_NS),
                map_from_odom=odom.held(shot.stamp_ns * scale),
            )
            for shot in pairs.shots
        ]
    files = {
        own.stem: own for name in ("pose", "poses") for own in folder.path.glob(f"{name}/*.txt")
    }
    if any(shot.color.stem in files for shot in pairs.shots):
        found = (files.get(shot.color.stem) for shot in pairs.shots)
        return [
            replace(shot, map_from_camera=poses_in(own)[0] if own else None)
            for shot, own in zip(pairs.shots, found, strict=True)
        ]
    for own in sorted(folder.path.glob("*")):
        if re.search(r"pose|traj|ground_?truth|odom", own.name, re.IGNORECASE):
            log.warning(
                "%s is not read. If it holds the camera's poses, save them as groundtruth.txt: "
                "'timestamp tx ty tz qx qy qz qw'.",
                own,
            )
    return pairs.shots


def _read_trajectory(path: Path | None) -> Trajectory:
    trajectory = Trajectory()
    rows = stamped_rows(path, "timestamp tx ty tz qx qy qz qw") if path else ()
    for place, stamp_ns, fields in rows:
        try:
            numbers = [float(field) for field in fields]
            trajectory.add(stamp_ns, pose_from(numbers[:3], numbers[3:]))
        except ValueError as error:
            raise InputError(f"{place} is not a pose: {one_line(error)}.") from error
    return trajectory
