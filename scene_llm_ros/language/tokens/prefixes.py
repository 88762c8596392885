"""The language model's reading of a scene, kept for as long as the scene is much the same."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from transformers import DynamicCache

from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.model import TokenModel
from scene_llm_ros.language.tokens.projectors import features_of
from scene_llm_ros.memory.objects import SceneObject

# The pointer always measures the scene as it is, so a stale box here changes no relation.
MATERIAL_M = 0.2


@dataclass(frozen=True, eq=False)
class ReadScene:
    names: list[tuple[int, str, str, str]]
    boxes: np.ndarray
    cache: DynamicCache
    keys: Tensor
    slots: Tensor


class Prefixes:
    def __init__(
        self, model: TokenModel, feature_3d: Callable[[SceneObject], np.ndarray | None]
    ) -> None:
        self._model, self._feature_3d = model, feature_3d
        self.last: ReadScene | None = None

    def of(self, cast: Cast) -> ReadScene:
        names = [(entry.id, entry.label, entry.name, entry.color) for entry in cast.entries]
        boxes = np.array([(*entry.box.center, *entry.box.size) for entry in cast.entries])
        last = self.last
        if last and last.names == names and np.abs(boxes - last.boxes).max() < MATERIAL_M:
            return last
        model, cache = self._model, DynamicCache()
        slots = torch.arange(len(names), device=model.markers.device)
        features = features_of(cast, [self._feature_3d(entry) for entry in cast.entries])
        prefix = model.prefix(cast, features, slots)
        states, _ = model.backbone(prefix.embeddings, **model.backbone.cached(cache))
        keys = model.keys(prefix, states)
        self.last = ReadScene(names, boxes, cache, keys, slots)
        return self.last


class Continuation:
    """One question's tokens after a prefix, which it leaves as it was."""

    def __init__(self, model: TokenModel, scene: ReadScene) -> None:
        self._backbone = model.backbone
        self._options = model.backbone.cached(deepcopy(scene.cache))

    def feed(self, embeddings: Tensor, whole: bool = True) -> tuple[Tensor, Tensor]:
        """Unless `whole`, nothing more can be fed."""
        return self._backbone(embeddings, whole, **self._options)
