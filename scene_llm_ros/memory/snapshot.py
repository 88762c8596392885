"""The scene at one moment."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from scene_llm_ros.geometry.images import enlarged
from scene_llm_ros.memory.depth_views import DepthView
from scene_llm_ros.memory.examples import Example
from scene_llm_ros.memory.footage import Footage
from scene_llm_ros.memory.ground import Ground
from scene_llm_ros.memory.objects import PRESENT, SceneObject


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Immutable, and so safe to read from any thread."""

    entries: Mapping[int, SceneObject] = field(default_factory=dict)
    """Objects, landmarks and parts, by ID."""
    scene_id: str = ""
    origin_ids: tuple[str, ...] = ()
    """The first ID of each scene that this one carries on from."""
    revision: int = 0
    frame_id: str = "map"
    stamp_ns: int = 0
    started: bool = True
    """False until the first keyframe has been mapped."""
    next_id: int = 0
    merged: Mapping[int, int] = field(default_factory=dict)
    """Each ID that a merge retired, with the ID that carries on."""
    encoders: Mapping[str, str] = field(default_factory=dict)
    """The identity of the model behind `embedding` and `feature_2d`."""
    viewpoint: tuple[float, float, float, float] | None = None
    """The camera's last x, y, z and yaw."""
    is_video: bool = False
    """It was mapped without depth or poses."""
    footage: Footage = field(default_factory=Footage)
    """A video's masks and pictures. They are not sent to the reasoner's replica."""
    ground: Ground = field(default_factory=Ground)
    """It changes without a new revision."""
    depth_views: tuple[DepthView, ...] = ()
    """These also change without a new revision, and are not sent to the reasoner's replica."""
    is_sought: bool = False
    """It was loaded, and the camera has yet to find it. Its frame may not be today's."""
    waiting_views: int = 0
    """Keyframes whose objects are not in it yet. It is not saved."""
    lessons: tuple[Example, ...] = ()
    forgotten: tuple[Example, ...] = ()

    @cached_property
    def objects(self) -> tuple[SceneObject, ...]:
        return tuple(entry for _, entry in sorted(self.entries.items()) if not entry.landmark)

    @cached_property
    def present(self) -> tuple[SceneObject, ...]:
        """The objects that have not gone missing."""
        return tuple(entry for entry in self.objects if entry.state == PRESENT)

    @cached_property
    def landmarks(self) -> tuple[SceneObject, ...]:
        entries = (entry for _, entry in sorted(self.entries.items()))
        return tuple(entry for entry in entries if entry.landmark and entry.part_of is None)

    @cached_property
    def parts(self) -> tuple[SceneObject, ...]:
        """The parts whose objects are still in place."""
        parts = ((e, self.get(e.part_of)) for e in self.entries.values() if e.part_of is not None)
        there = (e for e, w in parts if w and w.state == PRESENT and w.moved_ns <= e.first_seen_ns)
        return tuple(sorted(there, key=lambda entry: entry.id))

    @property
    def lineage(self) -> tuple[str, ...]:
        """Two states of one scene have one of these IDs in common."""
        return self.origin_ids or (self.scene_id,) * bool(self.scene_id)

    def without_people(self) -> "Snapshot":
        return replace(self, entries={k: e for k, e in self.entries.items() if not e.is_transient})

    def seen_in(self, keyframe: int) -> "Snapshot":
        """With every voxel given to that keyframe, as the numbers count only within a run."""
        entries = {
            key: replace(entry, voxels=entry.voxels and entry.voxels.seen_in(keyframe))
            for key, entry in self.entries.items()
        }
        return replace(self, entries=entries)

    def get(self, object_id: int) -> SceneObject | None:
        """The object that has this ID, or that it was merged into."""
        return self.entries.get(self.merged.get(object_id, object_id))

    def masks(
        self, ids: Container[int] | None = None
    ) -> Iterator[tuple[int, dict[int, np.ndarray]]]:
        """For each frame of a video: its stamp and, by ID, boolean masks of its own size."""
        for frame in self.footage.frames:
            masks = self.footage.masks_in(frame).items()
            wanted = ((key, mask) for key, mask in masks if ids is None or key in ids)
            yield frame.stamp_ns, {key: enlarged(mask, frame.size_px) for key, mask in wanted}
