"""Deciding which tentative objects are real.

DEVA keeps a segment that nearby frames support. Here a tentative object is confirmed when another
keyframe segments it again, even partly, or when later depth agrees with a confident box or
with a patch that has just changed.
"""

from collections import Counter
from collections.abc import Iterable

from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.association import Association

SUPPORT_SHARE = 0.5  # of a mask must lie on a tentative object to support it
SUPPORTED_SHARE = 0.25  # of the object must be covered by such masks
MAX_MISSES = 2  # keyframes that had a tentative object in view and did not segment it
CONFIDENT = 0.9  # a detector's score
AGREEING_FRAMES = 3
MAX_AGE_KEYFRAMES = 200  # bounds the tentative objects that are never in view again


class Consensus:
    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self._keyframes = 0
        self._born: dict[int, int] = {}
        self._is_new: dict[int, bool] = {}
        self._misses = Counter[int]()
        self._agreeing = Counter[int]()

    def propose(self, object_id: int, is_new: bool) -> None:
        self._born[object_id] = self._keyframes
        self._is_new[object_id] = is_new

    def is_undecided(self, object_id: int) -> bool:
        return object_id in self._born

    def is_new(self, object_id: int) -> bool:
        """It is undecided, and came from a patch that had just changed."""
        return self._is_new.get(object_id, False)

    def note_frame(self, visible_ids: Iterable[int]) -> None:
        for object_id in filter(self.is_undecided, visible_ids):
            self._agreeing[object_id] += 1
            confident = sum(self._memory[object_id].detector_votes.values()) >= CONFIDENT
            trusted = confident or self._is_new[object_id]
            if trusted and self._agreeing[object_id] >= AGREEING_FRAMES:
                self.forget(object_id)

    def note_keyframe(self, association: Association) -> list[int]:
        """Returns the objects to drop. A miss counts only where the object was visible."""
        self._keyframes += 1
        for column, object_id in enumerate(association.ids):
            if object_id not in self._born:
                continue
            on_it = association.of_observation[:, column] >= SUPPORT_SHARE
            partly = association.of_object[on_it, column].sum() >= SUPPORTED_SHARE
            if partly or column in association.matches.values():
                self.forget(object_id)
            else:
                self._misses[object_id] += 1
        refuted = [
            object_id
            for object_id, born in self._born.items()
            if self._misses[object_id] >= MAX_MISSES or self._keyframes - born > MAX_AGE_KEYFRAMES
        ]
        for object_id in refuted:
            self.forget(object_id)
        return refuted

    def forget(self, object_id: int) -> None:
        """Stop doubting an object, because it is confirmed or gone."""
        for record in (self._born, self._is_new, self._misses, self._agreeing):
            record.pop(object_id, None)
