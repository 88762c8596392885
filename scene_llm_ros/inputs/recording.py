"""Opening whatever a user names as a recording."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs import tum
from scene_llm_ros.inputs.pictures import PictureFolder, pictures_in
from scene_llm_ros.sensors.video_frame import AnyFrame

FPS_RANGE = 0.001, 1000


class Recording(Protocol):
    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[AnyFrame]: ...


def open_recording(path: str | Path, fps: float | None = None) -> Recording:
    """The frames of a recording, in time order. `fps` is the rate of a folder of images."""
    path = Path(path).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if fps is not None and not FPS_RANGE[0] <= fps <= FPS_RANGE[1]:
        raise InputError("fps is {}; it must be from {} to {}.".format(fps, *FPS_RANGE))
    is_tum = any((path / name).exists() for name in ("rgb.txt", "depth.txt"))
    if path.is_dir() and not is_tum and (pictures := pictures_in(path)):
        return PictureFolder(pictures, fps)
    if fps is not None:
        raise InputError(f"fps is for a folder of images, which {path} is not.")
    if path.is_dir():
        return tum.TumRecording(path)
    if not path.is_file():
        raise InputError(f"{path} is a device or a pipe. Publish a camera on a topic instead.")
    from scene_llm_ros.inputs.video import VideoFile  # FFmpeg is large, and depth does without it

    return VideoFile(path)
