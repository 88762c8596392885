"""SigLIP: pictures and phrases as unit vectors in one space."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from scene_llm_ros.encoders.label_file import LABELS_PER_BATCH, LabelFile, embed_labels
from scene_llm_ros.encoders.siglip import siglip_image, siglip_text
from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph, Inputs, Network
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

PROMPT = "a photo of a {}"
SHIPPED_LABELS = Path(__file__).with_name("labels.safetensors")  # from dev/embed_labels.py
TOKENS = 64  # SigLIP was trained on text padded to this length, and reads the last position
SAMPLE_PHRASES = ("mug", "red office chair with arms", "fire extinguisher")
MOST_CROPS = 4  # in one batch
LOGIT_SCALE = 100.0  # turns cosines into logits; about what SigLIP learned


class ImageEncoder:
    def __init__(self, runtime: Runtime, name: str) -> None:
        model = fetch_model(name, "image_text_encoder")
        self.identity = model.identity
        self._side = model.read_json("preprocessor_config.json")["size"]["height"]

        inputs = {"rgb": ((-1, self._side, self._side, 3), "float32")}
        graph = Graph(
            model,
            siglip_image,
            inputs,
            ("embedding",),
            free_sizes={0: (1, MOST_CROPS)},
            samples=self._sample_crops,
            int8="calibrated",
        )
        self._network = runtime.load(graph)

    def encode(self, rgb: np.ndarray) -> np.ndarray:
        return self._network(self._batch([rgb]))[0][0]

    def _batch(self, crops: Sequence[np.ndarray]) -> np.ndarray:
        return np.array([resized(rgb, self._side, self._side) for rgb in crops], np.float32)

    def _sample_crops(self, pictures: Sequence[np.ndarray]) -> list[Inputs]:
        """Each picture alone, and the first one's halves together."""
        batches = [*([rgb] for rgb in pictures), np.array_split(pictures[0], 2, axis=1)]
        return [(self._batch(crops),) for crops in batches]


class TextEncoder:
    """Embeds noun phrases. The network is loaded only when a phrase is in no cache."""

    def __init__(self, runtime: Runtime, name: str) -> None:
        self._runtime = runtime
        self._model = fetch_model(name, "image_text_encoder")
        self.identity = self._model.identity
        self.encode = lru_cache(maxsize=4096)(self._encode_one)
        self.shipped_labels = LabelFile(SHIPPED_LABELS, self._model.digest, PROMPT)

    def encode_labels(self, labels: Sequence[str]) -> np.ndarray:
        return embed_labels(labels, self.shipped_labels, self._runtime.cache_dir, self._run)

    def _encode_one(self, phrase: str) -> np.ndarray:
        return self._run([phrase])[0]

    def _run(self, phrases: Sequence[str]) -> np.ndarray:
        return self._network(self._tokens(phrases))[0]

    def _tokens(self, phrases: Sequence[str]) -> np.ndarray:
        rows = self._tokenizer.encode_batch([PROMPT.format(phrase) for phrase in phrases])
        return np.array([row.ids for row in rows], np.int32)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self._model.folder / "tokenizer.json"))
        pad = self._model.read_json("tokenizer_config.json")["pad_token"]
        tokenizer.enable_padding(length=TOKENS, pad_token=pad, pad_id=tokenizer.token_to_id(pad))
        tokenizer.enable_truncation(TOKENS)
        return tokenizer

    @cached_property
    def _network(self) -> Network:
        graph = Graph(
            self._model,
            siglip_text,
            {"tokens": ((-1, TOKENS), "int32")},
            ("embedding",),
            free_sizes={0: (1, LABELS_PER_BATCH)},
            samples=lambda _: [(self._tokens(["object"]),), (self._tokens(SAMPLE_PHRASES),)],
            int8="blockwise",
        )
        return self._runtime.load(graph)
