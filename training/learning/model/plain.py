"""The model with the plain read-out."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.backbone import Backbone
from scene_llm_ros.language.tokens.projectors import Features
from scene_llm_ros.language.tokens.prompt import PLAIN_OPENING
from scene_llm_ros.runtime.hub import Model
from training.learning.model.projectors import Projectors


class PlainModel(nn.Module):
    """Its tokens are the vocabulary's, and then one for each identifier."""

    def __init__(self, config: TokenConfig, base: Model, dtype: torch.dtype) -> None:
        super().__init__()
        self.config = config
        self.backbone = Backbone(replace(config, pointer_layer=1), base, dtype)  # it has no pointer
        self.projectors = Projectors(config, self.backbone.table.shape[1], self.backbone.spread)

    def prefix(self, features: Features, slots: Tensor) -> Tensor:
        objects = self.projectors(slots, 0.0, features).flatten(0, 1)
        return torch.cat([self.embed(self.backbone.pieces(PLAIN_OPENING)), objects])

    def embed(self, tokens: Sequence[int]) -> Tensor:
        words, identifiers = len(self.backbone.table), self.projectors.identifiers
        slots = torch.tensor(tokens, device=identifiers.weight.device) - words
        plain = self.backbone.embed([min(token, words - 1) for token in tokens])
        return torch.where(slots[:, None] < 0, plain, identifiers(slots.clamp(min=0)))

    def logits(self, states: Tensor) -> Tensor:
        identifiers = states @ self.projectors.identifiers.weight.T
        return torch.cat([self.backbone.word_logits(states), identifiers], dim=-1)
