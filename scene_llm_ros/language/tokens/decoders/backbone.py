"""The language model on PyTorch: its LoRA, and stopping it at the pointer's layer."""

from inspect import signature
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from transformers import AutoModelForCausalLM, DynamicCache
from transformers.utils import logging

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.decoder import SPREAD_ROWS, Pieces
from scene_llm_ros.runtime.hub import Model

BF16_FLAGS = {"avx512_bf16", "amx_bf16"}


def fastest_dtype(on_cpu: bool) -> torch.dtype:
    """bfloat16 halves the memory and the time, but is far slower where it has to be emulated."""
    if on_cpu:
        native = not BF16_FLAGS.isdisjoint(Path("/proc/cpuinfo").read_text().split())
    else:
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float32


class _Reached(Exception):
    """Leaves the layers above the pointer's unrun. No architecture has an argument for that."""


class Backbone(nn.Module):
    def __init__(self, config: TokenConfig, base: Model, dtype: torch.dtype) -> None:
        super().__init__()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self.lm = AutoModelForCausalLM.from_pretrained(
                base.folder, use_safetensors=True, dtype=dtype
            )
            lora = LoraConfig(
                r=config.lora_rank,
                lora_alpha=config.lora_alpha,
                target_modules=config.lora_targets,
            )
            inject_adapter_in_model(lora, self.lm)
        except Exception as error:  # transformers and peft share no base class
            raise ModelError(f"Cannot load {base.name}: {one_line(error)}.") from error
        for weight in self.lm.parameters():
            if weight.requires_grad:  # LoRA's small updates would be lost to rounding
                weight.data = weight.data.float()
        if config.pointer_layer > len(self.layers):
            raise ModelError(
                f"pointer_layer is {config.pointer_layer}, but {base.name} has {len(self.layers)}."
            )
        self._pointer_layer = config.pointer_layer
        self.pieces = Pieces(base)
        self.spread = float(self.table[:SPREAD_ROWS].float().std())

    def cached(self, cache: DynamicCache) -> dict[str, Any]:
        """The options that make `forward` go on from a cache. transformers 5 renames one."""
        renamed = "cache" in signature(self.lm.base_model.forward).parameters
        return {"cache" if renamed else "past_key_values": cache, "use_cache": True}

    @property
    def layers(self) -> nn.ModuleList:
        count = self.lm.config.num_hidden_layers
        lists = (part for part in self.lm.modules() if isinstance(part, nn.ModuleList))
        return next(part for part in lists if len(part) == count)

    @property
    def table(self) -> Tensor:
        """The input embeddings, (vocabulary, width)."""
        return self.lm.get_input_embeddings().weight

    def embed(self, pieces: list[int]) -> Tensor:
        return self.lm.get_input_embeddings()(
            torch.tensor(pieces, device=self.table.device)
        ).float()

    def forward(
        self, embeddings: Tensor, whole: bool = True, **options: Any
    ) -> tuple[Tensor, Tensor]:
        """The states at the pointer's layer, and at the last if `whole`, each (tokens, width)."""
        states: list[Tensor] = []

        def keep(_layer: nn.Module, _inputs: Any, output: Any) -> None:
            states.append(output[0] if isinstance(output, tuple) else output)
            if not whole:
                raise _Reached

        inputs = embeddings[None].to(self.table.dtype)
        with self.layers[self._pointer_layer - 1].register_forward_hook(keep):
            try:
                states.append(self.lm.base_model(inputs_embeds=inputs, **options)[0])
            except _Reached:
                states.append(states[0])
        return states[0][0].float(), states[1][0].float()

    def word_logits(self, states: Tensor) -> Tensor:
        return self.lm.get_output_embeddings()(states.to(self.table.dtype)).float()
