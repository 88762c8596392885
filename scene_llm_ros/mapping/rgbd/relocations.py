"""Objects as they were before they moved, since a loop closure can show that they never did."""

from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory


class Relocations:
    """Under drift an object seems gone, and a similar one elsewhere is mistaken for it."""

    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self._former: dict[int, tuple[SceneObject, int]] = {}
        """By ID, the object before its first move, and when its successor was first seen."""

    def note(self, lost: SceneObject, found: SceneObject) -> None:
        self._former.setdefault(lost.id, (lost, found.first_seen_ns))

    def follow(
        self,
        moved: Callable[[SceneObject], SceneObject],
        misled: Callable[[SceneObject, SceneObject], bool],
    ) -> list[int]:
        """Correct each stored earlier state, and restore the objects that only seemed to move.

        The object that was mistaken for one becomes tentative again. Returns the IDs of both.
        """
        changed = []
        former, self._former = self._former, {}
        for key in filter(self._memory.__contains__, former):
            lost, found_ns = former[key]
            corrected = moved(lost)
            if not misled(lost, corrected):
                self._former[key] = corrected, found_ns
                continue
            found = replace(
                self._memory[key], name="", first_seen_ns=found_ns, moved_from=None, moved_ns=0
            )
            self._memory.put(_present(corrected))
            changed += [key, self._memory.add_tentative(_present(found))]
        return changed


def _present(entry: SceneObject) -> SceneObject:
    return replace(entry, state=PRESENT, missing_since_ns=0)
