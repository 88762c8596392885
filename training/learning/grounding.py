"""The `ground` skill: learning from the objects that a question means, with no marked words.

The language model is left as it is, so a step is quick and little can be forgotten.
"""

import math

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.tokens.evidence import gather
from scene_llm_ros.language.tokens.projectors import features_of
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.reading import TRAITS
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.tagger import reading_of
from scene_llm_ros.memory.objects import SceneObject
from training.data.corpus.corpus import Lesson
from training.learning.losses import Metrics, pointing_metrics
from training.learning.model.model import TokenModel
from training.learning.model.pointer import Pointed, Said
from training.learning.model.tagger import Tags
from training.learning.packing import run_packed


def in_prompt(lesson: Lesson, most: int) -> list[SceneObject]:
    """All the scene's objects or, if there are too many, the answers and what is nearest them."""
    snapshot = lesson.sighting.snapshot
    if len(entries := list(snapshot.present)) <= most:
        return entries
    keys = {key for example in lesson.examples for key in example.meaning.answers or []}
    centers = [e.box.center for e in entries if e.id in keys] or [entries[0].box.center]
    return sorted(entries, key=lambda e: min(math.dist(e.box.center, c) for c in centers))[:most]


class GroundLearner(nn.Module):
    def __init__(self, model: TokenModel, indexer: Indexer) -> None:
        super().__init__()
        self.model, self._indexer = model, indexer
        model.requires_grad_(False)
        for part in (model.pointer, model.tagger, model.key, model.projectors.project):
            part.requires_grad_(True)

    def forward(self, lesson: Lesson) -> Metrics:
        (prompt_objects, pointed, tags), examples = self.point(lesson), lesson.examples
        many = tags.flags.new_tensor([example.meaning.many for example in examples])
        told = tags.flags.new_tensor([bool(example.meaning.answers) for example in examples])
        many_loss = binary_cross_entropy_with_logits(tags.flags[:, len(TRAITS)], many, told)
        return pointing_metrics(pointed, prompt_objects, examples) | {"many loss": many_loss}

    def point(self, lesson: Lesson) -> tuple[PromptObjects, Pointed, Tags]:
        model, snapshot, examples = self.model, lesson.sighting.snapshot, lesson.examples
        scene_index = self._indexer.index_of(snapshot)
        rows = [
            scene_index.layout.row_of[e.id] for e in in_prompt(lesson, model.config.max_objects)
        ]
        prompt_objects = PromptObjects(scene_index, np.sort(rows), self._indexer.embedder(snapshot))
        slots = torch.randperm(model.config.max_objects)[: len(rows)].to(model.markers.device)
        features = features_of(
            prompt_objects, [lesson.sighting.feature_3d.get(e.id) for e in prompt_objects.entries]
        )
        prefix = model.prefix(prompt_objects, features, slots)
        sentences = [Sentence(example.text, scene_index.nouns) for example in examples]
        questions = [model.question(sentence, prompt_objects, slots) for sentence in sentences]
        with torch.no_grad():
            parts = [prefix.embeddings, *(question.embeddings for question in questions)]
            states, _ = run_packed(model.backbone, parts, whole=False)
        tags = model.tag(questions, states[1:])
        readings = [reading_of(tags.of(index), own) for index, own in enumerate(sentences)]
        pairs = zip(sentences, readings, strict=True)
        evidence = [
            gather(prompt_objects, words, reading, snapshot.viewpoint) for words, reading in pairs
        ]
        # As chances and not as choices, so that the right answer can teach what a word meant.
        relations = tags.relations.softmax(dim=-1)[..., :-1]
        said = Said(
            tags.flags[:, : len(TRAITS)].sigmoid(),
            torch.cat([own[list(r.landmarks)] for own, r in zip(relations, readings, strict=True)]),
        )
        return (
            prompt_objects,
            model.point(prompt_objects, evidence, tags, model.keys(prefix, states[0]), said),
            tags,
        )
