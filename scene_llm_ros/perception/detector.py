"""Boxes around common things."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

PADDING_GREY = 116  # near the training mean, so the padding looks like nothing


@dataclass(frozen=True)
class Detection:
    box: np.ndarray
    """Left, top, right and bottom, as shares of the image's width and height."""
    label: str
    score: float


class Detector:
    def __init__(self, runtime: Runtime, name: str, size_px: tuple[int, int]) -> None:
        """`size_px` is the width and height that pictures are fitted into."""
        model, self._size_px = fetch_model(name, "detector"), size_px
        self._labels = model.read_json("config.json")["id2label"]

        inputs = {"rgb": ((1, size_px[1], size_px[0], 3), "float32")}
        graph = Graph(
            model,
            "scene_llm_ros.perception.modules:Detr",
            inputs,
            ("scores", "boxes"),
            samples=lambda pictures: [(self._canvas(rgb),) for rgb in pictures],
        )
        self._network = runtime.load(graph)

    def detect(self, rgb: np.ndarray, threshold: float) -> list[Detection]:
        """Detections that score at least `threshold`, best first."""
        (scores,), (boxes,) = self._network(self._canvas(rgb))
        centres, halves = boxes[:, :2], boxes[:, 2:] / 2
        stretch = np.tile(np.divide(self._size_px, self._fitted_size(rgb)), 2)
        corners = np.clip(np.hstack([centres - halves, centres + halves]) * stretch, 0, 1)
        best = scores.max(axis=1)
        return [
            Detection(corners[row], self._labels[str(scores[row].argmax())], float(best[row]))
            for row in np.argsort(-best)
            if best[row] >= threshold
        ]

    def _fitted_size(self, rgb: np.ndarray) -> tuple[int, int]:
        scale = min(self._size_px[0] / rgb.shape[1], self._size_px[1] / rgb.shape[0])
        return max(1, round(rgb.shape[1] * scale)), max(1, round(rgb.shape[0] * scale))

    def _canvas(self, rgb: np.ndarray) -> np.ndarray:
        width, height = self._fitted_size(rgb)
        canvas = np.full((1, *self._size_px[::-1], 3), PADDING_GREY, np.float32)
        canvas[0, :height, :width] = resized(rgb, width, height)
        return canvas
