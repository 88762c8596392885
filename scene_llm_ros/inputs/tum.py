"""A folder in the TUM RGB-D layout, with a ROS calibration file."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

import cv2
import numpy as np
import yaml

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.files import read_text
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.inputs.pictures import read_image, read_rgb
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.pairing import MAX_OFFSET_NS, Pairer
from scene_llm_ros.sensors.transforms import Trajectory

FILES = ("rgb.txt", "depth.txt", "groundtruth.txt", "camera_info.yaml")
UNITS_PER_METRE = 5000
MAX_POSE_GAP_NS = 1_000_000_000  # over a longer gap the tracker was lost, and a guess would smear

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Shot:
    stamp_ns: int
    path: Path


class TumRecording:
    """Iterates over the frames that have colour, depth and a pose."""

    def __init__(self, folder: Path) -> None:
        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise InputError(
                f"{folder} is not a TUM RGB-D recording: it has no {', '.join(missing)}. "
                "For colour alone, give a video, or the folder that holds the images."
            )
        self._camera = _read_camera(folder / "camera_info.yaml")
        trajectory = _read_trajectory(folder / "groundtruth.txt")
        corrections = folder / "map_from_odom.txt"
        self._odom = _read_trajectory(corrections) if corrections.is_file() else Trajectory()
        colors = _read_shots(folder / "rgb.txt")
        pairs = _paired(colors, _read_shots(folder / "depth.txt"))
        if not pairs:
            raise InputError(
                f"No stamp in {folder / 'rgb.txt'} is within {MAX_OFFSET_NS / 1e9} s of one in "
                "depth.txt. Both must be in seconds, on one clock."
            )
        posed = ((*pair, trajectory.at(pair[0].stamp_ns, MAX_POSE_GAP_NS)) for pair in pairs)
        self._shots = [(color, depth, pose) for color, depth, pose in posed if pose is not None]
        if not self._shots:
            raise InputError(f"{folder / 'groundtruth.txt'} has no pose at the time of any image.")
        if skipped := len(colors) - len(self._shots):
            log.warning("%d of %d colour images have no depth or no pose", skipped, len(colors))

    def __len__(self) -> int:
        return len(self._shots)

    def __iter__(self) -> Iterator[Frame]:
        """A frame with a damaged image is skipped with a warning, unless it is the first."""
        for index, (color, depth, pose) in enumerate(self._shots):
            try:
                frame = Frame(
                    color.stamp_ns,
                    read_rgb(color.path),
                    _read_depth(depth.path),
                    self._camera,
                    pose,
                    self._odom.held(color.stamp_ns),
                )
            except InputError as error:
                if index == 0:
                    raise
                log.warning("Skipping a frame. %s", error)
            else:
                yield frame


def _rows(path: Path, layout: str) -> Iterator[tuple[str, int, list[str]]]:
    """For each line of data: its place for messages, its stamp, and its other fields."""
    count = len(layout.split())
    found = False
    for number, line in enumerate(read_text(path).splitlines(), 1):
        fields = line.replace(",", " ").split(maxsplit=count - 1)
        if not fields or fields[0].startswith("#"):
            continue
        place = f"{path}, line {number}"
        try:
            stamp_ns = round(Decimal(fields[0]) * 10**9)
        except (ArithmeticError, ValueError):
            stamp_ns = -1
        if len(fields) != count or not 0 <= stamp_ns < 2**31 * 10**9:
            raise InputError(f"{place}: expected '{layout}', in seconds, but found {line[:80]!r}.")
        found = True
        yield place, stamp_ns, [field.strip() for field in fields[1:]]
    if not found:
        raise InputError(f"{path} lists nothing.")


def _read_shots(path: Path) -> list[_Shot]:
    rows = _rows(path, "timestamp filename")
    return [_Shot(stamp, path.parent / name.replace("\\", "/")) for _, stamp, (name,) in rows]


def _read_trajectory(path: Path) -> Trajectory:
    trajectory = Trajectory()
    for place, stamp_ns, fields in _rows(path, "timestamp tx ty tz qx qy qz qw"):
        try:
            numbers = [float(field) for field in fields]
            trajectory.add(stamp_ns, pose_from(numbers[:3], numbers[3:]))
        except ValueError as error:
            raise InputError(f"{place} is not a pose: {one_line(error)}.") from error
    return trajectory


def _paired(colors: list[_Shot], depths: list[_Shot]) -> list[tuple[_Shot, _Shot]]:
    pairer = Pairer[_Shot]()
    streams = ((colors, pairer.add_color), (depths, pairer.add_depth))
    events = [(shot, add) for shots, add in streams for shot in shots]
    events.sort(key=lambda event: event[0].stamp_ns)
    return [pair for shot, add in events if (pair := add(shot.stamp_ns, shot))]


def _read_camera(path: Path) -> Camera:
    try:
        info = yaml.safe_load(read_text(path))
        return Camera.from_matrix(
            info["image_width"], info["image_height"], info["camera_matrix"]["data"]
        )
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}") from error
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(
            f"{path} needs image_width, image_height and a camera_matrix whose data is 9 numbers."
        ) from error


def _read_depth(path: Path) -> np.ndarray:
    depth = read_image(path, cv2.IMREAD_UNCHANGED)
    if depth.dtype != np.uint16 or depth.ndim != 2:
        raise InputError(f"{path} is not depth: it must have one channel of 16 bits.")
    return depth.astype(np.float32) / UNITS_PER_METRE
