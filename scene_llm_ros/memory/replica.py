"""A copy of a scene that is kept in another process, and brought up to date in batches."""

from collections.abc import Iterable, Mapping

from scene_llm_ros.memory import codec
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot

BATCH_OBJECTS = 8  # an object is at most about 450 kB


class Replica:
    """Its snapshot changes only once every object has arrived, so no answer sees half a scene."""

    def __init__(self) -> None:
        self.snapshot = Snapshot(started=False)
        self._scene_id, self._revision = "", 0
        self._revisions: Mapping[int, int] = {}
        self._entries: dict[int, SceneObject] = {}

    def note_index(self, scene_id: str, revision: int, revisions: Mapping[int, int]) -> None:
        """Take the scene's revision, and that of every object that it now has."""
        if scene_id != self._scene_id:
            self._entries, self.snapshot = {}, Snapshot(started=False)
        self._scene_id, self._revision, self._revisions = scene_id, revision, revisions
        self._entries = {key: entry for key, entry in self._entries.items() if key in revisions}

    def wanted(self) -> list[int] | None:
        """The IDs to fetch next, stalest first. Empty if only the header is stale, None if nothing
        is."""
        held = {key: entry.revision for key, entry in self._entries.items()}
        stale = [key for key, revision in self._revisions.items() if held.get(key, -1) < revision]
        if not stale and (self.snapshot.scene_id, self.snapshot.revision) == (
            self._scene_id,
            self._revision,
        ):
            return None
        return sorted(stale, key=lambda key: held.get(key, -1))[:BATCH_OBJECTS]

    def note_batch(self, header: str, blobs: Iterable[bytes]) -> bool:
        """False if the batch is of another revision than the index, so that fetching should
        wait."""
        scene = codec.decode_header(header, {})
        if scene.scene_id != self._scene_id:
            return False
        entries = map(codec.decode_object, blobs)
        self._entries |= {entry.id: entry for entry in entries if entry.id in self._revisions}
        if scene.revision != self._revision:
            return False
        if self._entries.keys() == self._revisions.keys():
            self.snapshot = codec.decode_header(header, dict(self._entries))
        return True
