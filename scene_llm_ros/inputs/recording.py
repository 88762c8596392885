"""Opening whatever a user names as a recording."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.tum import TumRecording
from scene_llm_ros.sensors.frame import Frame


class Recording(Protocol):
    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Frame]: ...


def open_recording(path: str | Path) -> Recording:
    """The frames of a recording, in time order."""
    path = Path(path).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if not path.is_dir():
        raise InputError(f"{path} is a file. Give a folder in the TUM RGB-D layout.")
    return TumRecording(path)
