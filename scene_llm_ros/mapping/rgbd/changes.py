"""Detecting that an object has gone, or is back. Being occluded or out of view is no evidence."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from scene_llm_ros.mapping.clock import Shift
from scene_llm_ros.memory.objects import MISSING, PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.evidence import CLEAR_LOGITS
from scene_llm_ros.tracking.presence import UNSEEN, Presence, PresenceCheck

PERIOD_NS = 150_000_000  # frames closer together than this add no information
MEMORY_NS = 300_000_000  # frames are not independent, so their log-odds are averaged over this
MOST_LOGITS = 4.0  # the cap on one frame's log-odds, so that at a high frame rate three must agree
SEEN_STEP_NS = 10_000_000_000  # `last_seen` is written this seldom, as each write is replicated
CONFIRMED_NS = 30_000_000_000  # how long a keyframe's confirmation outweighs a change of colour
LOST_OBJECTS = 4  # when this many, and most of those in view, seem gone, the pose is wrong
LOST_SHARE = 0.6


class ChangeDetector:
    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self._odds: dict[int, np.ndarray] = {}
        """By ID, the recent log-odds of being in place: with colour, and ignoring colour."""
        self._doubted: set[int] = set()
        self._seen_ns: dict[int, int] = {}
        self._confirmed_ns: dict[int, int] = {}
        self._looked_ns: int | None = None

    def is_doubted(self, object_id: int) -> bool:
        """The object's place has changed colour. A screen does that too, so a keyframe must
        decide."""
        return object_id in self._doubted

    def set_clock(self, shift: Shift) -> None:
        self._seen_ns = {key: shift.of(stamp_ns) for key, stamp_ns in self._seen_ns.items()}
        self._confirmed_ns = {
            key: shift.of(stamp_ns) for key, stamp_ns in self._confirmed_ns.items()
        }

    def note_frame(self, frame: Frame) -> list[int]:
        """Returns the IDs of the objects that have just gone, tentative ones included."""
        if self._looked_ns is not None and abs(frame.stamp_ns - self._looked_ns) < PERIOD_NS:
            return []
        gap_ns = abs(frame.stamp_ns - (self._looked_ns or frame.stamp_ns))
        self._looked_ns, checker = frame.stamp_ns, PresenceCheck(frame)
        near = [e for e in self._memory.near(frame.bounds) if e.views and not e.landmark]
        looks = list(zip(near, checker.looks(near), strict=True))
        if _is_pose_wrong([(entry, look) for entry, look in looks if entry.state == PRESENT]):
            return []
        weight = -math.expm1(-max(gap_ns, PERIOD_NS) / MEMORY_NS)
        shown = [(entry, look) for entry, look in looks if look.shares != UNSEEN]
        gone = [
            entry.id for entry, look in shown if self._note(entry, look, frame.stamp_ns, weight)
        ]
        return self._mark(gone, frame.stamp_ns)

    def note_keyframe(self, frame: Frame, doubted: Iterable[int], seen: set[int]) -> list[int]:
        """Decide on the objects that were `doubted` at this keyframe. Returns the IDs that have
        gone."""
        for by_id in (self._odds, self._seen_ns, self._confirmed_ns):
            for key in by_id.keys() - self._memory.keys():
                del by_id[key]
        gone, checker = [], PresenceCheck(frame)
        for object_id in filter(self._memory.__contains__, doubted):
            entry = self._memory[object_id]
            if object_id in seen:
                self._confirmed_ns[object_id] = frame.stamp_ns
                self._doubted.discard(object_id)
            elif entry.state == PRESENT and checker.look(entry).is_unlike:
                gone.append(object_id)
        return self._mark(gone, frame.stamp_ns)

    def _note(self, entry: SceneObject, look: Presence, now_ns: int, weight: float) -> bool:
        """Update the object's log-odds. True if it has just gone."""
        key, is_present = entry.id, entry.state == PRESENT
        before = self._odds.get(key, MOST_LOGITS if is_present else -MOST_LOGITS)
        told = np.clip([look.as_seen, look.in_any_light], -MOST_LOGITS, MOST_LOGITS)
        as_seen, in_any_light = self._odds[key] = before + weight * (told - before)
        if not is_present:
            if as_seen >= CLEAR_LOGITS:
                back = replace(entry, state=PRESENT, missing_since_ns=0, last_seen_ns=now_ns)
                self._memory.put(back)
            return False
        if look.is_there:
            self._doubted.discard(key)
            self._seen_ns[key] = now_ns
            if now_ns - entry.last_seen_ns > SEEN_STEP_NS:
                self._memory.put(replace(entry, last_seen_ns=now_ns))
        confirmed = (
            key in self._confirmed_ns and abs(now_ns - self._confirmed_ns[key]) < CONFIRMED_NS
        )
        if as_seen <= -CLEAR_LOGITS and key >= 0 and not confirmed:
            self._doubted.add(key)
        return bool(in_any_light <= -CLEAR_LOGITS)

    def _mark(self, gone: list[int], now_ns: int) -> list[int]:
        for key in gone:
            self._odds.pop(key, None)
            self._doubted.discard(key)
            entry = self._memory[key]
            seen_ns = max(entry.last_seen_ns, self._seen_ns.pop(key, 0))
            self._memory.put(
                replace(entry, state=MISSING, missing_since_ns=now_ns, last_seen_ns=seen_ns)
            )
        return gone


def _is_pose_wrong(looks: list[tuple[SceneObject, Presence]]) -> bool:
    """Whether the pose seems wrong. Objects count by size, so that a cleared table does not trigger
    it."""
    gone = [entry.box.radius for entry, look in looks if look.is_gone]
    there = [entry.box.radius for entry, look in looks if look.is_solid]
    return len(gone) >= LOST_OBJECTS and sum(gone) > LOST_SHARE * (sum(gone) + sum(there))
