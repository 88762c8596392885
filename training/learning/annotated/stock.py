"""The scenes that questions are about, with their features."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.errors import InputError
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.rooms.loading import Scenes, load_scene
from scene_llm_ros.runtime.hub import same_weights
from training.data.corpus.sighting import Sighting


@dataclass(frozen=True)
class Stock:
    get: Callable[[str], Sighting]
    """By name. It raises `InputError` for one that it lacks."""
    encoders: Mapping[str, str] = field(default_factory=dict)
    widths: Mapping[str, int] = field(default_factory=dict)


def listed(path: Path) -> Stock:
    """The scenes of an object list."""
    scenes = Scenes(path)
    return Stock(cache(lambda name: Sighting(scenes.get(name), {})))


def read_scenes(paths: Sequence[Path]) -> dict[str, Snapshot]:
    """Each by its file's name, without the ending."""
    scenes = {path.name.partition(".")[0]: load_scene(path) for path in paths}
    if len(scenes) < len(paths):
        raise InputError(
            "Two of the scene files have one name, so questions cannot tell them apart."
        )
    for name, scene in scenes.items():
        if scene.is_video or not scene.present:
            raise InputError(f"The scene {name} has no objects in space to learn from.")
    return scenes


def mapped(scenes: Mapping[str, Snapshot], point_encoder: PointEncoder) -> Stock:
    encoders = {"feature_3d": point_encoder.identity}
    for name, scene in scenes.items():
        for role, identity in scene.encoders.items():
            if not same_weights(encoders.setdefault(role, identity), identity):
                raise InputError(f"{name} was mapped with {identity}, and not {encoders[role]}.")

    @cache
    def get(name: str) -> Sighting:
        solid = (entry for entry in scenes[name].present if entry.voxels)
        features = {e.id: point_encoder.encode(e.voxels) for e in solid if e.voxels}
        return Sighting(scenes[name], features)

    return Stock(get, encoders)
