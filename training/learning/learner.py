"""One lesson through the model, marked for one skill."""

import torch
from torch import Tensor, nn

from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.tokens.evidence import gather
from scene_llm_ros.language.tokens.findings import MAX_WRITTEN, findings_text
from scene_llm_ros.language.tokens.projectors import features_of
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.vocabulary.things import Vocabulary
from training.data.corpus.corpus import Lesson
from training.data.corpus.meaning import Meaning
from training.learning.losses import Metrics, pointing_metrics, tagging_metrics, writing_metrics
from training.learning.model.model import TokenModel
from training.learning.model.weights import own_weights
from training.learning.packing import run_packed

WORD_NOISE = 0.25  # of the embeddings' spread, so that what is learnt of a word holds for its like


def due_slots(reply: list[int], words: int) -> list[int]:
    """At each token, the next slot to be named, or -1. Tokens from `words` up are IDs.

    An object is due from the start, as it is in decoding, so this does not say when to write it.
    """
    return [next((t - words for t in reply[at:] if t >= words), -1) for at in range(len(reply))]


class Learner(nn.Module):
    def __init__(
        self, model: TokenModel, skill: str, vocabulary: Vocabulary, meanings: Meanings
    ) -> None:
        """Freezes whatever the skill does not train."""
        super().__init__()
        self.model, self._skill = model, skill
        self._vocabulary, self._meanings = vocabulary, meanings
        upper = model.backbone.layers[model.config.pointer_layer :]
        writing = {*upper.parameters(), *model.writer.parameters()}
        for name, weight in own_weights(model).items():
            trained = {
                "weigh": name.startswith("pointer."),
                "point": weight not in writing and not name.startswith("voice."),
                "write": weight in writing,
            }
            weight.requires_grad_(trained[skill])

    def forward(self, lesson: Lesson) -> Metrics:
        model, snapshot, examples = self.model, lesson.sighting.snapshot, lesson.examples
        scene_index = SceneIndex(snapshot, self._vocabulary, self._meanings)
        prompt_objects = PromptObjects(scene_index, scene_index.layout.objects, lambda _: None)
        sentences = [Sentence(example.text, scene_index.nouns) for example in examples]
        pairs = zip(sentences, examples, strict=True)
        evidence = (
            gather(prompt_objects, words, e.reading, snapshot.viewpoint) for words, e in pairs
        )
        if self._skill == "weigh":
            return pointing_metrics(
                model.pointer(list(evidence), prompt_objects.room_of), prompt_objects, examples
            )

        # Identifiers are dealt afresh, so that none comes to mean a kind of object.
        slots = torch.randperm(model.config.max_objects)[: len(prompt_objects.rows)].to(
            model.markers.device
        )
        features = features_of(
            prompt_objects, [lesson.sighting.feature_3d.get(e.id) for e in prompt_objects.entries]
        )
        prefix = model.prefix(prompt_objects, features, slots)
        questions = [model.question(sentence, prompt_objects, slots) for sentence in sentences]
        noise = WORD_NOISE * self.training * model.scale
        blurred = (q.embeddings + noise * torch.randn_like(q.embeddings) for q in questions)
        parts = [prefix.embeddings, *blurred]
        if self._skill == "point":
            states, _ = run_packed(model.backbone, parts, whole=False)
            tags = model.tag(questions, states[1:])
            pointed = model.point(
                prompt_objects, list(evidence), tags, model.keys(prefix, states[0])
            )
            return tagging_metrics(tags, questions, examples) | pointing_metrics(
                pointed, prompt_objects, examples
            )

        replies = [self._reply(example.meaning, prompt_objects, slots) for example in examples]
        parts[1:] = [torch.cat([a, b]) for a, (b, _) in zip(parts[1:], replies, strict=True)]
        states, last = run_packed(model.backbone, parts, whole=True)
        written, words = [own for _, own in replies], len(model.backbone.table)
        waiting = slots.new_tensor([slot for own in written for slot in due_slots(own, words)])
        due = waiting[:, None] == torch.arange(len(slots)).to(slots)
        writing = torch.cat([s[-len(own) :] for s, own in zip(last[1:], written, strict=True)])
        return writing_metrics(
            model.next_logits(writing, model.keys(prefix, states[0]), due), written
        )

    def _reply(
        self, meaning: Meaning, prompt_objects: PromptObjects, slots: Tensor
    ) -> tuple[Tensor, list[int]]:
        """The embeddings of the findings and the reply, and the tokens that should be written."""
        backbone, found = self.model.backbone, meaning.answers or []
        found = found if meaning.many else found[:1]
        findings = findings_text(0)
        if found:
            findings = findings_text(len(found), meaning.color, meaning.side, meaning.found_in)
        words = backbone.pieces(f" {meaning.short}") if meaning.short else []
        named = [prompt_objects.slot_of[key] for key in found[:MAX_WRITTEN]]
        embeddings = [
            backbone.embed(backbone.pieces(findings) + words),
            self.model.projectors.identifiers(slots[named]),
        ]
        tokens = [*words, *(len(backbone.table) + slot for slot in named), backbone.pieces.stop]
        return torch.cat(embeddings), tokens
