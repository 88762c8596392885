"""Comparing two scenes of one place, whatever their frames."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.mapping.rgbd.relocalising.differences import Pair, differences
from scene_llm_ros.mapping.rgbd.relocalising.locating import locate
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.moving import moved_scene
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.runtime.hub import same_weights


@dataclass(frozen=True, eq=False)
class Comparison:
    """Every object has the ID of its own scene, and is in the later scene's frame."""

    after_from_before: np.ndarray | None = None
    """4x4. None unless the scenes show one place, and then the lists are empty."""
    unchanged: tuple[Pair, ...] = ()
    moved: tuple[Pair, ...] = ()
    removed: tuple[SceneObject, ...] = ()
    added: tuple[SceneObject, ...] = ()
    only_before: tuple[SceneObject, ...] = ()
    """The later scene never saw their places, or saw something there that it has no object for."""
    only_after: tuple[SceneObject, ...] = ()

    @property
    def is_same_place(self) -> bool:
        return self.after_from_before is not None

    def to_dict(self) -> dict[str, Any]:
        pose = self.after_from_before
        report: dict[str, Any] = {
            "same_place": self.is_same_place,
            "after_from_before": None if pose is None else pose.tolist(),
        }
        for name in ("unchanged", "moved"):
            report[name] = [{"before": _row(a), "after": _row(b)} for a, b in getattr(self, name)]
        for name in ("removed", "added", "only_before", "only_after"):
            report[name] = list(map(_row, getattr(self, name)))
        return report


def compare_scenes(before: Snapshot, after: Snapshot) -> Comparison:
    """What was moved, added and removed. Raises `InputError` unless both were mapped with depth."""
    _check(before, after)
    later = Survey(after)
    if (move := locate(Survey(before), later)) is None:
        return Comparison()
    before = moved_scene(before, move)
    found = differences(Survey(before), later)
    same = tuple(pair for pair in found.same if not all(entry.landmark for entry in pair))
    told = {*found.removed, *found.added, *(e for pair in same + found.moved for e in pair)}
    rest = (
        tuple(e for e in own.without_people().present if e not in told) for own in (before, after)
    )
    return Comparison(move, same, found.moved, found.removed, found.added, *rest)


def _check(before: Snapshot, after: Snapshot) -> None:
    for which, scene in ("first", before), ("second", after):
        if scene.is_video or not scene.encoders:
            kind = "of plain video" if scene.is_video else "an object list"
            raise InputError(f"Comparing needs scenes mapped with depth. The {which} is {kind}.")
    for key, own in before.encoders.items():
        if not same_weights(own, after.encoders[key]):
            raise InputError(
                f"The scenes were made with different encoders, {own} and {after.encoders[key]}, "
                "so their objects' looks cannot be compared. Map both with the same."
            )


def _row(entry: SceneObject) -> dict[str, Any]:
    center, size = (np.round(own, 4).tolist() for own in (entry.box.center, entry.box.size))
    return {
        "id": entry.id,
        "label": entry.label,
        "name": entry.name,
        "center": center,
        "size": size,
    }
