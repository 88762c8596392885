"""The token model: the pieces that training and answering both put together.

A sequence is the scene's prefix, a question's words, [LOC] [SEG], the pointer's findings in words,
and the reply.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from scene_llm_ros.language.tokens.backbone import Backbone
from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.evidence import Evidence
from scene_llm_ros.language.tokens.pointer import Pointed, Pointer, Said
from scene_llm_ros.language.tokens.projectors import Features, Projectors
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.tagger import MARKERS, Tagger, Tags, word_cues
from scene_llm_ros.language.tokens.voice import Voice
from scene_llm_ros.runtime.hub import Model

OPENING, CLOSING = "Objects:", "\nQuestion:"
LONGEST_LABEL, LONGEST_WORD = 8, 6  # pieces; the rest adds only time


class Prefix(NamedTuple):
    embeddings: Tensor
    ends: Tensor
    """The position of each object's last token."""


class Question(NamedTuple):
    sentence: Sentence
    embeddings: Tensor
    ends: list[int]
    """The position of each word's last piece, and of each marker."""
    words: Tensor
    """The mean embedding of each of those."""


class TokenModel(nn.Module):
    def __init__(self, config: TokenConfig, base: Model, dtype: torch.dtype) -> None:
        super().__init__()
        self.config = config
        self.backbone = Backbone(config, base, dtype)
        table = self.backbone.table
        width, scale = table.shape[1], float(table[:2000].float().std())
        self.scale = scale
        self.projectors = Projectors(config, width, scale)
        self.markers = nn.Parameter(table.float().mean(0) + scale / 2 * torch.randn(MARKERS, width))
        self.tagger = Tagger(width, config.tagger_width, config.key_width)
        self.key = nn.Sequential(nn.LayerNorm(2 * width), nn.Linear(2 * width, config.key_width))
        self.pointer = Pointer()
        self.writer = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, config.key_width + 1))
        talks = config.talk_rank and config.pointer_layer < len(self.backbone.layers)
        self.voice = Voice(config, self.backbone) if talks else None

    def prefix(self, cast: Cast, features: Features, slots: Tensor) -> Prefix:
        """`slots` gives each object its identifier."""
        pieces, embed = self.backbone.pieces, self.backbone.embed
        names = (f" {entry.name or entry.label}".lower() for entry in cast.entries)
        labels = torch.stack([embed(pieces(name)[:LONGEST_LABEL]).mean(0) for name in names])
        tokens = self.projectors(slots, labels, features)
        opening, closing = embed(pieces(OPENING)), embed(pieces(CLOSING))
        ends = len(opening) - 1 + tokens.shape[1] * torch.arange(1, len(tokens) + 1)
        return Prefix(torch.cat([opening, tokens.flatten(0, 1), closing]), ends)

    def keys(self, prefix: Prefix, states: Tensor) -> Tensor:
        """One for each object, from its token as it went in and as the model has read it."""
        parts = (prefix.embeddings[prefix.ends], states[prefix.ends])
        return self.key(torch.cat([nn.functional.normalize(part, dim=-1) for part in parts], dim=1))

    def question(self, sentence: Sentence, cast: Cast, slots: Tensor) -> Question:
        """An ID becomes its object's identifier token."""
        backbone, parts = self.backbone, []
        for index, word in enumerate(sentence.words):
            if (slot := cast.slot_of.get(sentence.ids.get(index, -1))) is not None:
                parts.append(self.projectors.identifiers(slots[slot : slot + 1]))
            else:
                text = f" {word}" if word[0].isalnum() else word
                parts.append(backbone.embed(backbone.pieces(text)[:LONGEST_WORD]))
        parts += self.markers.split(1)
        ends = (np.cumsum([len(part) for part in parts]) - 1).tolist()
        return Question(sentence, torch.cat(parts), ends, torch.stack([p.mean(0) for p in parts]))

    def tag(self, questions: Sequence[Question], states: Sequence[Tensor]) -> Tags:
        """`states` are each question's own, at the pointer's layer."""
        at_ends = [own[question.ends] for question, own in zip(questions, states, strict=True)]
        cues = [torch.as_tensor(word_cues(q.sentence)).to(states[0]) for q in questions]
        inputs = (at_ends, [question.words for question in questions], cues)
        lengths = torch.tensor([len(question.ends) for question in questions])
        return self.tagger(*(pad_sequence(rows, batch_first=True) for rows in inputs), lengths)

    def point(
        self,
        cast: Cast,
        evidence: Sequence[Evidence],
        tags: Tags,
        keys: Tensor,
        said: Said | None = None,
    ) -> Pointed:
        """A room's key is the mean of its objects'."""
        within = torch.as_tensor(cast.room_of == np.arange(len(cast.rooms))[:, None]).to(keys)
        rooms = within @ keys / within.sum(dim=1, keepdim=True)
        scale = 1 / self.config.key_width
        return self.pointer(
            evidence, cast.room_of, scale * tags.seg @ keys.T, scale * tags.loc @ rooms.T, said
        )

    def next_logits(self, states: Tensor, keys: Tensor, due: Tensor) -> Tensor:
        """Over the vocabulary and then the scene's objects, so no other ID can be written.

        `due`, (tokens, N), marks the next of the found objects that the reply has not named.
        """
        query, eagerness = self.writer(states).split([self.config.key_width, 1], dim=-1)
        words = self.backbone.word_logits(states)
        level = words.detach().logsumexp(dim=-1, keepdim=True)
        objects = query @ keys.T / self.config.key_width + (20 + 4 * eagerness) * due - 20
        return torch.cat([words, level + objects], dim=-1)
