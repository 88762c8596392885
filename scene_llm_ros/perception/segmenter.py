"""Masks from boxes and points, by SAM 2."""

from dataclasses import dataclass

import cv2
import numpy as np

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph, Network
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

MODULES = "scene_llm_ros.perception.modules"
SIDE_PX = 512  # SAM's native 1024 costs five times as much
BOX_LABELS = (2, 3)  # SAM's codes for a box's two corners
POINT_LABELS = (1, -1)  # a point inside, and padding
PROMPTS_PER_BATCH = 8  # bounds the decoder's memory


@dataclass(frozen=True)
class Mask:
    pixels: np.ndarray
    quality: float
    """SAM's own estimate of the mask's IoU with the truth."""
    stability: float
    """How little the mask changes with its threshold, from 0 to 1."""


class Segmenter:
    def __init__(self, runtime: Runtime, name: str) -> None:
        model = fetch_model(name, "segmenter")

        levels = {
            level: ((1, channels, SIDE_PX // step, SIDE_PX // step), "float32")
            for level, channels, step in (("fine", 32, 4), ("middle", 64, 8), ("coarse", 256, 16))
        }
        image = {"rgb": ((1, SIDE_PX, SIDE_PX, 3), "float32")}
        prompts = {"points": ((-1, 2, 2), "float32"), "labels": ((-1, 2), "int32")}
        self._encoder = runtime.load(
            Graph(model, f"{MODULES}:SamEncoder", image, tuple(levels), (SIDE_PX,))
        )
        self._decoder = runtime.load(
            Graph(model, f"{MODULES}:SamDecoder", levels | prompts, ("logits", "iou"), (SIDE_PX,))
        )

    def encode(self, rgb: np.ndarray, mask_shape: tuple[int, ...]) -> "EncodedImage":
        features = self._encoder(resized(rgb, SIDE_PX, SIDE_PX)[None].astype(np.float32))
        return EncodedImage(self._decoder, features, mask_shape)


@dataclass(frozen=True)
class EncodedImage:
    """Answers each prompt with three candidate masks. Coordinates are shares of the image."""

    decoder: Network
    features: list[np.ndarray]
    mask_shape: tuple[int, ...]

    def masks_in_boxes(self, boxes: np.ndarray) -> list[list[Mask]]:
        return self._decode(boxes.reshape(-1, 2, 2), BOX_LABELS)

    def masks_at_points(self, points: np.ndarray) -> list[list[Mask]]:
        return self._decode(np.repeat(points.reshape(-1, 1, 2), 2, axis=1), POINT_LABELS)

    def _decode(self, prompts: np.ndarray, labels: tuple[int, int]) -> list[list[Mask]]:
        masks = []
        for start in range(0, len(prompts), PROMPTS_PER_BATCH):
            batch = (prompts[start : start + PROMPTS_PER_BATCH] * SIDE_PX).astype(np.float32)
            codes = np.tile(np.array(labels, np.int32), (len(batch), 1))
            for logits, quality in zip(*self.decoder(*self.features, batch, codes), strict=True):
                masks.append([self._mask(*pair) for pair in zip(logits, quality, strict=True)])
        return masks

    def _mask(self, logits: np.ndarray, quality: float) -> Mask:
        stability = (logits > 1).sum() / max((logits > -1).sum(), 1)
        pixels = cv2.resize(logits, (self.mask_shape[1], self.mask_shape[0])) > 0
        return Mask(pixels, float(quality), float(stability))
