"""A map with its labels, or one kind of its objects' features, taken away."""

from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.memory.objects import UNNAMED


def without_labels(scene: Snapshot) -> Snapshot:
    """The detectors' votes go too. Walls, floors and parts are not objects, and keep theirs."""

    def hidden(entry: SceneObject) -> SceneObject:
        return replace(
            entry,
            label=UNNAMED,
            score=1.0,
            label_scores={},
            label_similarity=0.0,
            aliases=(),
            name="",
            taught=False,
            detector_votes={},
            open_votes={},
        )

    return _with_objects(scene, hidden)


def without_2d(scene: Snapshot) -> Snapshot:
    return _with_objects(scene, lambda e: replace(e, embedding=None, feature_2d=None, views=()))


def without_3d(scene: Snapshot) -> Snapshot:
    """The voxels go, and with them the 3D feature and the size that a name is judged by. The box
    and the colour's name stay."""
    return _with_objects(scene, lambda e: replace(e, voxels=None, color_word=e.color))


def _with_objects(scene: Snapshot, change: Callable[[SceneObject], SceneObject]) -> Snapshot:
    entries = {key: e if e.landmark else change(e) for key, e in scene.entries.items()}
    return replace(scene, entries=entries)
