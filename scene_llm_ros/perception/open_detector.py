"""Boxes around anything that the vocabulary names, by OWL-ViT (Minderer et al., 2022)."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from scipy.special import expit
from tokenizers import Tokenizer

from scene_llm_ros.encoders.label_file import LABELS_PER_BATCH, LabelFile, embed_labels
from scene_llm_ros.geometry.images import box_ious
from scene_llm_ros.perception.clip_tokenizer import clip_tokenizer
from scene_llm_ros.perception.letterbox import corners_in, letterboxed
from scene_llm_ros.perception.owl import owl_image, owl_text
from scene_llm_ros.runtime.graph import Graph, Inputs, Network
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.vocabulary.things import Vocabulary

PROMPT = "a photo of a {}"
SHIPPED_LABELS = Path(__file__).with_name("queries.safetensors")  # from dev/embed_labels.py
TOKENS = 16
MIN_SCORE = 0.08  # OWL-ViT's scores are low: a plain sofa gets about 0.15
MIN_SOUGHT_SCORE, SOUGHT_BOXES = 0.03, 2
SAME_IOU = 0.5
KEPT_VOTES = 16
RARE_LOGITS = 1.0  # a penalty, or one of the hundreds of rare labels would fit any fragment


class QueryEncoder:
    """Embeds labels. The network is loaded only when one is in no cache."""

    def __init__(self, runtime: Runtime, name: str) -> None:
        self._runtime, self._model = runtime, fetch_model(name, "open_detector")
        self.shipped_labels = LabelFile(SHIPPED_LABELS, self._model.digest, PROMPT)

    def encode_labels(self, labels: Sequence[str]) -> np.ndarray:
        return embed_labels(labels, self.shipped_labels, self._runtime.cache_dir, self.encode)

    def encode(self, labels: Sequence[str]) -> np.ndarray:
        return self._network(*self._tokens(labels))[0]

    def _tokens(self, labels: Sequence[str]) -> Inputs:
        tokens = np.zeros((len(labels), TOKENS), np.int32)
        ends = np.zeros(tokens.shape, np.float32)
        for row, label in enumerate(labels):
            own = self._tokenizer.encode(PROMPT.format(label)).ids
            tokens[row, : len(own)], ends[row, len(own) - 1] = own, 1
        return tokens, ends

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return clip_tokenizer(self._model, TOKENS)

    @cached_property
    def _network(self) -> Network:
        graph = Graph(
            self._model,
            owl_text,
            {"tokens": ((-1, TOKENS), "int32"), "ends": ((-1, TOKENS), "float32")},
            ("embedding",),
            free_sizes={0: (1, LABELS_PER_BATCH)},
            samples=lambda _: [self._tokens(["mug", "red office chair", "fire extinguisher"])],
        )
        return self._runtime.load(graph)


@dataclass(frozen=True, eq=False)
class OpenDetections:
    """One box for each patch of a picture, and so some box around almost anything in it."""

    boxes: np.ndarray
    """(N, 4): left, top, right and bottom, as shares of the image's width and height."""
    chances: np.ndarray
    """(N, labels)."""
    labels: list[str]
    is_building: np.ndarray
    """For each label, whether it is part of the building, such as a wall."""

    def best(self, count: int) -> np.ndarray:
        """The likeliest boxes, after non-maximum suppression."""
        scores = self.chances.max(axis=1) * ~self.is_building[self.chances.argmax(axis=1)]
        return self._non_max_suppressed(scores, MIN_SCORE, count)

    def best_for(self, labels: Container[str]) -> np.ndarray:
        """The likeliest boxes for those labels, with a lower threshold since a question expects
        one."""
        scores = self.chances[:, [label in labels for label in self.labels]].max(axis=1, initial=0)
        return self._non_max_suppressed(scores, MIN_SOUGHT_SCORE, SOUGHT_BOXES)

    def _non_max_suppressed(self, scores: np.ndarray, least: float, count: int) -> np.ndarray:
        rectangles = np.hstack([self.boxes[:, :2], self.boxes[:, 2:] - self.boxes[:, :2]])
        return self.boxes[list(cv2.dnn.NMSBoxes(rectangles, scores, least, SAME_IOU))[:count]]

    def votes_for(self, box: np.ndarray) -> dict[str, float]:
        """The likeliest labels of what fills that box, best first."""
        ious = box_ious(box, self.boxes)
        near = ious >= SAME_IOU
        chances = (self.chances[near] * ious[near, None]).max(axis=0, initial=0)
        ranked = np.argsort(-chances)[:KEPT_VOTES]
        return {self.labels[row]: float(chances[row]) for row in ranked if chances[row]}


class OpenDetector:
    def __init__(
        self, runtime: Runtime, name: str, size_px: tuple[int, int], vocabulary: Vocabulary
    ) -> None:
        self._size_px, self._labels = size_px, vocabulary.visible_labels
        self._queries = QueryEncoder(runtime, name).encode_labels(self._labels)
        things = [vocabulary.things[label] for label in self._labels]
        landmarks = {thing.label for thing in things if thing.is_landmark}
        self._rare = np.array([thing.rare for thing in things])
        self._building = np.array([bool(landmarks & {t.label, *t.part_of}) for t in things])
        graph = Graph(
            fetch_model(name, "open_detector"),
            owl_image,
            {"rgb": ((1, size_px[1], size_px[0], 3), "float32")},
            ("boxes", "weights", "biases"),
            size_px,
            samples=lambda pictures: [(letterboxed(rgb, self._size_px),) for rgb in pictures],
            int8="calibrated",
        )
        self._network = runtime.load(graph)

    def detect(self, rgb: np.ndarray) -> OpenDetections:
        (boxes,), (weights,), (biases,) = self._network(letterboxed(rgb, self._size_px))
        corners = corners_in(rgb, self._size_px, boxes * self._size_px[0])
        # Not `@`: BLAS splits a product of this size over threads, which wait for busy cores.
        logits = np.einsum("nd,ld->nl", weights, self._queries) + biases
        return OpenDetections(
            corners, expit(logits - RARE_LOGITS * self._rare), self._labels, self._building
        )
