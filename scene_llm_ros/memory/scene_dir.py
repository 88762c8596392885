"""The folder in which services save and load scenes by name."""

import re
from pathlib import Path

from scene_llm_ros.errors import SceneFileError
from scene_llm_ros.memory.kept_files import save_keeping
from scene_llm_ros.memory.scenes import load_scene
from scene_llm_ros.memory.snapshot import Snapshot

NAME = re.compile(r"\w[\w .-]{0,59}")
SUFFIX = ".scene"
LIST_SUFFIXES = (".json", ".json.gz")


class SceneDir:
    def __init__(self, folder: str) -> None:
        self._folder = Path(folder).expanduser()

    def save(self, snapshot: Snapshot, name: str) -> Path:
        if not snapshot.started:
            raise SceneFileError("Nothing has been mapped yet, so nothing was saved.")
        path = self.destination(name)
        save_keeping(snapshot, path)
        return path

    def destination(self, name: str) -> Path:
        """The file for that name. Its folder is made if need be."""
        path = self.path(name)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SceneFileError(f"Cannot create {self._folder}: {error.strerror}.") from error
        return path

    def load(self, name: str) -> Snapshot:
        return load_scene(self.path(name, (SUFFIX, *LIST_SUFFIXES)))

    def path(self, name: str, suffixes: tuple[str, ...] = (SUFFIX,)) -> Path:
        if not NAME.fullmatch(name):
            raise SceneFileError(
                f"{name[:80]!r} is not a scene name. Use up to 60 letters, digits, dots, dashes or "
                "spaces, and no path."
            )
        return self._folder / (name if name.endswith(suffixes) else name + SUFFIX)
