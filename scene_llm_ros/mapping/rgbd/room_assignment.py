"""Keeping each object's room up to date as the map grows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.rooms.assigning import Placement, assign_rooms
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.vocabulary.things import Vocabulary

PERIOD_NS = 10_000_000_000
PER_OBJECT_NS = 20_000_000  # added to the period, so that the cost per frame stays constant


class RoomAssigner:
    def __init__(self, memory: SceneMemory, vocabulary: Vocabulary) -> None:
        self._memory, self._vocabulary = memory, vocabulary
        self._revision = memory.snapshot().revision
        self._assigned_ns: int | None = None

    def job(self, now_ns: int, last_chance: bool) -> Callable[[], dict[int, Placement]] | None:
        """The work to do now, if any. It can run on any thread."""
        self._assigned_ns = now_ns if self._assigned_ns is None else self._assigned_ns
        waited = abs(now_ns - self._assigned_ns) > PERIOD_NS + PER_OBJECT_NS * len(self._memory)
        if not (waited or last_chance) or self._memory.snapshot().revision == self._revision:
            return None
        snapshot = self._memory.snapshot()
        self._assigned_ns, self._revision = now_ns, snapshot.revision
        return partial(
            stage("rooms")(assign_rooms), list(snapshot.entries.values()), self._vocabulary
        )

    def take(self, placements: dict[int, Placement]) -> None:
        current = self._memory.snapshot().revision == self._revision
        for key, place in placements.items():
            entry = self._memory.get(key)
            room = (entry and entry.given_room) or place.room  # it may have been named meanwhile
            if entry and (entry.room, entry.storey) != (room, place.storey):
                self._memory.put(replace(entry, room=room, storey=place.storey))
        if current:
            self._revision = self._memory.snapshot().revision
