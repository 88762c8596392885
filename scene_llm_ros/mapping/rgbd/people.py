"""People, who are known while they are in view. They have no pictures, and are never saved."""

import math
from dataclasses import replace

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import PERSON, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.fusion import with_voxels
from scene_llm_ros.tracking.presence import PresenceCheck

STRIDE_M = 1.5  # a person this close to an earlier one is taken to be the same
OUT_OF_VIEW_NS = 2_000_000_000
UNCONFIRMED_NS = 6_000_000_000  # time for the next keyframe to find someone who walks


class People:
    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self._seen_ns = {key: e.last_seen_ns for key, e in memory.items() if e.is_transient}
        self._keyframe_ns = 0

    def have_moved(self, frame: Frame) -> bool:
        """Track the people into a frame. True if one is no longer where they were."""
        people = self._people()
        if not people:
            return False
        in_view, looks = (
            frame.might_show([e.box for e in people])[0],
            PresenceCheck(frame).looks(people),
        )
        for entry, is_shown, look in zip(people, in_view, looks, strict=True):
            if look.is_solid:
                self._seen_ns[entry.id] = frame.stamp_ns
            patience_ns = UNCONFIRMED_NS if is_shown else OUT_OF_VIEW_NS
            if abs(frame.stamp_ns - self._seen_ns[entry.id]) > patience_ns:
                self._memory.remove(entry.id)
        return any(look.is_gone for look in looks)

    def note_keyframe(self, found: list[tuple[float, Voxels]], frame: Frame, now: Frame) -> None:
        """`found` has each person's score and voxels. A keyframe that waited too long is
        ignored."""
        is_stale = abs(now.stamp_ns - frame.stamp_ns) > UNCONFIRMED_NS
        if is_stale or 0 < self._keyframe_ns - frame.stamp_ns < UNCONFIRMED_NS:
            return
        self._keyframe_ns, known = frame.stamp_ns, self._people()
        for score, voxels in found:
            box = Box.around(voxels.points, voxels.size_m)
            near = (e for e in known if _apart_m(e.box, box) < STRIDE_M)
            if same := min(near, key=lambda e: _apart_m(e.box, box), default=None):
                known.remove(same)
                seen = replace(same, score=score, last_seen_ns=frame.stamp_ns)
                self._memory.put(with_voxels(seen, voxels))
            else:
                new = SceneObject(-1, PERSON, box, score, voxels=voxels, is_transient=True)
                new = replace(new, first_seen_ns=frame.stamp_ns, last_seen_ns=frame.stamp_ns)
                same = self._memory[self._memory.add(new)]
            self._seen_ns[same.id] = now.stamp_ns
        for entry, look in zip(known, PresenceCheck(frame).looks(known), strict=True):
            if look.is_gone or look.is_unlike:
                self._memory.remove(entry.id)

    def _people(self) -> list[SceneObject]:
        self._seen_ns = {key: seen for key, seen in self._seen_ns.items() if key in self._memory}
        return [self._memory[key] for key in self._seen_ns]


def _apart_m(one: Box, other: Box) -> float:
    return math.dist(one.center[:2], other.center[:2])
