"""The adapter that the language model talks through, on PyTorch."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from torch.nn.functional import linear

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.backbone import Backbone


class Voice(nn.Module):
    """A second LoRA, for the layers above the pointer's.

    While it speaks, the first is taken out again, merged or not: that one has learned to mark
    words, at the cost of its English. So talking and pointing do not touch each other.
    """

    def __init__(self, config: TokenConfig, backbone: Backbone) -> None:
        super().__init__()
        upper = set(backbone.layers[config.pointer_layer :].modules())
        adapted = [part for part in backbone.modules() if isinstance(part, LoraLayer)]
        adapted.sort(key=lambda part: part not in upper)
        own, rank = [part for part in adapted if part in upper], config.talk_rank
        self.down = nn.ParameterList(
            torch.randn(rank, part.in_features) / part.in_features**0.5 for part in own
        )
        self.up = nn.ParameterList(torch.zeros(part.out_features, rank) for part in own)
        self._parts = backbone, adapted  # in a tuple, or their weights would count as ours

    @contextmanager
    def speaking(self) -> Iterator[Backbone]:
        backbone, adapted = self._parts
        with ExitStack() as undo:
            for index, part in enumerate(adapted):
                ((name, scale),) = part.scaling.items()
                down, up = (
                    m[name].weight.detach().to(self.up[0]) for m in (part.lora_A, part.lora_B)
                )
                up = -scale * up
                if index < len(self.up):
                    down = torch.cat([down, self.down[index]])
                    up = torch.cat([up, self.up[index]], dim=1)
                hook = partial(_adapt, down, up)
                undo.enter_context(part.get_base_layer().register_forward_hook(hook))
            yield backbone


def _adapt(down: Tensor, up: Tensor, _layer: nn.Module, inputs: Any, output: Tensor) -> Tensor:
    return output + linear(linear(inputs[0].to(down), down), up).to(output)
