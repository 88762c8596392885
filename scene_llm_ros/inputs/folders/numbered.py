"""The layouts whose files are matched by number: ScanNet's, Replica's and that of 7-Scenes."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import inverse, pose_from
from scene_llm_ros.inputs.folders.calibration import read_lens, read_mapping
from scene_llm_ros.inputs.folders.sequence import (
    Folder,
    ImageSequence,
    Sensor,
    Shot,
    size_of,
)
from scene_llm_ros.inputs.folders.tables import poses_in
from scene_llm_ros.sensors.lens import Lens

PICTURE = r"\.(?:jpe?g|png)"
SCANNET_SIZES = (1296, 968), (640, 480)  # an export may shrink the images, and not the matrices
REPLICA_LENS, REPLICA_UNITS = Lens(Camera(1200, 680, 600.0, 600.0, 599.5, 339.5)), 6553.5
# 7-Scenes gives only the depth intrinsics. The rest is LIRIS's calibration of a Kinect.
KINECT_DEPTH = Lens(Camera(640, 480, 585.0, 585.0, 320.0, 240.0))
KINECT_COLOR = Lens(Camera(640, 480, 525.0, 525.0, 320.0, 240.0))
KINECT_COLOR_FROM_DEPTH = pose_from((-0.02556, 0.0001, 0.00203), (0.00408, -0.00395, -0.00135, 1))

Files = dict[int, Path]
Poses = dict[int, np.ndarray | None]


def open_scannet(folder: Folder) -> ImageSequence:
    colors = _numbered(folder.path / "color", rf"(\d+){PICTURE}")
    depths = _numbered(folder.path / "depth", r"(\d+)\.(?:png|pgm)")
    shots = _shots(folder, colors, depths, _poses(_numbered(folder.path / "pose", r"(\d+)\.txt")))
    forms = "intrinsic/intrinsic_{}.txt", "intrinsic_{}.txt", "intrinsics_{}.txt"
    sizes = (size_of([s.color for s in shots]), size_of([s.depth for s in shots]))
    color = folder.lens([form.format("color") for form in forms], sizes[0], *SCANNET_SIZES)
    if color is None:
        raise InputError(
            f"{folder.path} has no {forms[0].format('color')}. Export the scan with its "
            "intrinsics, or set calibration:=FILE."
        )
    path = folder.find(*(form.format("depth") for form in forms))
    depth = read_lens(path, sizes[1], *SCANNET_SIZES) if path else None
    return ImageSequence(folder, shots, len(colors), Sensor(color, 1000, depth))


def open_replica(folder: Folder) -> ImageSequence:
    colors = _numbered(folder.path / "results", rf"frame(\d+){PICTURE}")
    depths = _numbered(folder.path / "results", r"depth(\d+)\.png")
    path = folder.find("traj.txt")
    shots = _shots(folder, colors, depths, dict(enumerate(poses_in(path) if path else ())))
    names, size_px = ("cam_params.json", "../cam_params.json"), size_of([s.color for s in shots])
    lens = folder.lens(names, size_px) or folder.usual_lens(REPLICA_LENS, size_px, "Replica")
    units = REPLICA_UNITS
    if path := folder.find(*names):
        try:
            units = float(read_mapping(path)["camera"].get("scale", units))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise InputError(f'{path} needs a "camera", whose "scale" is a number.') from error
    return ImageSequence(folder, shots, len(colors), Sensor(lens, units))


def open_seven_scenes(folder: Folder) -> ImageSequence:
    colors, depths, poses = (
        _numbered(folder.path, rf"frame-(\d+)\.{end}")
        for end in (f"color{PICTURE}", r"depth\.png", r"pose\.txt")
    )
    shots = _shots(folder, colors, depths, _poses(poses))
    size_px = size_of([shot.color for shot in shots])
    lens = folder.lens(("camera-intrinsics.txt", "../camera-intrinsics.txt"), size_px)
    if folder.camera.aligned_depth or (lens and lens != KINECT_DEPTH):
        return ImageSequence(folder, shots, len(colors), Sensor(lens or KINECT_COLOR, 1000))
    folder.usual_lens(KINECT_COLOR, size_px, "a Kinect, whose depth is not aligned to colour")
    back = inverse(KINECT_COLOR_FROM_DEPTH)  # the poses are the depth camera's
    shots = [
        s if s.map_from_camera is None else replace(s, map_from_camera=s.map_from_camera @ back)
        for s in shots
    ]
    sensor = Sensor(KINECT_COLOR, 1000, KINECT_DEPTH, KINECT_COLOR_FROM_DEPTH)
    return ImageSequence(folder, shots, len(colors), sensor)


def _numbered(folder: Path, pattern: str) -> Files:
    matches = ((re.fullmatch(pattern, p.name, re.IGNORECASE), p) for p in folder.glob("*"))
    return {int(match[1]): path for match, path in matches if match}


def _poses(files: Files) -> Poses:
    return {number: poses_in(path)[0] for number, path in files.items()}


def _shots(folder: Folder, colors: Files, depths: Files, poses: Poses) -> list[Shot]:
    if not (numbers := sorted(colors.keys() & depths.keys())):
        raise InputError(
            f"{folder.path} has {len(colors)} colour and {len(depths)} depth images, and no two "
            "have one number."
        )
    return [Shot(number, colors[number], depths[number], poses.get(number)) for number in numbers]
