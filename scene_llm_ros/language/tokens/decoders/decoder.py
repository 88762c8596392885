"""What the token model needs of a language model."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from tokenizers import Tokenizer

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.hub import Model

REMEMBERED_TEXTS = 16_384
SPREAD_ROWS = 2000  # of the embeddings, over which their spread is taken


class Pieces:
    """Text to tokens, and back."""

    def __init__(self, base: Model) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(base.folder / "tokenizer.json"))
            stop = base.read_json("config.json")["eos_token_id"]
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelError(f"Cannot load {base.name}: {one_line(error)}.") from error
        self.stop: int = stop[0] if isinstance(stop, list) else stop
        self._remembered = lru_cache(REMEMBERED_TEXTS)(self._encode)

    def __call__(self, text: str) -> list[int]:
        return self._remembered(text)

    def text(self, pieces: list[int]) -> str:
        return self._tokenizer.decode(pieces)

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids or [self.stop]


class Prediction(NamedTuple):
    state: np.ndarray
    """The last token's, after the last layer."""
    logits: np.ndarray


class Context(Protocol):
    """The tokens that have been read so far, as a cache of keys and values."""

    def feed(self, embeddings: np.ndarray) -> np.ndarray:
        """Returns their states at the pointer's layer."""

    def predict(self) -> Prediction:
        """Of the token that comes next."""

    def copy(self) -> "Context": ...


class Decoder(Protocol):
    pieces: Pieces
    words: int
    """The size of the vocabulary."""
    spread: float
    """Of its embeddings."""

    def embed(self, pieces: Sequence[int]) -> np.ndarray: ...

    def start(self, speaking: bool = False) -> Context:
        """With the LoRA that points or, if `speaking`, with the one that talks."""
