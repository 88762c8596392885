"""Chat-Scene as it is published: features alone go in, and an ID is scored like any word."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn
from transformers import DynamicCache

from scene_llm_ros.language.lexer import ID_WORD, words_of
from scene_llm_ros.language.tokens.backbone import Backbone
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.projectors import Features, Projectors
from scene_llm_ros.memory.objects import MAX_ID, id_token
from scene_llm_ros.runtime.hub import Model

OPENING = "The objects of an indoor scene, each after its ID:"
ASKING, ANSWERING = "\nUSER:", "\nASSISTANT:"
MAX_TOKENS = 64


class PlainModel(nn.Module):
    """Its tokens are the vocabulary's, and then one for each identifier."""

    def __init__(self, config: TokenConfig, base: Model, dtype: torch.dtype) -> None:
        super().__init__()
        self.config = config
        self.backbone = Backbone(replace(config, pointer_layer=1), base, dtype)  # it has no pointer
        table = self.backbone.table
        self.projectors = Projectors(config, table.shape[1], float(table[:2000].float().std()))

    def prefix(self, features: Features, slots: Tensor) -> Tensor:
        objects = self.projectors(slots, 0.0, features).flatten(0, 1)
        return torch.cat([self.embed(self.backbone.pieces(OPENING)), objects])

    def tokens(self, text: str, slot_of: dict[int, int]) -> list[int]:
        """Brackets and capitals are gone, so nothing that a user types can be a special token."""
        tokens: list[int] = []
        for word in words_of(text.encode(errors="ignore").decode()):
            if (match := ID_WORD.fullmatch(word)) and int(match[1]) in slot_of:
                tokens.append(len(self.backbone.table) + slot_of[int(match[1])])
            else:
                tokens += self.backbone.pieces(f" {word}" if word[0].isalnum() else word)
        return tokens

    def question(self, text: str, slot_of: dict[int, int]) -> list[int]:
        pieces = self.backbone.pieces
        return pieces(ASKING) + self.tokens(text, slot_of) + pieces(ANSWERING)

    def embed(self, tokens: Sequence[int]) -> Tensor:
        words, identifiers = len(self.backbone.table), self.projectors.identifiers
        slots = torch.tensor(tokens, device=identifiers.weight.device) - words
        plain = self.backbone.embed([min(token, words - 1) for token in tokens])
        return torch.where(slots[:, None] < 0, plain, identifiers(slots.clamp(min=0)))

    def logits(self, states: Tensor) -> Tensor:
        identifiers = states @ self.projectors.identifiers.weight.T
        return torch.cat([self.backbone.word_logits(states), identifiers], dim=-1)

    @torch.inference_mode()
    def say(self, features: Features, ids: Sequence[int], question: str) -> str:
        """`ids` are those of the features' objects. Any identifier may be written."""
        backbone, slot_of = self.backbone, {key: slot for slot, key in enumerate(ids)}
        slots = torch.arange(len(ids), device=backbone.table.device)
        fed = torch.cat(
            [self.prefix(features, slots), self.embed(self.question(question, slot_of))]
        )
        options: dict[str, Any] = backbone.cached(DynamicCache())
        text, pieces = "", list[int]()
        for _ in range(MAX_TOKENS):
            token = int(self.logits(backbone(fed, **options)[1][-1]).argmax())
            if token == backbone.stop:
                break
            if (slot := token - len(backbone.table)) < 0:
                pieces.append(token)
            else:
                key = ids[slot] if slot < len(ids) else MAX_ID + 1
                text, pieces = f"{text}{backbone.tokenizer.decode(pieces)} {id_token(key)}", []
            fed = self.embed([token])
        return (text + backbone.tokenizer.decode(pieces)).strip()
