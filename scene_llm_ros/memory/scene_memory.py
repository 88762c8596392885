"""The store that one thread writes and that snapshots are taken from."""

import uuid
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.tiles import Tiles
from scene_llm_ros.memory.examples import Example
from scene_llm_ros.memory.objects import MISSING, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot


class SceneMemory(Mapping[int, SceneObject]):
    """Objects by ID. A tentative object has a negative one, and is in no snapshot."""

    def __init__(self, start: Snapshot) -> None:
        # Always a new scene ID: two loads of one file diverge, but reuse the same revisions.
        self._header = replace(
            start, entries={}, scene_id=uuid.uuid4().hex, origin_ids=start.lineage, is_sought=False
        )
        self._entries: dict[int, SceneObject] = {}
        self._tiles = Tiles()
        self._missing: set[int] = set()
        self._tentative: set[int] = set()
        self._merged = dict(start.merged)
        self._next_id = start.next_id
        self._last_tentative_id = 0
        self._revision = start.revision
        self._shared: Snapshot | None = None
        for entry in start.entries.values():
            self._store(entry)

    def reserve_ids(self, next_id: int) -> None:
        self._next_id, self._shared = max(self._next_id, next_id), None

    def carry_on_as(self, scene: Snapshot) -> None:
        """Take the identity of a scene that is about to be taken in, unmoved. Nobody may have seen
        this one yet."""
        self._header = replace(self._header, scene_id=scene.scene_id, frame_id=scene.frame_id)
        self._revision, self._shared = self._revision + scene.revision, None
        for entry in list(self._entries.values()):
            self.put(entry)

    def carry_on_anew(self) -> None:
        """Take a new ID, so that the next save keeps the file of the scene as it is now."""
        own, self._shared = self._header, None
        self._header = replace(own, scene_id=uuid.uuid4().hex, origin_ids=own.lineage)

    def take_in(self, earlier: Snapshot) -> None:
        """Add a scene that is in the same frame, and has no ID in common with this one."""
        own = self._header
        self._header = replace(
            own,
            origin_ids=earlier.lineage + own.origin_ids,
            started=own.started or earlier.started,
            lessons=earlier.lessons + own.lessons,
            forgotten=earlier.forgotten + own.forgotten,
        )
        self._merged |= earlier.merged
        self._revision = max(self._revision, earlier.revision) + 1
        self.reserve_ids(earlier.next_id)
        for entry in earlier.entries.values():
            self._store(entry)

    def __getitem__(self, object_id: int) -> SceneObject:
        return self._entries[object_id]

    def __iter__(self) -> Iterator[int]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def near(self, box: Box) -> list[SceneObject]:
        """Every entry that overlaps the box, and some that are close to it, the oldest first."""
        return [self._entries[key] for key in sorted(self._tiles.near(box), key=seniority)]

    @property
    def missing(self) -> list[SceneObject]:
        return [self._entries[key] for key in sorted(self._missing)]

    @property
    def tentative(self) -> list[SceneObject]:
        """The newest first."""
        return [self._entries[key] for key in sorted(self._tentative)]

    def add_tentative(self, entry: SceneObject) -> int:
        self._last_tentative_id -= 1
        self.put(replace(entry, id=self._last_tentative_id))
        return self._last_tentative_id

    def publish(self, entry: SceneObject) -> int:
        """Give a tentative object a public ID, which no other object ever has."""
        self.remove(entry.id)
        return self.add(entry)

    def add(self, entry: SceneObject) -> int:
        self._next_id += 1
        self.put(replace(entry, id=self._next_id - 1))
        return self._next_id - 1

    def put(self, entry: SceneObject) -> None:
        self._revision += entry.id >= 0
        self._store(replace(entry, revision=self._revision))

    def _store(self, entry: SceneObject) -> None:
        self._entries[entry.id] = entry
        self._tiles.put(entry.id, entry.box)
        if entry.id < 0:
            self._tentative.add(entry.id)
        (self._missing.add if entry.state == MISSING else self._missing.discard)(entry.id)

    def remove(self, object_id: int, successor: int | None = None) -> None:
        """Forget an object. With a `successor`, its ID resolves to that one from now on."""
        del self._entries[object_id]
        self._tiles.remove(object_id)
        self._missing.discard(object_id)
        if object_id < 0:
            self._tentative.remove(object_id)
            return
        self._revision += 1
        if successor is not None:
            heirs = [old for old, new in self._merged.items() if new == object_id]
            self._merged.update(dict.fromkeys([object_id, *heirs], successor))
            lessons = (replace(e, id=successor) if e.id == object_id else e for e in self.lessons)
            self._header = replace(self._header, lessons=tuple(lessons))
        elif object_id in (footage := self._header.footage).owners.values():
            owners = {track: key for track, key in footage.owners.items() if key != object_id}
            self._header = replace(self._header, footage=replace(footage, owners=owners))

    @property
    def lessons(self) -> tuple[Example, ...]:
        return self._header.lessons

    def is_forgotten(self, entry: SceneObject) -> bool:
        return any(example.is_seen_again_as(entry) for example in self._header.forgotten)

    def note_examples(self, lessons: Iterable[Example], forgotten: Iterable[Example]) -> None:
        self._revision += 1
        self._header = replace(self._header, lessons=tuple(lessons), forgotten=tuple(forgotten))

    def note_frame(
        self, stamp_ns: int, viewpoint: tuple[float, float, float, float] | None
    ) -> None:
        self._header = replace(self._header, stamp_ns=stamp_ns, viewpoint=viewpoint)

    def mark_started(self) -> None:
        self._revision += not self._header.started
        self._header = replace(self._header, started=True)

    def snapshot(self) -> Snapshot:
        """Until an object changes, snapshots share their tables, so one costs next to nothing."""
        if self._shared is None or self._shared.revision != self._revision:
            self._shared = replace(
                self._header,
                entries={key: entry for key, entry in self._entries.items() if key >= 0},
                revision=self._revision,
                next_id=self._next_id,
                merged=dict(self._merged),
            )
        return replace(
            self._shared, stamp_ns=self._header.stamp_ns, viewpoint=self._header.viewpoint
        )


def seniority(object_id: int) -> tuple[bool, int]:
    """Sorts public IDs before tentative ones, and the older first."""
    return object_id < 0, abs(object_id)
