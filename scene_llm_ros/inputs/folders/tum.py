"""The TUM RGB-D layout: lists of stamped images, and a trajectory."""

from pathlib import Path

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.inputs.folders.sequence import Folder, ImageSequence, Sensor, Shot, size_of
from scene_llm_ros.inputs.folders.tables import stamped_rows
from scene_llm_ros.sensors.lens import Lens
from scene_llm_ros.sensors.pairing import Pairer
from scene_llm_ros.sensors.transforms import Trajectory

UNITS_PER_METRE = 5000
USUAL_LENS = Lens(Camera(640, 480, 525.0, 525.0, 319.5, 239.5))  # as the benchmark recommends
# A longer gap means lost tracking, and interpolating would smear the map.
MAX_POSE_GAP_NS = 1_000_000_000

Stamped = tuple[int, Path]


def open_tum(folder: Folder) -> ImageSequence:
    needed = ["rgb.txt", "depth.txt"] + ["groundtruth.txt"] * (not folder.camera.fixed_camera)
    if missing := [name for name in needed if not folder.find(name)]:
        remedy = "For colour alone, give a video, or the folder that holds the images."
        if missing == ["groundtruth.txt"]:
            remedy = "Save your SLAM system's poses under that name, or set fixed_camera:=true."
        raise InputError(
            f"{folder.path} is not a TUM RGB-D recording: it has no {', '.join(missing)}. {remedy}"
        )
    poses, odom = (
        _read_trajectory(folder.find(f"{n}.txt")) for n in ("groundtruth", "map_from_odom")
    )
    colors, depths = (_read_list(folder.path / name) for name in needed[:2])
    shots = [
        Shot(stamp, color, depth, poses.at(stamp, MAX_POSE_GAP_NS), odom.held(stamp))
        for (stamp, color), (_, depth) in _paired(colors, depths, folder)
    ]
    size_px = size_of([shot.color for shot in shots])
    lens = folder.lens(("calibration.txt", "intrinsics.txt"), size_px) or folder.usual_lens(
        USUAL_LENS, size_px, "the TUM benchmark's Kinect"
    )
    return ImageSequence(folder, shots, len(colors), Sensor(lens, UNITS_PER_METRE))


def _read_list(path: Path) -> list[Stamped]:
    rows = stamped_rows(path, "timestamp filename")
    return [(stamp, path.parent / name.replace("\\", "/")) for _, stamp, (name,) in rows]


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


def _paired(
    colors: list[Stamped], depths: list[Stamped], folder: Folder
) -> list[tuple[Stamped, Stamped]]:
    pairer = Pairer[Stamped](folder.camera.max_offset_s)
    streams = ((colors, pairer.add_color), (depths, pairer.add_depth))
    events = sorted(((i, add) for items, add in streams for i in items), key=lambda e: e[0][0])
    if not (pairs := [pair for item, add in events if (pair := add(item[0], item))]):
        raise InputError(
            f"No stamp in {folder.path / 'rgb.txt'} is within {folder.camera.max_offset_s} s of "
            "one in depth.txt. Both must be in seconds, on one clock."
        )
    return pairs
