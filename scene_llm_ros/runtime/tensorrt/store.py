"""Engines, verdicts on them and the timing cache, in a folder for each TensorRT and GPU."""

import fcntl
import json
import logging
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scene_llm_ros.files import remove_drafts, replacing
from scene_llm_ros.runtime.graph import Graph

# Raise it when folding, FP16 or the builder's options change, so that engines are rebuilt.
RECIPE = 1

log = logging.getLogger(__name__)


class CheckedFile:
    """Bytes, and beside them a note with their checksum: TensorRT trusts what it is given."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._note = path.with_name(f"{path.name}.json")

    def read(self) -> bytes | None:
        """None if it is absent or damaged."""
        try:
            data = self.path.read_bytes()
        except OSError:
            return None
        return data if self._read_note().get("crc32") == zlib.crc32(data) else None

    def write(self, data: bytes, **facts: Any) -> None:
        with replacing(self.path) as draft:
            draft.write_bytes(data)
        self._write_note({"crc32": zlib.crc32(data), **facts})

    def reject(self, reason: str) -> None:
        self.path.unlink(missing_ok=True)
        self._write_note({"rejected": reason})

    @property
    def rejection(self) -> str:
        return str(self._read_note().get("rejected", ""))

    def _read_note(self) -> dict[str, Any]:
        try:
            note = json.loads(self._note.read_bytes())
        except (OSError, ValueError):
            return {}
        return note if isinstance(note, dict) else {}

    def _write_note(self, note: dict[str, Any]) -> None:
        with replacing(self._note) as draft:
            draft.write_text(json.dumps(note))


class EngineStore:
    def __init__(self, cache_dir: Path, tensorrt_version: str, gpu: str) -> None:
        self._root = cache_dir / "tensorrt"
        self._folder = self._root / re.sub(r"[^\w.]+", "-", f"{tensorrt_version} {gpu}")
        self.timing_cache = CheckedFile(self._folder / "timing.cache")

    def engine(self, graph: Graph, precision: str) -> CheckedFile:
        sizes = [f"{usual}to{most}" for usual, most in graph.free_axes.values()]
        name = "-".join([graph.key, *sizes, precision.lower(), f"r{RECIPE}"])
        return CheckedFile(self._folder / f"{name}.engine")

    def engines(self) -> list[CheckedFile]:
        """Those that were built, and those that were rejected."""
        notes = sorted(self._folder.glob("*.engine.json"))
        return [CheckedFile(note.with_suffix("")) for note in notes]

    @contextmanager
    def building(self) -> Iterator[None]:
        """One build at a time, among all processes: two would share memory, and spoil each
        other's timing of kernels. The lock ends with its process, however that ends."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with (self._root / "build.lock").open("a") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                log.info("Waiting for another TensorRT build to finish")
                fcntl.flock(lock, fcntl.LOCK_EX)
            remove_drafts(self._folder)
            yield
