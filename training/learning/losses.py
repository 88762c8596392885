"""What the tagger and the pointer are marked on. Names in `Metrics` end in `loss` or `right`."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.reading import RELATIONS, ROLES
from training.data.corpus.corpus import Example
from training.learning.model.model import Question
from training.learning.model.pointer import Pointed
from training.learning.model.tagger import Tags

Metrics = dict[str, Tensor]
IGNORED = -100  # cross_entropy's own
SMOOTHING = 0.02  # real sentences are less plain than these, so the tagger must be able to doubt


def tagging_metrics(
    tags: Tags, questions: Sequence[Question], examples: Sequence[Example]
) -> Metrics:
    roles = np.zeros((len(examples), len(ROLES)), int)
    relations = np.full(tags.relations.shape[:2], IGNORED)
    flags = np.array([[*e.reading.traits, e.reading.many, e.reading.need] for e in examples])
    for index, (question, example) in enumerate(zip(questions, examples, strict=True)):
        reading, seg = example.reading, len(question.ends) - 1
        roles[index] = [reading.roles.get(role, seg) for role in ROLES]
        relations[index, : len(question.sentence.words)] = len(RELATIONS)
        relations[index, list(reading.landmarks)] = reading.relations.argmax(axis=1)
    role, relation, flag = (
        torch.as_tensor(a, device=tags.seg.device) for a in (roles, relations, flags)
    )
    loss = (
        cross_entropy(tags.roles, role, reduction="sum")
        + cross_entropy(
            tags.relations.mT, relation, reduction="sum", label_smoothing=SMOOTHING / 10
        )
        + binary_cross_entropy_with_logits(tags.flags, flag.float(), reduction="sum")
    )
    right = (
        (tags.roles.argmax(dim=1) == role).all(dim=1)
        & ((tags.relations.argmax(dim=2) == relation) | (relation == IGNORED)).all(dim=1)
        & ((tags.flags > 0) == flag).all(dim=1)
    )
    return {"tag loss": loss / len(examples), "tags right": right.float().mean()}


def pointing_metrics(
    pointed: Pointed, prompt_objects: PromptObjects, examples: Sequence[Example]
) -> Metrics:
    ids, meanings = [entry.id for entry in prompt_objects.entries], [e.meaning for e in examples]
    meant, room, known, many, roomed = (
        torch.as_tensor(np.array(rows)).to(pointed.rank)
        for rows in (
            [np.isin(ids, meaning.answers or []) for meaning in meanings],
            [np.isin(prompt_objects.rooms, [meaning.room]) for meaning in meanings],
            [meaning.answers is not None for meaning in meanings],
            [meaning.many for meaning in meanings],
            [bool(meaning.room) for meaning in meanings],
        )
    )
    there = meant.amax(dim=1)
    ranking = -(pointed.rank.log_softmax(dim=1) * meant).sum(dim=1) / meant.sum(dim=1).clamp(min=1)
    one = ranking + _surprise(pointed.present, there)
    every = _surprise(pointed.truth, meant).sum(dim=1) / 2
    rooms = binary_cross_entropy_with_logits(pointed.rooms, room, reduction="none").mean(dim=1)
    loss = known * torch.lerp(one, every, many) + roomed * rooms
    best = meant.gather(1, pointed.rank.argmax(dim=1, keepdim=True))[:, 0]
    single = torch.where(pointed.present.exp() > 0.5, best, 1 - there)
    right = torch.lerp(single, ((pointed.truth.exp() > 0.5) == meant).all(dim=1).float(), many)
    return {
        "point loss": loss.mean(),
        "objects right": (right * known).sum() / known.sum().clamp(min=1),
    }


def writing_metrics(logits: Tensor, replies: Sequence[Sequence[int]]) -> Metrics:
    """`logits` has a row for each token of each reply."""
    wanted = torch.tensor([token for reply in replies for token in reply], device=logits.device)
    hits = (logits.argmax(dim=1) == wanted).split([len(reply) for reply in replies])
    return {
        "write loss": cross_entropy(logits, wanted, reduction="sum") / len(replies),
        "replies right": torch.stack([own.all() for own in hits]).float().mean(),
    }


def _surprise(log_chance: Tensor, truth: Tensor) -> Tensor:
    return -torch.lerp(torch.log(-torch.expm1(log_chance.clamp(max=-1e-6))), log_chance, truth)
