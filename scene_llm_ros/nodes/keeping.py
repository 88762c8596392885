"""The scene that a mapper starts from, and keeping the one that it makes."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

from scene_llm_ros.errors import SceneFileError
from scene_llm_ros.memory.autosave import Autosave
from scene_llm_ros.memory.claim import Claim
from scene_llm_ros.memory.scene_dir import SceneDir
from scene_llm_ros.memory.scene_file import check_destination
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes.diagnostics import Health
from scene_llm_ros.nodes.parameters import MapperNodeSettings

log = logging.getLogger(__name__)


class Keeper:
    def __init__(
        self,
        undo: ExitStack,
        settings: MapperNodeSettings,
        namespace: str,
        frame_id: str,
        was_killed: Callable[[], bool],
    ) -> None:
        """A file that could not be saved over is refused now, and not after an hour's mapping."""
        self.scenes, self._settings, self._frame_id = (
            SceneDir(settings.scene_dir),
            settings,
            frame_id,
        )
        self.start = Snapshot(started=False, frame_id=frame_id)
        self._autosave: Autosave | None = None
        self._is_saved = self._has_run = False
        if not (settings.autosave_s or settings.resume):
            return
        name = settings.scene or "-".join(["autosave", *filter(None, namespace.split("/"))])
        self._path, left = self.scenes.destination(name), None
        check_destination(self._path)
        if settings.autosave_s:
            self._claim = Claim(self._path)
            undo.callback(lambda: self._claim.release(self._has_run and not was_killed()))
            left = self._claim.leftover
        recovers = left is not None and left.age_s < settings.recover_within_s
        if (settings.resume or (left and recovers and left.is_saved)) and self._path.exists():
            self.start, self._is_saved = self.read(self._path.name), True
        if left and (recovers or self._is_saved):
            log.warning("The last mapper was killed. This one carries on, and reuses no ID")
            self.start = replace(self.start, next_id=max(self.start.next_id, left.next_id))

    def read(self, name: str) -> Snapshot:
        snapshot = self.scenes.load(name)
        in_space = snapshot.encoders and not snapshot.is_video  # an object list names no frame
        if in_space and snapshot.frame_id != self._frame_id:
            raise SceneFileError(
                f"The scene is in the frame {snapshot.frame_id!r}, but map_frame is "
                f"{self._frame_id!r}."
            )
        return replace(snapshot, frame_id=self._frame_id)

    def keep(self, undo: ExitStack, latest: Callable[[], Snapshot]) -> None:
        if self._settings.autosave_s:
            period_s, note = self._settings.autosave_s, self._claim.note
            own = self._autosave = Autosave(self._path, period_s, latest, note, self._is_saved)
            undo.callback(lambda: setattr(self, "_is_saved", own.is_saved))
            undo.callback(own.stop)
            self._has_run = True

    def save_now(self) -> str:
        """Returns why it could not, if so."""
        if self._autosave is None:
            return ""
        self._autosave.save()
        return self._autosave.problem

    def health(self) -> Health:
        if (own := self._autosave) is None:
            return Health("", "", {"file": "", "saves": 0})
        return Health(own.problem, "", {"file": own.path, "saves": own.saves})
