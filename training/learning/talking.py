"""The `talk` skill: the voice alone learns to write from notes."""

from collections.abc import Sequence

import torch
from torch import nn

from scene_llm_ros.errors import InputError
from scene_llm_ros.language.tokens.voice import OPENING, Handles
from training.data.corpus.talking import Passage
from training.learning.losses import Metrics, writing_metrics
from training.learning.model.model import TokenModel
from training.learning.packing import run_packed


class TalkLearner(nn.Module):
    def __init__(self, model: TokenModel) -> None:
        super().__init__()
        if model.voice is None:
            raise InputError(
                "A talk stage needs a model.talk_rank, and a layer above the pointer's."
            )
        self.voice = model.voice
        model.requires_grad_(False)
        self.voice.requires_grad_(True)

    def forward(self, passages: Sequence[Passage]) -> Metrics:
        with self.voice.speaking() as backbone:
            parts, replies = [backbone.pieces(OPENING)], []
            for passage in passages:
                handles = Handles(notes := str(passage.notes))
                reply = backbone.pieces(handles.lettered(passage.text))
                parts.append(backbone.pieces(handles.lettered(notes)) + reply)
                replies.append([*reply, backbone.pieces.stop])
            _, last = run_packed(backbone, [backbone.embed(part) for part in parts], whole=True)
        states = [own[-len(reply) :] for own, reply in zip(last[1:], replies, strict=True)]
        return writing_metrics(backbone.word_logits(torch.cat(states)), replies)
