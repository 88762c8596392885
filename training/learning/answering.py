"""The `answer` skill: Chat-Scene's one stage, with a loss on the answer's tokens alone."""

import torch
from torch import nn

from scene_llm_ros.language.text.sentences import in_series
from scene_llm_ros.language.tokens.projectors import seen_features
from scene_llm_ros.language.tokens.prompt import plain_question, plain_tokens
from scene_llm_ros.memory.objects import id_token
from training.data.corpus.corpus import Lesson
from training.data.corpus.meaning import Meaning
from training.learning.grounding import in_prompt
from training.learning.losses import Metrics, writing_metrics
from training.learning.model.plain import PlainModel
from training.learning.model.weights import own_weights
from training.learning.packing import run_packed


def reply_to(meaning: Meaning) -> str:
    """In the paper's forms."""
    ids = [id_token(key) for key in meaning.answers or []]
    if meaning.short:
        return meaning.short
    if meaning.many or not ids:
        return f"Yes. {in_series(ids)}." if ids else "No."
    return f"{ids[0]}."


class AnswerLearner(nn.Module):
    def __init__(self, model: PlainModel) -> None:
        super().__init__()
        self.model = model
        for weight in own_weights(model).values():
            weight.requires_grad_(True)

    def forward(self, lesson: Lesson) -> Metrics:
        model, backbone = self.model, self.model.backbone
        entries = in_prompt(lesson, model.config.max_objects)
        slots = torch.randperm(model.config.max_objects)[: len(entries)]
        tokens = (len(backbone.table) + slots).tolist()
        token_of = dict(zip((entry.id for entry in entries), tokens, strict=True))
        features = seen_features(entries, [lesson.sighting.feature_3d.get(e.id) for e in entries])
        parts, replies = [model.prefix(features, slots.to(backbone.table.device))], []
        for example in lesson.examples:
            reply = plain_tokens(reply_to(example.meaning), token_of, backbone.pieces)
            asked = plain_question(example.text, token_of, backbone.pieces)
            parts.append(model.embed(asked + reply))
            replies.append([*reply, backbone.pieces.stop])
        _, last = run_packed(backbone, parts, whole=True)
        states = [own[-len(reply) :] for own, reply in zip(last[1:], replies, strict=True)]
        return writing_metrics(model.logits(torch.cat(states)), replies)
