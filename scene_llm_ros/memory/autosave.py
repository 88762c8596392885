"""Saving a scene as it grows, without losing what an earlier run saved under the same name."""

import logging
import shutil
import threading
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from scene_llm_ros.errors import SceneFileError
from scene_llm_ros.files import remove_drafts
from scene_llm_ros.memory.scene_file import check_destination, save_scene
from scene_llm_ros.memory.snapshot import Snapshot

KEPT_RUNS = 3  # more than one, so that a node that restarts twice does not push out a good scene

log = logging.getLogger(__name__)


def keep_previous(path: Path) -> None:
    """Keep `a.scene` as `a.1.scene`, which becomes `a.2.scene`. `path` itself stays in place."""
    check_destination(path)
    if not path.exists():
        return
    older = [path.with_name(f"{path.stem}.{n}{path.suffix}") for n in range(KEPT_RUNS, 0, -1)]
    try:
        for target, source in pairwise(older):
            if source.exists():
                source.replace(target)
        shutil.copy2(path, older[-1])
    except OSError as error:
        raise SceneFileError(f"Cannot keep a copy of {path}: {error.strerror}.") from error


class Autosave:
    """Writes on a thread of its own, since a large scene takes seconds."""

    def __init__(self, path: Path, period_s: float, latest: Callable[[], Snapshot]) -> None:
        self._path, self._period_s, self._latest = path, period_s, latest
        self._seen = latest()
        self._scene_id, self._problem = "", ""
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="autosave")
        self._thread.start()

    def stop(self) -> None:
        """Saves once more."""
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        remove_drafts(self._path.parent)
        while not self._stopping.wait(self._period_s):
            self._save()
        self._save()

    def _save(self) -> None:
        snapshot = self._latest()
        same = (snapshot.scene_id, snapshot.revision) == (self._seen.scene_id, self._seen.revision)
        if same or not snapshot.objects:
            return
        try:
            if snapshot.scene_id != self._scene_id:
                keep_previous(self._path)
                self._scene_id = snapshot.scene_id
            save_scene(snapshot, self._path)
            self._seen, self._problem = snapshot, ""
        except SceneFileError as error:
            if str(error) != self._problem:
                log.error("The scene is not being saved. %s", error)
            self._problem = str(error)
