"""One lesson through the model, marked for one skill."""

import torch
from torch import Tensor, nn

from scene_llm_ros.language.meanings import Meanings
from scene_llm_ros.language.tables import Tables
from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.evidence import gather
from scene_llm_ros.language.tokens.findings import MAX_WRITTEN, findings_text
from scene_llm_ros.language.tokens.projectors import features_of
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.vocabulary.things import Vocabulary
from training.corpus.corpus import Lesson
from training.corpus.meaning import Meaning
from training.learning.losses import Marks, pointing_marks, tagging_marks, writing_marks
from training.learning.packing import run_packed
from training.model.model import TokenModel
from training.model.weights import own_weights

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

    def forward(self, lesson: Lesson) -> Marks:
        model, snapshot, examples = self.model, lesson.sighting.snapshot, lesson.examples
        tables = Tables(snapshot, self._vocabulary, self._meanings)
        cast = Cast(tables, tables.layout.objects, lambda _: None)
        sentences = [Sentence(example.text, tables.nouns) for example in examples]
        pairs = zip(sentences, examples, strict=True)
        evidence = (gather(cast, words, e.reading, snapshot.viewpoint) for words, e in pairs)
        if self._skill == "weigh":
            return pointing_marks(model.pointer(list(evidence), cast.room_of), cast, examples)

        # Identifiers are dealt afresh, so that none comes to mean a kind of object.
        slots = torch.randperm(model.config.max_objects)[: len(cast.rows)].to(model.markers.device)
        features = features_of(cast, [lesson.sighting.feature_3d.get(e.id) for e in cast.entries])
        prefix = model.prefix(cast, features, slots)
        questions = [model.question(sentence, cast, slots) for sentence in sentences]
        noise = WORD_NOISE * self.training * model.scale
        blurred = (q.embeddings + noise * torch.randn_like(q.embeddings) for q in questions)
        parts = [prefix.embeddings, *blurred]
        if self._skill == "point":
            states, _ = run_packed(model.backbone, parts, whole=False)
            tags = model.tag(questions, states[1:])
            pointed = model.point(cast, list(evidence), tags, model.keys(prefix, states[0]))
            return tagging_marks(tags, questions, examples) | pointing_marks(
                pointed, cast, examples
            )

        replies = [self._reply(example.meaning, cast, slots) for example in examples]
        parts[1:] = [torch.cat([a, b]) for a, (b, _) in zip(parts[1:], replies, strict=True)]
        states, last = run_packed(model.backbone, parts, whole=True)
        written, words = [own for _, own in replies], len(model.backbone.table)
        waiting = slots.new_tensor([slot for own in written for slot in due_slots(own, words)])
        due = waiting[:, None] == torch.arange(len(slots)).to(slots)
        writing = torch.cat([s[-len(own) :] for s, own in zip(last[1:], written, strict=True)])
        return writing_marks(
            model.next_logits(writing, model.keys(prefix, states[0]), due), written
        )

    def _reply(self, meaning: Meaning, cast: Cast, slots: Tensor) -> tuple[Tensor, list[int]]:
        """The embeddings of the findings and the reply, and the tokens that should be written."""
        backbone, found = self.model.backbone, meaning.answers or []
        found = found if meaning.many else found[:1]
        findings = findings_text(0)
        if found:
            findings = findings_text(len(found), meaning.color, meaning.side, meaning.found_in)
        words = backbone.pieces(f" {meaning.short}") if meaning.short else []
        named = [cast.slot_of[key] for key in found[:MAX_WRITTEN]]
        embeddings = [
            backbone.embed(backbone.pieces(findings) + words),
            self.model.projectors.identifiers(slots[named]),
        ]
        tokens = [*words, *(len(backbone.table) + slot for slot in named), backbone.pieces.stop]
        return torch.cat(embeddings), tokens
