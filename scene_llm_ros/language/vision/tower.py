"""The vision tower of a vision-language model: one square picture in, and its tokens out."""

from collections.abc import Callable

import numpy as np

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.tensors import Tensor

TowerFunction = Callable[[Model, Tensor, int], tuple[Tensor]]
"""From the model, a picture and its side in pixels, to the tokens."""


class Tower:
    def __init__(
        self, runtime: Runtime, model: Model, function: TowerFunction, side_px: int
    ) -> None:
        self._side = side_px
        graph = Graph(
            model,
            function,
            {"rgb": ((1, side_px, side_px, 3), "float32")},
            ("tokens",),
            (side_px,),
            samples=lambda pictures: [(self._batch(rgb),) for rgb in pictures],
            int8="calibrated",
        )
        self._network = runtime.load(graph)

    def see(self, rgb: np.ndarray) -> np.ndarray:
        """The picture's tokens."""
        return self._network(self._batch(rgb))[0]

    def _batch(self, rgb: np.ndarray) -> np.ndarray:
        return resized(rgb, self._side, self._side)[None].astype(np.float32)
