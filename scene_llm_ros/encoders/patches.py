"""Chat-Scene's 2D feature: the mean of the DINOv2 patches that a mask touches."""

import numpy as np

from scene_llm_ros.encoders.dinov2 import dinov2_patches
from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

ROWS, COLUMNS = 18, 24  # patches per image


class PatchEncoder:
    def __init__(self, runtime: Runtime, name: str) -> None:
        model = fetch_model(name, "patch_encoder")
        self.identity = model.identity
        patch_px = model.read_json("config.json")["patch_size"]
        self._height, self._width = ROWS * patch_px, COLUMNS * patch_px

        inputs = {"rgb": ((1, self._height, self._width, 3), "float32")}
        graph = Graph(
            model,
            dinov2_patches,
            inputs,
            ("features",),
            (ROWS, COLUMNS),
            samples=lambda pictures: [(self._image(rgb),) for rgb in pictures],
            int8="calibrated",
        )
        self._network = runtime.load(graph)

    def encode(self, rgb: np.ndarray) -> np.ndarray:
        """A feature for each patch, (ROWS, COLUMNS, width)."""
        return self._network(self._image(rgb))[0].reshape(ROWS, COLUMNS, -1)

    def _image(self, rgb: np.ndarray) -> np.ndarray:
        return resized(rgb, self._width, self._height)[None].astype(np.float32)


def pool(patches: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The mean feature of the patches that a non-empty mask, of any resolution, touches."""
    rows, columns = np.nonzero(mask)
    height, width = patches.shape[:2]
    touched = np.zeros((height, width), bool)
    touched[rows * height // mask.shape[0], columns * width // mask.shape[1]] = True
    return patches[touched].mean(axis=0)
