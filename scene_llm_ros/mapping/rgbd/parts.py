"""Drawers, handles and cushions: attached to their objects, to be found but not counted."""

from dataclasses import replace

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.fusion import with_voxels
from scene_llm_ros.tracking.neighbours import TOUCHING_M
from scene_llm_ros.vocabulary.things import Vocabulary

SAME_SHARE = 0.5  # two boxes are one part if this share of the smaller lies in the other
HELD_SHARE = 0.7  # this share of a part's box must lie in its object's box


class Parts:
    def __init__(self, memory: SceneMemory, vocabulary: Vocabulary) -> None:
        self._memory, self._vocabulary = memory, vocabulary

    def note_keyframe(self, parts: list[tuple[str, Voxels]], frame: Frame, keyframe: int) -> None:
        near = [entry for entry in self._memory.near(frame.bounds) if entry.part_of is not None]
        kept = {part.id for part in self._memory.snapshot().parts} if near else set()
        for key in (part.id for part in near if part.id not in kept):  # its object has gone
            self._memory.remove(key)
        for label, voxels in parts:
            self._note(label, voxels.seen_in(keyframe), frame.stamp_ns)
        self.attach()

    def attach(self) -> None:
        """Give an ID to each part that has been seen twice, in an object that has such parts."""
        for part in self._memory.tentative:
            if part.landmark and not part.views and part.sightings > 1:
                near = (e for e in self._memory.near(part.box) if self._holds(e, part))
                if whole := min(near, key=lambda entry: entry.box.radius, default=None):
                    self._memory.publish(replace(part, part_of=whole.id, score=whole.score))

    def _note(self, label: str, voxels: Voxels, stamp_ns: int) -> None:
        box = Box.around(voxels.points, voxels.size_m)
        for known in self._memory.near(box):
            if are_one(known, label, box):
                larger = max(known.voxels or voxels, voxels, key=len)
                seen = replace(known, sightings=known.sightings + 1, last_seen_ns=stamp_ns)
                self._memory.put(with_voxels(seen, larger))
                return
        part = SceneObject(-1, label, box, landmark=True, voxels=voxels, sightings=1)
        self._memory.add_tentative(replace(part, first_seen_ns=stamp_ns, last_seen_ns=stamp_ns))

    def _holds(self, whole: SceneObject, part: SceneObject) -> bool:
        if whole.id < 0 or whole.landmark or whole.state != PRESENT:
            return False
        fits = self._vocabulary.things[part.label].part_of & self._vocabulary.nouns_for(whole.label)
        return bool(fits) and _share_in(part.box, whole.box.grown(TOUCHING_M)) >= HELD_SHARE


def are_one(known: SceneObject, label: str, box: Box) -> bool:
    """Whether a part with this label and box is the known one."""
    alike = known.label == label and bool(known.voxels) and not known.views
    return alike and max(_share_in(box, known.box), _share_in(known.box, box)) >= SAME_SHARE


def _share_in(box: Box, other: Box) -> float:
    box = box.at_least(TOUCHING_M)
    return box.intersection(other.at_least(TOUCHING_M)) / box.volume
