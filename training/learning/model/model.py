"""The token model's parts, put together for batches of questions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.backbone import Backbone
from scene_llm_ros.language.tokens.decoders.voice_adapter import Voice
from scene_llm_ros.language.tokens.evidence import Evidence
from scene_llm_ros.language.tokens.projectors import Features
from scene_llm_ros.language.tokens.prompt import CLOSING, OPENING, label_pieces, word_pieces
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.tagger import MARKERS, word_cues
from scene_llm_ros.runtime.hub import Model
from training.learning.model.pointer import Pointed, Pointer, Said
from training.learning.model.projectors import Projectors
from training.learning.model.tagger import Tagger, Tags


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
        width, scale = table.shape[1], self.backbone.spread
        self.scale = scale
        self.projectors = Projectors(config, width, scale)
        self.markers = nn.Parameter(table.float().mean(0) + scale / 2 * torch.randn(MARKERS, width))
        self.tagger = Tagger(width, config.tagger_width, config.key_width)
        self.key = nn.Sequential(nn.LayerNorm(2 * width), nn.Linear(2 * width, config.key_width))
        self.pointer = Pointer()
        self.writer = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, config.key_width + 1))
        talks = config.talk_rank and config.pointer_layer < len(self.backbone.layers)
        self.voice = Voice(config, self.backbone) if talks else None

    def prefix(self, prompt_objects: PromptObjects, features: Features, slots: Tensor) -> Prefix:
        """`slots` gives each object its identifier."""
        pieces, embed = self.backbone.pieces, self.backbone.embed
        labels = torch.stack([embed(own).mean(0) for own in label_pieces(prompt_objects, pieces)])
        tokens = self.projectors(slots, labels, features)
        opening, closing = embed(pieces(OPENING)), embed(pieces(CLOSING))
        ends = len(opening) - 1 + tokens.shape[1] * torch.arange(1, len(tokens) + 1)
        return Prefix(torch.cat([opening, tokens.flatten(0, 1), closing]), ends)

    def keys(self, prefix: Prefix, states: Tensor) -> Tensor:
        """One for each object, from its token as it went in and as the model has read it."""
        parts = (prefix.embeddings[prefix.ends], states[prefix.ends])
        return self.key(torch.cat([nn.functional.normalize(part, dim=-1) for part in parts], dim=1))

    def question(
        self, sentence: Sentence, prompt_objects: PromptObjects, slots: Tensor
    ) -> Question:
        """An ID becomes its object's identifier token."""
        identifiers, embed = self.projectors.identifiers, self.backbone.embed
        words = word_pieces(sentence, prompt_objects, self.backbone.pieces)
        parts = [identifiers(slots[[own]]) if isinstance(own, int) else embed(own) for own in words]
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
        prompt_objects: PromptObjects,
        evidence: Sequence[Evidence],
        tags: Tags,
        keys: Tensor,
        said: Said | None = None,
    ) -> Pointed:
        """A room's key is the mean of its objects'."""
        within = torch.as_tensor(
            prompt_objects.room_of == np.arange(len(prompt_objects.rooms))[:, None]
        ).to(keys)
        rooms = within @ keys / within.sum(dim=1, keepdim=True)
        scale = 1 / self.config.key_width
        return self.pointer(
            evidence,
            prompt_objects.room_of,
            scale * tags.seg @ keys.T,
            scale * tags.loc @ rooms.T,
            said,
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
