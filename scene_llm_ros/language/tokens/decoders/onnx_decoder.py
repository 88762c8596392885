"""A small Llama model on ONNX Runtime. The layers above the pointer's run only to predict."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.decoder import SPREAD_ROWS, Pieces, Prediction
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.llama import EMBEDDINGS, LlamaLayers, linear_layers
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.weights import Weights, weights_of

LORA = "backbone.lm."
MAX_BYTES = 10**9  # of its files. In FP32, a larger model's upper layers would not fit an ONNX file

Adapter = dict[str, tuple[np.ndarray, np.ndarray]]
"""For each linear layer by name, the two matrices that its input goes through."""


def suits_onnx(base: Model, config: TokenConfig, trained: Weights) -> bool:
    shape = base.read_json("config.json")
    rope = shape.get("rope_scaling") or shape.get("rope_parameters") or {"rope_type": "default"}
    if shape.get("model_type") != "llama" or rope.get("rope_type") != "default":
        return False
    layers = shape["num_hidden_layers"]
    known = tuple(f"{LORA}{name}.lora_" for name in linear_layers(range(layers)))
    return (
        config.pointer_layer < layers
        and all(name.startswith(known) for name in trained.readers if name.startswith(LORA))
        and sum(path.stat().st_size for path in base.weight_paths) < MAX_BYTES
    )


class _Half(NamedTuple):
    """The layers up to the pointer's, or those above, as a context has them."""

    graph: LlamaLayers
    cache: list[np.ndarray]
    adapter: list[np.ndarray]

    def fed(self, states: np.ndarray) -> tuple["_Half", list[np.ndarray]]:
        states, *rest = self.graph.run(states, self.cache, self.adapter)
        count = len(self.cache)
        return self._replace(cache=rest[:count]), [states, *rest[count:]]


class OnnxContext:
    def __init__(self, lower: _Half, upper: _Half) -> None:
        self._lower, self._upper = lower, upper
        self._waiting: tuple[np.ndarray, ...] = ()
        self._prediction = Prediction(np.zeros(0), np.zeros(0))

    def feed(self, embeddings: np.ndarray) -> np.ndarray:
        self._lower, (states,) = self._lower.fed(embeddings.astype(np.float32))
        self._waiting += (states,)
        return states

    def predict(self) -> Prediction:
        if self._waiting:
            self._upper, (state, logits) = self._upper.fed(np.vstack(self._waiting))
            self._prediction, self._waiting = Prediction(state[0], logits[0]), ()
        return self._prediction

    def copy(self) -> "OnnxContext":
        return copy(self)


class OnnxDecoder:
    def __init__(
        self, runtime: Runtime, base: Model, config: TokenConfig, trained: Weights
    ) -> None:
        self.pieces, count = Pieces(base), base.read_json("config.json")["num_hidden_layers"]
        halves = range(config.pointer_layer), range(config.pointer_layer, count)
        self._pointing = _pointing_adapter(trained, config, range(count))
        self._speaking = _speaking_adapter(trained, self._pointing, halves[1])
        self._halves = [
            LlamaLayers(runtime, base, own, _adapted(own, self._pointing)) for own in halves
        ]
        self._table = weights_of(base).as_stored(EMBEDDINGS)
        self.words = len(self._table)
        self.spread = float(self._table[:SPREAD_ROWS].astype(np.float32).std(ddof=1))

    def embed(self, pieces: Sequence[int]) -> np.ndarray:
        return self._table[list(pieces)].astype(np.float32)

    def start(self, speaking: bool = False) -> OnnxContext:
        adapter = self._speaking if speaking else self._pointing
        return OnnxContext(*(_start(layers, adapter) for layers in self._halves))


def _adapted(layers: range, adapter: Adapter) -> tuple[str, ...]:
    return tuple(name for name in linear_layers(layers) if name in adapter)


def _start(layers: LlamaLayers, adapter: Adapter) -> _Half:
    matrices = [own for name in layers.adapted for own in adapter[name]]
    return _Half(layers, layers.empty_cache, matrices)


def _pointing_adapter(trained: Weights, config: TokenConfig, layers: range) -> Adapter:
    gain, adapter = config.lora_alpha / config.lora_rank, {}
    for name in linear_layers(layers):
        if LORA + name in trained:
            down, up = (trained[f"{LORA}{name}.lora_{own}.default.weight"].T for own in "AB")
            adapter[name] = down.copy(), gain * up.copy()
    return adapter


def _speaking_adapter(trained: Weights, pointing: Adapter, upper: range) -> Adapter:
    """It has the same layers, but adds nothing up to the pointer's."""
    adapter = {name: (down[:, :1].copy(), 0 * up[:1]) for name, (down, up) in pointing.items()}
    names = filter(pointing.__contains__, linear_layers(upper)) if "voice" in trained else ()
    for number, name in enumerate(names):
        down, up = (trained[f"voice.{way}.{number}"].T.copy() for way in ("down", "up"))
        adapter[name] = down, up
    return adapter
