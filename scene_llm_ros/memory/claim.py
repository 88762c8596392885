"""A mapper's lock on its scene file, and the recovery record that remains if it is killed."""

import fcntl
import os
import struct
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scene_llm_ros.errors import SceneFileError

NOTE = struct.Struct("<?Q")
SPARE_IDS = 32  # more IDs than a mapper assigns between two updates of the record
RENEW_S = 10.0


class Leftover(NamedTuple):
    is_saved: bool
    """The file holds the killed mapper's scene, and not an older one."""
    next_id: int
    """No ID from this one on was given out, saved or not."""
    age_s: float


class Claim:
    def __init__(self, path: Path) -> None:
        try:
            self._file = os.open(_lock_of(path), os.O_RDWR | os.O_CREAT, 0o666)
        except OSError as error:
            raise SceneFileError(f"Cannot write in {path.parent}: {error.strerror}.") from error
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(self._file)
            raise SceneFileError(
                f"Another mapper is saving to {path}. Give each its own scene:=NAME."
            ) from error
        note, age_s = (
            os.pread(self._file, NOTE.size, 0),
            time.time() - os.fstat(self._file).st_mtime,
        )
        self.leftover: Leftover | None = None
        """The previous mapper's record. None if it stopped cleanly."""
        if len(note) == NOTE.size:
            is_saved, next_id = NOTE.unpack(note)
            self.leftover = Leftover(is_saved, next_id, abs(age_s))
        self._noted: tuple[bytes, float] = b"", 0.0

    def note(self, is_saved: bool, next_id: int) -> None:
        note, now_s = NOTE.pack(is_saved, next_id + SPARE_IDS), time.monotonic()
        if note != self._noted[0] or now_s - self._noted[1] > RENEW_S:
            self._noted = note, now_s
            with suppress(OSError):  # a full disk is reported by the save that fails
                os.pwrite(self._file, note, 0)

    def release(self, is_final: bool) -> None:
        if is_final:
            os.ftruncate(self._file, 0)
        os.close(self._file)


def check_unclaimed(path: Path) -> None:
    """A running mapper would save over any change to its file."""
    try:
        with _lock_of(path).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise SceneFileError(
            f"A mapper is saving to {path}. Stop it, or talk to it as ros:."
        ) from error
    except OSError:
        return


def _lock_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")
