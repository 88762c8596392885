"""The scene that a mapper starts from, and keeping the one that it makes."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

from scene_llm_ros.errors import SceneFileError
from scene_llm_ros.mapping.live.scene_choice import SceneChoice
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.memory.autosave import Autosave
from scene_llm_ros.memory.claim import Claim
from scene_llm_ros.memory.kept_files import TRIED_FILES, kept_files
from scene_llm_ros.memory.scene_dir import SceneDir
from scene_llm_ros.memory.scene_file import check_destination
from scene_llm_ros.memory.scenes import load_scene
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes.diagnostics import Health
from scene_llm_ros.nodes.parameters import MapperNodeSettings

log = logging.getLogger(__name__)


class SceneStore:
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
        self._saved: list[Snapshot] = []
        self._autosave: Autosave | None = None
        self._is_saved = self._has_run = False
        name = settings.scene or "-".join(["autosave", *filter(None, namespace.split("/"))])
        self._path, left = self.scenes.path(name), None
        if settings.autosave_s:
            check_destination(self.scenes.destination(name))
            self._claim = Claim(self._path)
            undo.callback(lambda: self._claim.release(self._has_run and not was_killed()))
            left = self._claim.leftover
        recovers = left is not None and left.age_s < settings.recover_within_s
        if (settings.resume or (left and recovers and left.is_saved)) and self._path.exists():
            self._read_saved()
        if left and (recovers or self._is_saved):
            log.warning("The last mapper was killed. This one carries on, and reuses no ID")
            self.start = replace(self.start, next_id=max(self.start.next_id, left.next_id))

    def choice(self, mapper: Mapper) -> SceneChoice | None:
        """The choice among saved scenes, for a mapper that has just been reset to `start`."""
        saved, self._saved = self._saved, []
        return SceneChoice(mapper, saved, self.save_now, self._supersede) if saved else None

    def _read_saved(self) -> None:
        try:
            self.start = self._in_map_frame(load_scene(self._path))
        except SceneFileError as error:
            log.warning("%s A new scene is started, and the saved one is kept whole", error)
            return
        self._saved, self._is_saved = [self.start], True
        for file in kept_files(self._path)[:TRIED_FILES]:
            with suppress(SceneFileError):
                self._saved.append(self._in_map_frame(load_scene(file)))

    def _supersede(self, holder_id: str, scene_ids: set[str]) -> None:
        if self._autosave:
            self._autosave.supersede(holder_id, scene_ids)

    def read(self, name: str) -> Snapshot:
        return self._in_map_frame(self.scenes.load(name))

    def _in_map_frame(self, snapshot: Snapshot) -> Snapshot:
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
        """Returns why saving failed, or an empty string."""
        if self._autosave is None:
            return ""
        self._autosave.save()
        return self._autosave.problem

    def health(self) -> Health:
        if (own := self._autosave) is None:
            return Health("", "", {"file": "", "saves": 0})
        return Health(own.problem, "", {"file": own.path, "saves": own.saves})
