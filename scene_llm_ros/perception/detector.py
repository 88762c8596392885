"""Boxes around common things."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

WIDTH_PX, HEIGHT_PX = 640, 480
PADDING_GREY = 116  # near the training mean, so the padding looks like nothing


@dataclass(frozen=True)
class Detection:
    box: np.ndarray
    """Left, top, right and bottom, as shares of the image's width and height."""
    label: str
    score: float


class Detector:
    def __init__(self, runtime: Runtime, name: str) -> None:
        model = fetch_model(name, "detector")
        self._labels = model.read_json("config.json")["id2label"]

        inputs = {"rgb": ((1, HEIGHT_PX, WIDTH_PX, 3), "float32")}
        graph = Graph(
            model,
            "scene_llm_ros.perception.modules:Detr",
            inputs,
            ("scores", "boxes"),
            samples=lambda pictures: [(_canvas(rgb),) for rgb in pictures],
        )
        self._network = runtime.load(graph)

    def detect(self, rgb: np.ndarray, threshold: float) -> list[Detection]:
        """Detections that score at least `threshold`, best first."""
        width, height = _fitted_size(rgb)
        (scores,), (boxes,) = self._network(_canvas(rgb))
        centres, halves = boxes[:, :2], boxes[:, 2:] / 2
        stretch = np.tile([WIDTH_PX / width, HEIGHT_PX / height], 2)
        corners = np.clip(np.hstack([centres - halves, centres + halves]) * stretch, 0, 1)
        best = scores.max(axis=1)
        return [
            Detection(corners[row], self._labels[str(scores[row].argmax())], float(best[row]))
            for row in np.argsort(-best)
            if best[row] >= threshold
        ]


def _fitted_size(rgb: np.ndarray) -> tuple[int, int]:
    scale = min(WIDTH_PX / rgb.shape[1], HEIGHT_PX / rgb.shape[0])
    return max(1, round(rgb.shape[1] * scale)), max(1, round(rgb.shape[0] * scale))


def _canvas(rgb: np.ndarray) -> np.ndarray:
    width, height = _fitted_size(rgb)
    canvas = np.full((1, HEIGHT_PX, WIDTH_PX, 3), PADDING_GREY, np.float32)
    canvas[0, :height, :width] = resized(rgb, width, height)
    return canvas
