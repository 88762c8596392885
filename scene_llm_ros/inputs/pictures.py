"""Image files, and a folder of them as a video."""

import logging
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import cv2
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import read_bytes
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.sensors.compressed import decode_picture
from scene_llm_ros.sensors.video_frame import VideoFrame

SUFFIXES = (".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp")
USUAL_FPS = 10.0

log = logging.getLogger(__name__)


def read_image(path: Path, flags: int) -> np.ndarray:
    if not path.is_file():
        raise InputError(f"{path} is missing.")
    return decode_picture(read_bytes(path), flags, str(path))


def read_rgb(path: Path) -> np.ndarray:
    return read_image(path, cv2.IMREAD_COLOR_RGB)


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def pictures_in(folder: Path) -> list[Path]:
    """In the order of the numbers in their names, so that 2 comes before 10."""
    try:
        paths = [path for path in folder.iterdir() if is_picture(path)]
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from error
    return sorted((path for path in paths if not path.name.startswith(".")), key=_place)


def _place(path: Path) -> list[str | Decimal]:
    parts = re.split(r"(\d+(?:\.\d+)?)", path.stem.lower(), flags=re.ASCII)
    return [Decimal(part) if index % 2 else part for index, part in enumerate(parts)]


def open_pictures(paths: list[Path], fps: float | None) -> Recording:
    return PictureFolder(paths, fps)


class PictureFolder(Recording):
    """Names such as 12.500.png are times in seconds, unless `fps` is given."""

    def __init__(self, paths: list[Path], fps: float | None) -> None:
        self._paths = paths
        if fps is None and all(re.fullmatch(r"[0-9]{1,10}\.[0-9]+", p.stem) for p in paths):
            self._stamps = [round(Decimal(path.stem) * 10**9) for path in paths]
            return
        if fps is None:
            log.info("The names are not times, so the images count as %g a second", USUAL_FPS)
        self._stamps = [round(index * 1e9 / (fps or USUAL_FPS)) for index in range(len(paths))]

    def __len__(self) -> int:
        return len(self._paths)

    def __iter__(self) -> Iterator[VideoFrame]:
        """A damaged image is skipped with a warning."""
        count = 0
        for stamp_ns, path in zip(self._stamps, self._paths, strict=True):
            try:
                frame = VideoFrame(stamp_ns, read_rgb(path))
            except InputError as error:
                log.warning("Skipping a frame. %s", error)
            else:
                count += 1
                yield frame
        if not count:
            raise InputError(f"None of the images in {self._paths[0].parent} can be read.")
