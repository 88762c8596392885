"""A SmolVLM model: reading a picture and a question, and weighing or writing a reply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.special import log_softmax, logsumexp
from tokenizers import Tokenizer

from scene_llm_ros.language.vision.smolvlm_tower import smolvlm_tower
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.llama import EMBEDDINGS, LlamaLayers, llama_config, llama_weights
from scene_llm_ros.runtime.loader import Runtime

START = "<|im_start|>User:"
BEFORE_PICTURE = "<fake_token_around_image><global-img>"
AFTER_PICTURE = "<fake_token_around_image>"
END = "<end_of_utterance>"
WIDE = 1024  # a wider model's layers are split up, since an ONNX file holds 2 GB
LAYERS_IN_A_FILE = 6


@dataclass(frozen=True)
class Context:
    """What has been read so far."""

    caches: tuple[list[np.ndarray], ...]
    log_chances: np.ndarray
    """Of the next token."""


class SmolVlm:
    def __init__(self, runtime: Runtime, name: str) -> None:
        model = fetch_model(name, "vision_model")
        self.tower = cache(partial(smolvlm_tower, runtime, model))
        """Takes whether it is to see in detail."""
        config = llama_config(model)
        count = config["num_hidden_layers"]
        step = LAYERS_IN_A_FILE if config["hidden_size"] > WIDE else count
        spans = (range(first, min(first + step, count)) for first in range(0, count, step))
        self._parts = [LlamaLayers(runtime, model, span) for span in spans]
        self._table = llama_weights(model).as_stored(EMBEDDINGS)
        self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        marks = map(self.pieces, (START, BEFORE_PICTURE, AFTER_PICTURE, END))
        self._start, self._before, self._after, self._end = marks
        self._tokenizer.encode_special_tokens = True  # from here on, such text is only text

    def pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def embed(self, pieces: Sequence[int]) -> np.ndarray:
        return self._table[list(pieces)].astype(np.float32)

    def show(self, name: str, tokens: np.ndarray) -> Context:
        """Read a picture, under that name."""
        empty = Context(tuple(part.empty_cache for part in self._parts), np.zeros(0))
        before = [*self._start, *self.pieces(name), *self._before]
        return self.read(empty, np.vstack([self.embed(before), tokens, self.embed(self._after)]))

    def ask(self, shown: Context, question: str) -> Context:
        pieces = [*self.pieces(question), *self._end, *self.pieces("\nAssistant:")]
        return self.read(shown, self.embed(pieces))

    def read(self, context: Context, states: np.ndarray) -> Context:
        caches = []
        for part, known in zip(self._parts, context.caches, strict=True):
            states, *rest = part.run(states, known)
            caches.append(rest[: len(known)])
        return Context(tuple(caches), log_softmax(rest[-1][0]))

    def log_odds(self, asked: Context) -> float:
        """Of a yes against a no."""
        yes, no = (
            logsumexp(
                [asked.log_chances[self.pieces(f" {own}")[0]] for own in (word, word.title())]
            )
            for word in ("yes", "no")
        )
        return float(yes - no)

    def write(self, context: Context, most: int) -> tuple[str, list[float]]:
        """The likeliest token each time, to the end of a line. Gives each one's chance too."""
        pieces, chances = list[int](), list[float]()
        while len(pieces) < most and (best := int(context.log_chances.argmax())) not in self._end:
            pieces.append(best)
            chances.append(float(np.exp(context.log_chances[best])))
            context = self.read(context, self.embed([best]))
        return self._tokenizer.decode(pieces).strip(), chances
