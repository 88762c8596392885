"""The language model's reading of a scene, kept for as long as the scene is much the same."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scene_llm_ros.language.tokens.model import Prefix, TokenModel
from scene_llm_ros.language.tokens.projectors import features_of
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.memory.objects import SceneObject

# The pointer always measures the scene as it is, so a stale box here changes no relation.
MATERIAL_M = 0.2


@dataclass(frozen=True, eq=False)
class ReadScene:
    names: list[tuple[int, str, str, str]]
    boxes: np.ndarray
    prefix: Prefix


class Prefixes:
    def __init__(
        self, model: TokenModel, feature_3d: Callable[[SceneObject], np.ndarray | None]
    ) -> None:
        self._model, self._feature_3d = model, feature_3d
        self.last: ReadScene | None = None

    def of(self, prompt_objects: PromptObjects) -> Prefix:
        names = [
            (entry.id, entry.label, entry.name, entry.color) for entry in prompt_objects.entries
        ]
        boxes = np.array([(*entry.box.center, *entry.box.size) for entry in prompt_objects.entries])
        last = self.last
        if not (last and last.names == names and np.abs(boxes - last.boxes).max() < MATERIAL_M):
            features = features_of(
                prompt_objects, [self._feature_3d(entry) for entry in prompt_objects.entries]
            )
            last = self.last = ReadScene(names, boxes, self._model.read(prompt_objects, features))
        return last.prefix
