"""Opening whatever a user names as a scene: a scene file or an object list."""

from pathlib import Path

from scene_llm_ros.errors import InputError
from scene_llm_ros.memory.object_list import read_object_lists, snapshot_from_rows
from scene_llm_ros.memory.scene_file import is_sqlite, read_scene_file
from scene_llm_ros.memory.snapshot import Snapshot


class Scenes:
    """The scenes in one file. Only an object list can hold several."""

    def __init__(self, path: str | Path) -> None:
        self._path = Path(path).expanduser()
        self._snapshots: dict[str, Snapshot] = {}
        if is_sqlite(self._path):
            self._snapshots[""] = read_scene_file(self._path)
        self._rows = {"": []} if self._snapshots else read_object_lists(self._path)

    def get(self, name: str | None = None) -> Snapshot:
        """The named scene. If the file has one unnamed scene, any name gets it."""
        if "" in self._rows or (not name and len(self._rows) == 1):
            name = next(iter(self._rows))
        if name is None or name not in self._rows:
            problem = f"has no scene {name!r}" if name else f"holds {len(self._rows)} scenes"
            raise InputError(
                f"{self._path} {problem}. Name one, such as {next(iter(self._rows))!r}."
            )
        if name not in self._snapshots:
            source = f"{self._path}, scene {name}" if name else str(self._path)
            self._snapshots[name] = self._completed(snapshot_from_rows(self._rows[name], source))
        return self._snapshots[name]

    def _completed(self, snapshot: Snapshot) -> Snapshot:
        """For a higher layer to add what an object list lacks. It is called once for each scene."""
        return snapshot


def load_scene(path: str | Path, scene: str | None = None) -> Snapshot:
    """Read a scene file or an object list. `scene` chooses among those of a list."""
    return Scenes(path).get(scene)
