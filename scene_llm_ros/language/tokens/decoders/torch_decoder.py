"""Any causal language model, on PyTorch: for a GPU, and for a model that is not a small Llama."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import copy, deepcopy

import numpy as np
import torch
from peft.tuners.lora import LoraLayer
from transformers import DynamicCache

from scene_llm_ros.errors import one_line
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.backbone import Backbone, fastest_dtype
from scene_llm_ros.language.tokens.decoders.decoder import Prediction
from scene_llm_ros.language.tokens.decoders.voice_adapter import Voice
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.weights import Weights


class TorchContext:
    def __init__(self, backbone: Backbone, adapted: Callable[[], AbstractContextManager]) -> None:
        self._backbone, self._adapted, self._cache = backbone, adapted, DynamicCache()
        self._last = torch.zeros(0)

    @torch.inference_mode()
    def feed(self, embeddings: np.ndarray) -> np.ndarray:
        backbone = self._backbone
        with self._adapted():
            given = torch.tensor(embeddings, device=backbone.table.device)
            states, last = backbone(given, **backbone.cached(self._cache))
        self._last = last[-1]
        return states.cpu().numpy()

    @torch.inference_mode()
    def predict(self) -> Prediction:
        with self._adapted():
            logits = self._backbone.word_logits(self._last)
        return Prediction(self._last.cpu().numpy(), logits.cpu().numpy())

    def copy(self) -> "TorchContext":
        twin = copy(self)
        twin._cache = deepcopy(self._cache)
        return twin


class TorchDecoder:
    def __init__(self, backbone: Backbone, voice: Voice | None = None) -> None:
        self._backbone, self._voice = backbone, voice
        self.pieces, self.words, self.spread = backbone.pieces, len(backbone.table), backbone.spread

    @torch.inference_mode()
    def embed(self, pieces: Sequence[int]) -> np.ndarray:
        return self._backbone.embed(list(pieces)).cpu().numpy()

    def start(self, speaking: bool = False) -> TorchContext:
        voice = self._voice if speaking else None
        return TorchContext(self._backbone, voice.speaking if voice else nullcontext)


def torch_decoder(
    runtime: Runtime, base: Model, config: TokenConfig, trained: Weights
) -> TorchDecoder:
    if on_cpu := runtime.backend == "cpu":
        torch.set_num_threads(runtime.threads)
    backbone = Backbone(config, base, fastest_dtype(on_cpu))
    voice = Voice(config, backbone) if "voice" in trained else None
    parts = torch.nn.ModuleDict({"backbone": backbone, "voice": voice})
    names = [n for n, _ in parts.named_parameters() if ".lora_" in n or n.startswith("voice.")]
    try:
        parts.load_state_dict({name: torch.tensor(trained[name]) for name in names}, strict=False)
    except RuntimeError as error:
        raise ValueError(one_line(error)) from error
    _merge_lora(backbone)
    parts.eval().to("cpu" if on_cpu else "cuda")
    return TorchDecoder(backbone, voice)


def _merge_lora(backbone: Backbone) -> None:
    """After this the adapter costs no time."""
    for parent in list(backbone.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, LoraLayer):
                layer.merge()
                setattr(parent, name, layer.get_base_layer())
