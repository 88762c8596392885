"""What the benchmarks need to know of ScanNet: true objects, label classes and scan frames."""

import itertools
import math
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.api import InputError, SceneObject
from scene_llm_ros.rooms.loading import Scenes
from training.benchmarks.records import Record, read_document, read_records

LABELS_FILE = "scannetv2-labels.combined.tsv"
SCENE_META_FILE = "scene_meta.json.gz"
CORNERS = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))


class ScanNet:
    """The label table and the scene meta are read when first needed, from beside `objects`."""

    def __init__(
        self, objects: str | Path, labels: Path | None = None, scene_meta: Path | None = None
    ) -> None:
        self.scenes = Scenes(objects)
        self._objects = Path(objects).expanduser()
        self.labels = labels or self._objects.with_name(LABELS_FILE)
        self._scene_meta = scene_meta or self._objects.with_name(SCENE_META_FILE)
        self._frames: dict[str, np.ndarray] = {}

    def objects(self, scene: str) -> list[SceneObject]:
        """Walls and floors too."""
        return list(self.scenes.get(scene).entries.values())

    def target(self, scene: str, object_id: int) -> SceneObject:
        if not (entry := self.scenes.get(scene).get(object_id)):
            raise InputError(f"{self._objects} has no object {object_id} in {scene}.")
        return entry

    def nyu40(self, label: str) -> str:
        """A label that the table lacks is a class of its own."""
        return self._classes.get(label, label)

    def viewpoint(
        self, scene: str, position: list[float], quaternion: list[float]
    ) -> tuple[float, float, float, float]:
        """An SQA3D pose as x, y, z and yaw in the frame of the boxes."""
        if scene not in self._frames:
            self._frames[scene] = self._aligned_from_centred(scene)
        frame = self._frames[scene]
        x, y, z, _ = map(float, frame @ [*position, 1])
        forward = frame[:3, :3] @ Rotation.from_quat(quaternion).apply((-1, 0, 0))
        return x, y, z, math.atan2(forward[1], forward[0])

    def _aligned_from_centred(self, scene: str) -> np.ndarray:
        """SQA3D's origin is the middle of the unaligned mesh, for which the boxes stand in."""
        boxes = [entry.box for entry in self.objects(scene)]
        if not boxes:
            raise InputError(f"{self._objects} has no objects in {scene}.")
        if not isinstance(fields := self._meta.get(scene), dict):
            raise InputError(f"{self._scene_meta} has no scene {scene!r}.")
        record = Record(fields, f"{self._scene_meta}, scene {scene}", "SQA3D")
        if len(values := record.numbers("axis_alignment")) != 16:
            raise record.wrong("axis_alignment", "16 numbers")
        frame = np.array(values, float).reshape(4, 4)
        corners = np.concatenate([box.center + CORNERS * box.size for box in boxes])
        unaligned = (corners - frame[:3, 3]) @ frame[:3, :3]
        frame[:3, 3] += frame[:3, :3] @ (unaligned.min(axis=0) + unaligned.max(axis=0)) / 2
        return frame

    @cached_property
    def _classes(self) -> dict[str, str]:
        if not self.labels.exists():
            raise InputError(f"There is no {self.labels}. Give ScanNet's label table: --labels.")
        records = read_records([self.labels], "ScanNet's label table", delimiter="\t")
        return {record.text("raw_category"): record.text("nyu40class") for record in records}

    @cached_property
    def _meta(self) -> dict[str, Any]:
        if not self._scene_meta.exists():
            raise InputError(f"There is no {self._scene_meta}. Give the alignments: --scene-meta.")
        document = read_document(self._scene_meta)
        return document if isinstance(document, dict) else {}
