"""The `tokens` reasoner. Its model is loaded by the first question that needs it."""

from collections.abc import Container
from dataclasses import replace
from functools import cached_property

import numpy as np

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.language.tokens.checkpoint import (
    check_identities,
    checkpoint_folder,
    read_config,
)
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.engine import Engine
from scene_llm_ros.language.tokens.findings import NOTHING
from scene_llm_ros.language.tokens.narrowing import narrowed
from scene_llm_ros.language.tokens.outcome import Pointing
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.replies import answer_of, plain_answer
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import ModelSettings, ReasonerSettings

MAX_WORDS = 200


class NeedsWholeScene(Exception):
    """The prompt cannot hold what the question is about, or the pointer cannot measure it."""


class TokenReasoner:
    def __init__(self, indexer: Indexer, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._indexer, self._settings, self._models = indexer, settings, models
        self._folder = checkpoint_folder(settings.checkpoint)
        self._prompt_objects: PromptObjects | None = None

    @cached_property
    def _config(self) -> TokenConfig:
        return read_config(self._folder)

    @cached_property
    def engine(self) -> Engine:
        return Engine(self._folder, self._config, self._settings, self._models)

    def warm_up(self) -> None:
        _ = self.engine.point_encoder

    def holds(self, snapshot: Snapshot) -> bool:
        """Whether the model can point in the whole scene."""
        config = self._config
        return config.readout == "pointer" and 0 < len(snapshot.present) <= config.max_objects

    def say(self, notes: str) -> str | None:
        """None if the checkpoint has not learned to talk."""
        talks = self._config.readout == "pointer" and self._config.talk_rank
        return self.engine.say(notes) if talks else None

    def found(self, snapshot: Snapshot, request: Request) -> list[int]:
        """The IDs that the model points at, best first. It is quicker than an answer."""
        sentence = _sentence(snapshot, request, self._indexer.index_of(snapshot).nouns)
        prompt_objects, _ = self._objects_for(
            snapshot, sentence, pose := request.viewpoint or snapshot.viewpoint
        )
        pointing, _ = self.engine.run(prompt_objects, sentence, pose, writes=False)
        return [prompt_objects.entries[slot].id for slot in pointing.found]

    def _objects_for(
        self, snapshot: Snapshot, sentence: Sentence, pose: Pose | None
    ) -> tuple[PromptObjects, bool]:
        """And whether it holds all that the question bears on."""
        check_identities(self._config, snapshot.encoders)
        scene_index, embed = self._indexer.index_of(snapshot), self._indexer.embedder(snapshot)
        rows, complete = narrowed(scene_index, sentence, embed, pose, self._config.max_objects)
        prompt_objects = self._prompt_objects
        if (
            prompt_objects is None
            or prompt_objects.scene_index is not scene_index
            or not np.array_equal(prompt_objects.rows, rows)
        ):
            prompt_objects = self._prompt_objects = PromptObjects(scene_index, rows, embed)
        return prompt_objects, complete

    def answer(self, snapshot: Snapshot, request: Request) -> tuple[Answer, Pointing | None]:
        """With what the model pointed at, unless it did not get that far."""
        scene_index = self._indexer.index_of(snapshot)
        sentence = _sentence(snapshot, request, scene_index.nouns)
        if refusal := _refusal(sentence, scene_index.layout.row_of):
            return refusal, None
        if not snapshot.present:
            raise NeedsWholeScene("There is no object to point at.")
        most, pose = self._config.max_objects, request.viewpoint or snapshot.viewpoint
        prompt_objects, complete = self._objects_for(snapshot, sentence, pose)
        if self._config.readout != "pointer":
            return plain_answer(
                self.engine.reply(prompt_objects.entries, sentence.text), prompt_objects
            ), None
        pointing, written = self.engine.run(prompt_objects, sentence, pose)
        if pointing.evidence.reading.many and prompt_objects.is_narrowed:
            raise NeedsWholeScene(f"It takes every object, and the prompt holds only {most}.")
        reading = pointing.evidence.reading
        if snapshot.is_video and (reading.landmarks or (reading.traits > 0.5).any()):
            raise NeedsWholeScene("The token model measures relations in space, which video lacks.")
        answer = answer_of(pointing, written)
        if not complete:
            warning = f"Over {most} objects bear on this, and only the likeliest were weighed."
            answer = replace(answer, warnings=(*answer.warnings, warning))
        return answer, pointing


def _sentence(snapshot: Snapshot, request: Request, nouns: Nouns) -> Sentence:
    situation = request.situation.strip().rstrip(".") if request.viewpoint is None else ""
    sentence = Sentence(
        f"{situation}. {request.question}" if situation else request.question, nouns
    )
    sentence.ids = {at: snapshot.merged.get(key, key) for at, key in sentence.ids.items()}
    return sentence


def _refusal(sentence: Sentence, present: Container[int]) -> Answer | None:
    if not any(word.isalnum() for word in sentence.words):
        return Answer(Status.BAD_REQUEST, "The question has no words. Try 'where is the mug?'.")
    if len(sentence.words) > MAX_WORDS:
        text = f"The token model reads {MAX_WORDS} words at most. Shorten the question."
        return Answer(Status.BAD_REQUEST, text)
    if unknown := [key for key in sentence.ids.values() if key not in present]:
        return Answer(Status.NOT_FOUND, f"No object that is here has the ID {unknown[0]}.", NOTHING)
    return None
