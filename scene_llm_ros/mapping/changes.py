"""Noticing that an object has gone, or is back. Being hidden or out of view says nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from scene_llm_ros.mapping.clock import later
from scene_llm_ros.memory.objects import MISSING, PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.presence import FLAT_M, Look, Witness

PERIOD_NS = 150_000_000  # frames closer together than this tell the same
FRAMES = 3  # in a row must agree on a change. One after a gap, or a plain one, counts for more
SEEN_STEP_NS = 10_000_000_000  # `last_seen` is written this seldom, as each write is replicated
VOUCHED_NS = 30_000_000_000  # how long a keyframe's word outweighs a change of colour
REPLACED = 0.15  # of a thick thing is seen through, if another thing has taken its place
LOST_OBJECTS = 4  # when this many, and most of those in view, seem gone, the pose is wrong
LOST_SHARE = 0.6


class Changes:
    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self._gone, self._unlike, self._back = Counter[int](), Counter[int](), Counter[int]()
        self._seen_ns: dict[int, int] = {}
        self._vouched_ns: dict[int, int] = {}
        self._looked_ns: int | None = None

    def is_doubted(self, object_id: int) -> bool:
        """Its place has another colour. A screen's does that too, so a keyframe must decide."""
        return self._unlike[object_id] >= FRAMES - 1

    def set_clock(self, by_ns: int) -> None:
        self._seen_ns = {key: later(stamp_ns, by_ns) for key, stamp_ns in self._seen_ns.items()}
        self._vouched_ns = {key: stamp_ns + by_ns for key, stamp_ns in self._vouched_ns.items()}

    def note_frame(self, frame: Frame) -> list[int]:
        """Returns the IDs of the objects that have just gone, tentative ones included."""
        if self._looked_ns is not None and abs(frame.stamp_ns - self._looked_ns) < PERIOD_NS:
            return []
        gap_ns = abs(frame.stamp_ns - (self._looked_ns or frame.stamp_ns))
        self._looked_ns, witness = frame.stamp_ns, Witness(frame)
        near = [e for e in self._memory.near(frame.bounds) if e.views and not e.landmark]
        looks = list(zip(near, witness.looks(near), strict=True))
        if _is_lost([(entry, look) for entry, look in looks if entry.state == PRESENT]):
            return []
        worth = 2 if gap_ns >= 2 * PERIOD_NS else 1
        for entry, look in looks:
            if entry.state == PRESENT:
                self._note(entry, look, frame.stamp_ns, worth)
            else:
                self._note_place(entry, look, frame.stamp_ns)
        return self._mark([e.id for e, _ in looks if self._gone[e.id] >= FRAMES], frame.stamp_ns)

    def note_keyframe(self, frame: Frame, doubted: Iterable[int], seen: set[int]) -> list[int]:
        """Settle the doubts that the keyframe was taken with. Returns the IDs that have gone."""
        gone, witness = [], Witness(frame)
        for object_id in filter(self._memory.__contains__, doubted):
            entry = self._memory[object_id]
            if object_id in seen:
                self._vouched_ns[object_id] = frame.stamp_ns
                del self._unlike[object_id]
            elif entry.state == PRESENT and witness.look(entry).is_unlike:
                gone.append(object_id)
        return self._mark(gone, frame.stamp_ns)

    def _note(self, entry: SceneObject, look: Look, now_ns: int, worth: int) -> None:
        key = entry.id
        if look.is_there:
            del self._gone[key], self._unlike[key]
            if key >= 0:
                self._seen_ns[key] = now_ns
            if now_ns - entry.last_seen_ns > SEEN_STEP_NS:
                self._memory.put(replace(entry, last_seen_ns=now_ns))
        elif look.is_gone:
            self._gone[key] += 1 if entry.guessed_from else worth + look.is_plainly_gone
        vouched = key in self._vouched_ns and abs(now_ns - self._vouched_ns[key]) < VOUCHED_NS
        could_hide = min(entry.oriented_box.size) < FLAT_M or look.empty >= REPLACED
        if look.is_unlike and key >= 0 and not vouched and could_hide:
            self._unlike[key] += 1

    def _note_place(self, entry: SceneObject, look: Look, now_ns: int) -> None:
        if look.is_there:
            self._back[entry.id] += 1
        elif look.is_unlike:
            del self._back[entry.id]
        if self._back[entry.id] >= FRAMES:
            del self._back[entry.id]
            self._memory.put(replace(entry, state=PRESENT, missing_since_ns=0, last_seen_ns=now_ns))

    def _mark(self, gone: list[int], now_ns: int) -> list[int]:
        for key in gone:
            del self._gone[key], self._unlike[key]
            entry = self._memory[key]
            seen_ns = max(entry.last_seen_ns, self._seen_ns.pop(key, 0))
            self._memory.put(
                replace(entry, state=MISSING, missing_since_ns=now_ns, last_seen_ns=seen_ns)
            )
        return gone


def _is_lost(looks: list[tuple[SceneObject, Look]]) -> bool:
    """By size, so that a table that has been cleared is not taken for a wrong pose."""
    gone = [entry.box.radius for entry, look in looks if look.is_gone]
    there = [entry.box.radius for entry, look in looks if look.is_solid]
    return len(gone) >= LOST_OBJECTS and sum(gone) > LOST_SHARE * (sum(gone) + sum(there))
