"""Calibration files: ROS's, OpenCV's, Open3D's, RealSense's, Replica's, and a bare matrix."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import read_text
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.inputs.folders.tables import numbers_in
from scene_llm_ros.sensors.lens import Lens

MAPPINGS = (".yaml", ".yml", ".json")
# Share of a side: a principal point further off centre belongs to another image size.
OFF_CENTRE = 0.12

Size = tuple[int, int]


def read_lens(path: Path, *sizes_px: Size) -> Lens:
    """A bare matrix states no image size, so it gets the first of `sizes_px` that it fits."""
    if path.suffix.lower() in MAPPINGS:
        return _from_mapping(read_mapping(path), path, sizes_px)
    numbers = numbers_in(path)
    if len(numbers) not in (4, 9, 16):
        raise InputError(f"{path} must hold a 3x3 or 4x4 camera matrix, or fx fy cx cy.")
    if len(numbers) > 4:
        matrix = numbers.reshape(round(len(numbers) ** 0.5), -1)
        numbers = matrix[(0, 1, 0, 1), (0, 1, 2, 2)]
    return Lens(_sized(Camera(*sizes_px[0], *numbers.tolist()), path, sizes_px))


def stated_units(path: Path) -> float:
    """Depth's units a metre, or 0. Files give that number, or its inverse, under one name."""
    fields = read_mapping(path) if path.suffix.lower() in MAPPINGS else {}
    if (value := fields.get("depth_scale")) is None:
        return 0.0
    with suppress(TypeError, ValueError):
        if 1e-6 <= (scale := float(value)) <= 1e6:
            return round(max(scale, 1 / scale), 2)
    raise InputError(f"{path} has a depth_scale of {value!r}. It should be such as 0.001.")


def _sized(camera: Camera, path: Path, sizes_px: Sequence[Size]) -> Camera:
    for width, height in sizes_px:
        if max(abs(camera.cx / width - 0.5), abs(camera.cy / height - 0.5)) < OFF_CENTRE:
            return replace(camera, width=width, height=height)
    raise InputError(
        f"{path} has its centre at ({camera.cx:g}, {camera.cy:g}), so it is not for images of "
        f"{camera.width}x{camera.height}. Scale it as the images were scaled."
    )


def read_mapping(path: Path) -> Any:
    # OpenCV's YAML has a first line and tags of its own, and people indent with tabs.
    text = re.sub(r"\A%YAML.*|!!opencv-matrix", "", read_text(path)).expandtabs(2)
    try:
        return next(yaml.safe_load_all(text), None)  # `ros2 topic echo` ends with ---
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}") from error


def _from_mapping(fields: Any, path: Path, sizes_px: Sequence[Size]) -> Lens:
    def get(*names: str) -> Any:
        value = next((fields[name] for name in names if fields.get(name) is not None), ())
        return value["data"] if isinstance(value, dict) else value

    try:
        if isinstance(fields.get("camera"), dict):
            fields = fields["camera"]
        stated = get("image_width", "width", "w"), get("image_height", "height", "h")
        size = sizes_px[0] if stated == ((), ()) else (int(stated[0]), int(stated[1]))
        if "fx" in fields:
            numbers = get("fx"), get("fy"), get("cx", "ppx"), get("cy", "ppy")
            camera = Camera(*size, *map(float, numbers))
        else:
            matrix = np.reshape(get("camera_matrix", "k", "K", "intrinsic_matrix"), (3, 3))
            by_rows = matrix.T if float(matrix[2, 0]) else matrix  # Open3D writes it by columns
            camera = Camera.from_matrix(*size, list(by_rows.ravel()))
        camera = _sized(camera, path, sizes_px) if stated == ((), ()) else camera
        distortion = np.ravel(get("distortion_coefficients", "d", "D")).astype(float)
        return Lens.of(camera, str(fields.get("distortion_model") or ""), distortion.tolist())
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError) as error:
        raise InputError(
            f"{path} needs image_width, image_height and a camera_matrix whose data is 9 numbers."
        ) from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
