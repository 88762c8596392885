"""Boxes around common things."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.perception.detr import detr
from scene_llm_ros.perception.letterbox import corners_in, letterboxed
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime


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
            detr,
            inputs,
            ("scores", "boxes"),
            size_px,
            samples=lambda pictures: [(letterboxed(rgb, self._size_px),) for rgb in pictures],
        )
        self._network = runtime.load(graph)

    def detect(self, rgb: np.ndarray, threshold: float) -> list[Detection]:
        """Detections that score at least `threshold`, best first."""
        (scores,), (boxes,) = self._network(letterboxed(rgb, self._size_px))
        corners = corners_in(rgb, self._size_px, boxes * np.tile(self._size_px, 2))
        best = scores.max(axis=1)
        return [
            Detection(corners[row], self._labels[str(scores[row].argmax())], float(best[row]))
            for row in np.argsort(-best)
            if best[row] >= threshold
        ]
