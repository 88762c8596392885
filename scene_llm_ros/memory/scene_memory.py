"""The store that one thread writes and that snapshots are taken from."""

import uuid
from collections.abc import Iterator, Mapping
from dataclasses import replace

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot


class SceneMemory(Mapping[int, SceneObject]):
    """Objects by ID. A tentative object has a negative one, and is in no snapshot."""

    def __init__(self, start: Snapshot) -> None:
        # Always a new scene ID: a file loaded twice has two futures, with the same revisions.
        self._header = replace(start, entries={}, scene_id=uuid.uuid4().hex)
        self._entries = dict(start.entries)
        self._merged = dict(start.merged)
        self._next_id = start.next_id
        self._last_tentative_id = 0
        self._revision = start.revision

    def __getitem__(self, object_id: int) -> SceneObject:
        return self._entries[object_id]

    def __iter__(self) -> Iterator[int]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def add_tentative(self, entry: SceneObject) -> int:
        self._last_tentative_id -= 1
        self.put(replace(entry, id=self._last_tentative_id))
        return self._last_tentative_id

    def publish(self, entry: SceneObject) -> int:
        """Give a tentative object a public ID, which no other object ever has."""
        self._entries.pop(entry.id, None)
        self._next_id += 1
        self.put(replace(entry, id=self._next_id - 1))
        return self._next_id - 1

    def put(self, entry: SceneObject) -> None:
        self._revision += entry.id >= 0
        self._entries[entry.id] = replace(entry, revision=self._revision)

    def remove(self, object_id: int, successor: int | None = None) -> None:
        """Forget an object. With a `successor`, its ID resolves to that one from now on."""
        del self._entries[object_id]
        if object_id < 0:
            return
        self._revision += 1
        if successor is not None:
            heirs = [old for old, new in self._merged.items() if new == object_id]
            self._merged.update(dict.fromkeys([object_id, *heirs], successor))

    def note_frame(self, stamp_ns: int, viewpoint: tuple[float, float, float, float]) -> None:
        self._header = replace(self._header, stamp_ns=stamp_ns, viewpoint=viewpoint)

    def mark_started(self) -> None:
        self._revision += not self._header.started
        self._header = replace(self._header, started=True)

    def snapshot(self) -> Snapshot:
        return replace(
            self._header,
            entries={key: entry for key, entry in self._entries.items() if key >= 0},
            revision=self._revision,
            next_id=self._next_id,
            merged=dict(self._merged),
        )
