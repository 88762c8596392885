"""Image files: a photo, a folder of photos, or a folder of a video's frames."""

import logging
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import cv2
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import read_bytes
from scene_llm_ros.inputs.continuity import are_frames
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.sensors.compressed import decode_picture
from scene_llm_ros.sensors.video_frame import Photo, VideoFrame

SUFFIXES = (".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp")
UNREAD = (".heic", ".heif")  # FFmpeg would give one tile of such a photo
USUAL_FPS = 10.0

log = logging.getLogger(__name__)


def read_image(path: Path, flags: int) -> np.ndarray:
    if not path.is_file():
        raise InputError(f"{path} is missing.")
    return decode_picture(read_bytes(path), flags, str(path))


def read_rgb(path: Path) -> np.ndarray:
    return read_image(path, cv2.IMREAD_COLOR_RGB)


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES + UNREAD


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
    """Names such as 12.500.png are times in seconds, unless `fps` is given. With neither, the
    pictures themselves tell whether they are a video's frames. The nth photo is at second n."""
    if unread := [path for path in paths if path.suffix.lower() in UNREAD]:
        raise InputError(f"{unread[0]} is in a format that is not read. Save it as JPEG.")
    if len(paths) > 1 and fps is None:
        if all(re.fullmatch(r"[0-9]{1,10}\.[0-9]+", path.stem) for path in paths):
            return Pictures(paths, [round(Decimal(p.stem) * 10**9) for p in paths], VideoFrame)
        if are_frames(paths, read_rgb):
            log.info("The names are not times, so the images count as %g a second", USUAL_FPS)
            fps = USUAL_FPS
        else:
            log.info("The images do not follow on, so they count as photos. For a video, set fps")
    kind = VideoFrame if fps and len(paths) > 1 else Photo
    return Pictures(paths, [round(n * 1e9 / (fps or 1)) for n in range(len(paths))], kind)


class Pictures(Recording):
    def __init__(self, paths: list[Path], stamps_ns: list[int], kind: type[VideoFrame]) -> None:
        self._paths, self._stamps, self._kind = paths, stamps_ns, kind

    def __len__(self) -> int:
        return len(self._paths)

    def __iter__(self) -> Iterator[VideoFrame]:
        """A damaged image is skipped with a warning."""
        count = 0
        for stamp_ns, path in zip(self._stamps, self._paths, strict=True):
            try:
                frame = self._kind(stamp_ns, read_rgb(path))
            except InputError as error:
                if len(self._paths) == 1:
                    raise
                log.warning("Skipping a frame. %s", error)
            else:
                count += 1
                yield frame
        if not count:
            raise InputError(f"None of the images in {self._paths[0].parent} can be read.")
