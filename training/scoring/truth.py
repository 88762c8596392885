"""What is known of a recording: a room's boxes, a table's points, or a flat's exact surfaces."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import cKDTree

from scene_llm_ros.api import Frame, SceneObject
from scene_llm_ros.files import read_text
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.vocabulary.colors import color_shares, color_words
from scene_llm_ros.vocabulary.words import split_words
from training.scoring.scenes import Matcher, match_ious, match_points

BUILDING = 0
SAMPLES = 300
SAYABLE_SHARE = 0.25  # a colour must cover this share of a simulated object to describe it


@dataclass(frozen=True)
class Truth:
    objects: tuple[SceneObject, ...]
    questions: list[dict[str, Any]]
    match: Matcher = match_ious
    complete: tuple[str, ...] = ()
    """The labels of which every object is listed."""
    surface: dict[str, np.ndarray] = field(default_factory=dict)
    """Only for a simulated flat, in which every object is listed."""
    numbers: dict[str, int] = field(default_factory=dict)
    """The IDs of a table's things, which its files call by name."""

    def listed(self, keys: Sequence[int | str]) -> list[SceneObject]:
        wanted = {self.numbers[key] if isinstance(key, str) else key for key in keys}
        return [entry for entry in self.objects if entry.id in wanted]

    def colors_of(self, listed: SceneObject) -> set[str]:
        """The basic colours that are right for it. Empty if they are not known."""
        if not self.surface:
            words = split_words(listed.color_word)
            return {color_words()[word] for word in words if word in color_words()}
        materials = self.surface["colors"][self.surface["ids"] == listed.id]
        shares = color_shares(materials) if len(materials) else {}
        return {color for color, share in shares.items() if share >= SAYABLE_SHARE}

    def shares_of(self, found: SceneObject) -> np.ndarray:
        """By item ID, the share of a map object's voxels that is nearest to that item."""
        assert found.voxels is not None
        nearest = self.surface["ids"][self._tree.query(found.voxels.sample(SAMPLES))[1]]
        return np.bincount(nearest, minlength=len(self.objects) + 1) / len(nearest)

    def items_in(self, frame: Frame) -> np.ndarray:
        """Each pixel's item ID."""
        return self.surface["ids"][self._tree.query(frame.points)[1]] * frame.valid

    @cached_property
    def _tree(self) -> cKDTree:
        return cKDTree(self.surface["points"])


def read_truth(folder: Path) -> Truth:
    asked = folder / "questions.jsonl"
    lines = read_text(asked).splitlines() if asked.exists() else []
    questions = [json.loads(line) for line in lines if line.strip()]
    if (folder / "things.json").exists():
        return table_truth(folder / "things.json", questions)
    document = json.loads(read_text(folder / "objects.json"))
    objects = snapshot_from_rows(document["objects"], str(folder)).objects
    truth = Truth(objects, questions, complete=tuple(document.get("complete", ())))
    if (folder / "surface.npz").exists():
        return replace(truth, surface=dict(np.load(folder / "surface.npz")))
    return truth


def table_truth(path: Path, questions: Sequence[dict[str, Any]] = ()) -> Truth:
    things = json.loads(read_text(path))["things"]
    numbers = {thing["id"]: number for number, thing in enumerate(things)}
    objects = tuple(
        SceneObject(
            numbers[thing["id"]],
            thing["label"],
            Box(tuple(thing["point"]), (thing["longest"], 0, 0)),
            aliases=tuple(thing["aliases"]),
        )
        for thing in things
    )
    numbered = [row | {"targets": [numbers[key] for key in row["targets"]]} for row in questions]
    return Truth(objects, numbered, match_points, numbers=numbers)
