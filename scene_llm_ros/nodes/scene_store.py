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
from scene_llm_ros.memory.kept_files import other_scenes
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

    def choice(self, mapper: Mapper) -> SceneChoice:
        """The choice among saved scenes, for a mapper that has just been reset to `start`."""
        saved, self._saved = self._saved, []
        return SceneChoice(mapper, saved)

    def _read_saved(self) -> None:
        try:
            self.start = self._in_map_frame(load_scene(self._path))
        except SceneFileError as error:
            log.warning("%s A new scene is started, and the saved one is kept whole", error)
            return
        self._saved, self._is_saved = [self.start], True
        for file in other_scenes(self._path):
            with suppress(SceneFileError):
                self._saved.append(self._in_map_frame(load_scene(file)))

    def read(self, name: str) -> Snapshot:
        return self._in_map_frame(self.scenes.load(name))

    def _in_map_frame(self, snapshot: Snapshot) -> Snapshot:
        """A frame's name says nothing of where it is, so only the camera can refuse a scene."""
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
