"""Saving a scene as it grows, without losing what an earlier run saved under the same name."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from scene_llm_ros.errors import SceneFileError
from scene_llm_ros.files import remove_drafts
from scene_llm_ros.memory.kept_files import keep_previous
from scene_llm_ros.memory.scene_file import save_scene
from scene_llm_ros.memory.snapshot import Snapshot

TICK_S = 0.25
# New IDs are saved this often, unless saving would take more than this share of the time.
SOON_S, SOON_SHARE = 1.0, 0.05
RETRY_S = 5.0

log = logging.getLogger(__name__)


class Autosave:
    """Writes on a thread of its own, since a large scene takes seconds."""

    def __init__(
        self,
        path: Path,
        period_s: float,
        latest: Callable[[], Snapshot],
        note: Callable[[bool, int], None] = lambda is_saved, next_id: None,
        is_saved: bool = False,
    ) -> None:
        """`note` is called with whether the file holds the current scene, and that scene's
        next ID."""
        self.path, self._period_s, self._latest, self._note = path, period_s, latest, note
        self._seen = latest()
        self._saved_id = self._seen.scene_id * is_saved
        self._kept_id: str | None = None
        """A resumed scene's file is kept too, in case another room was taken for its own."""
        self._tried_at, self._soon_s = monotonic(), SOON_S
        self.saves, self.problem = 0, ""
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="autosave")
        self._tell()
        self._thread.start()

    @property
    def is_saved(self) -> bool:
        return self._latest().scene_id == self._saved_id

    def stop(self) -> None:
        """Saves once more."""
        self._stopping.set()
        self._thread.join()

    def save(self) -> None:
        """Save now, if the scene has changed. An empty scene does not replace another run's."""
        with self._lock:
            snapshot, started, seen = self._latest(), monotonic(), self._seen
            same = (snapshot.scene_id, snapshot.revision) == (seen.scene_id, seen.revision)
            if not same and (
                snapshot.without_people().objects or snapshot.scene_id == self._saved_id
            ):
                self._write(snapshot)
            self._tried_at = monotonic()
            self._soon_s = max(SOON_S, (self._tried_at - started) / SOON_SHARE)
            self._tell()

    def _run(self) -> None:
        remove_drafts(self.path.parent)
        while not self._stopping.wait(min(TICK_S, self._period_s)):
            self._tell()
            latest, seen = self._latest(), self._seen
            is_new = (latest.scene_id, latest.next_id) != (seen.scene_id, seen.next_id)
            wait_s = RETRY_S if self.problem else self._soon_s if is_new else self._period_s
            if monotonic() - self._tried_at >= min(wait_s, self._period_s):
                self.save()
        self.save()

    def _tell(self) -> None:
        self._note(self.is_saved, self._latest().next_id)

    def _write(self, snapshot: Snapshot) -> None:
        try:
            if snapshot.scene_id != self._kept_id:
                keep_previous(self.path)
                self._kept_id = snapshot.scene_id
            save_scene(snapshot, self.path)
        except SceneFileError as error:
            problem = f"The scene is not being saved. {error}"
            if problem != self.problem:
                log.error("%s", problem)
            self.problem = problem
        else:
            self._seen, self._saved_id, self.problem = snapshot, snapshot.scene_id, ""
            self.saves += 1
