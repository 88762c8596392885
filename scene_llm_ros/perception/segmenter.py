"""Masks from boxes and points, by SAM 2."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.perception.hiera import sam_encoder
from scene_llm_ros.perception.mask_decoder import sam_decoder
from scene_llm_ros.runtime.graph import Graph, Inputs, Network, Resident
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.lanes import Lanes
from scene_llm_ros.runtime.loader import Runtime

BOX_LABELS = (2, 3)  # SAM's codes for a box's two corners
POINT_LABELS = (1,)  # and for a point inside. The decoder adds the padding token
PROMPTS_PER_BATCH = 8  # bounds the decoder's memory

Labels = tuple[int, ...]


@dataclass(frozen=True)
class Mask:
    pixels: np.ndarray
    quality: float
    """SAM's own estimate of the mask's IoU with the truth."""
    stability: float
    """How little the mask changes with its threshold, from 0 to 1."""


class Segmenter:
    def __init__(self, runtime: Runtime, name: str, side_px: int) -> None:
        model, self._side_px = fetch_model(name, "segmenter"), side_px
        self._lanes = runtime.lanes

        levels = {
            level: ((1, channels, side_px // step, side_px // step), "float32")
            for level, channels, step in (("fine", 32, 4), ("middle", 64, 8), ("coarse", 256, 16))
        }
        image = {"rgb": ((1, side_px, side_px, 3), "float32")}
        self._encoder = runtime.load(
            Graph(
                model,
                sam_encoder,
                image,
                tuple(levels),
                (side_px,),
                samples=lambda pictures: [(self._square(rgb),) for rgb in pictures],
                int8="calibrated",
            )
        )
        self._decoders: dict[Labels, Network] = {
            labels: runtime.load(
                Graph(
                    model,
                    sam_decoder,
                    levels | {"points": ((-1, len(labels), 2), "float32")},
                    ("logits", "iou"),
                    (side_px, *labels),
                    free_sizes={0: (PROMPTS_PER_BATCH, PROMPTS_PER_BATCH)},
                    samples=partial(self._sample_prompts, labels),
                )
            )
            for labels in (BOX_LABELS, POINT_LABELS)
        }

    def encode(self, rgb: np.ndarray, mask_shape: tuple[int, ...]) -> "EncodedImage":
        features = self._encoder.resident(self._square(rgb))
        return EncodedImage(self._decoders, features, self._side_px, mask_shape, self._lanes)

    def _square(self, rgb: np.ndarray) -> np.ndarray:
        return resized(rgb, self._side_px, self._side_px)[None].astype(np.float32)

    def _sample_prompts(self, labels: Labels, pictures: Sequence[np.ndarray]) -> list[Inputs]:
        """One prompt, and a full batch."""
        places = np.sort(np.random.default_rng(0).random((PROMPTS_PER_BATCH, len(labels), 2)), 1)
        return [
            (*features, (prompts * self._side_px).astype(np.float32))
            for features in (self._encoder(self._square(rgb)) for rgb in pictures)
            for prompts in (places[:1], places)
        ]


@dataclass(frozen=True)
class EncodedImage:
    """Answers each prompt with three candidate masks. Coordinates are shares of the image."""

    decoders: dict[Labels, Network]
    features: list[Resident]
    """On the GPU, if that is where the networks run."""
    side_px: int
    mask_shape: tuple[int, ...]
    lanes: Lanes

    def masks_in_boxes(self, boxes: np.ndarray) -> list[list[Mask]]:
        return self._decode(boxes.reshape(-1, 2, 2), BOX_LABELS)

    def masks_at_points(self, points: np.ndarray) -> list[list[Mask]]:
        return self._decode(points.reshape(-1, 1, 2), POINT_LABELS)

    def _decode(self, prompts: np.ndarray, labels: Labels) -> list[list[Mask]]:
        def decode(batch: np.ndarray) -> list[list[Mask]]:
            outputs = self.decoders[labels](
                *self.features, (batch * self.side_px).astype(np.float32)
            )
            return [list(map(self._mask, *three)) for three in zip(*outputs, strict=True)]

        rounds = -(-len(prompts) // (PROMPTS_PER_BATCH * self.lanes.count))
        batches = filter(len, np.array_split(prompts, max(rounds, 1) * self.lanes.count))
        return [masks for batch in self.lanes.map(decode, batches) for masks in batch]

    def _mask(self, logits: np.ndarray, quality: float) -> Mask:
        stability = np.count_nonzero(logits > 1) / (np.count_nonzero(logits > -1) or 1)
        pixels = cv2.resize(logits, (self.mask_shape[1], self.mask_shape[0])) > 0
        return Mask(pixels, float(quality), float(stability))
