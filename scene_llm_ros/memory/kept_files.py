"""Numbered backups of the scenes that a save would have replaced."""

import shutil
from contextlib import suppress
from itertools import count, pairwise, takewhile
from pathlib import Path

from scene_llm_ros.errors import SceneFileError
from scene_llm_ros.files import replacing
from scene_llm_ros.memory.scene_file import (
    check_destination,
    read_header,
    read_scene_file,
    save_scene,
)
from scene_llm_ros.memory.snapshot import Snapshot

TRIED_FILES = 3  # a mapper may resume this many scenes besides the latest


def save_keeping(snapshot: Snapshot, path: Path) -> None:
    """Save, and back up the old file unless it holds an earlier state of the same scene."""
    check_destination(path)
    if (
        path.exists()
        and path.stat().st_size
        and read_scene_file(path).scene_id != snapshot.scene_id
    ):
        keep_previous(path)
    save_scene(snapshot, path)


def kept_files(path: Path) -> list[Path]:
    """`a.1.scene`, `a.2.scene` and so on for `a.scene`, the latest first."""
    return list(takewhile(Path.exists, (_numbered(path, number) for number in count(1))))


def keep_previous(path: Path) -> None:
    """Keep `a.scene` as `a.1.scene`, which becomes `a.2.scene`. `path` itself stays in place."""
    check_destination(path)
    if not path.exists():
        return
    older = [_numbered(path, number) for number in range(len(kept_files(path)) + 1, 0, -1)]
    try:
        with replacing(older[-1]) as draft:  # first, so that a full disk changes nothing
            shutil.copy2(path, draft)
            for target, source in pairwise(older):
                source.replace(target)
    except OSError as error:
        raise SceneFileError(f"Cannot keep a copy of {path}: {error.strerror}.") from error


def other_scenes(path: Path) -> list[Path]:
    """The latest backups of other scenes than the one in `path`, without their earlier states."""
    latest, known = [], set[str]()
    for file in (path, *kept_files(path)):
        with suppress(SceneFileError):
            if known.isdisjoint(lineage := read_header(file).lineage) and file != path:
                latest.append(file)
            known.update(lineage)
    return latest[:TRIED_FILES]


def _numbered(path: Path, number: int) -> Path:
    return path.with_name(f"{path.stem}.{number}{path.suffix}")
