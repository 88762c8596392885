"""The `tokens` reasoner. Its model is loaded by the first question that needs it."""

from collections.abc import Container
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.language.tokens.checkpoint import (
    check_identities,
    checkpoint_folder,
    read_config,
)
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.engine import Engine
from scene_llm_ros.language.tokens.evidence import LEAST_FIT, target_of
from scene_llm_ros.language.tokens.findings import NOTHING
from scene_llm_ros.language.tokens.narrowing import bearing_on
from scene_llm_ros.language.tokens.outcome import Pointing
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects, fits_of
from scene_llm_ros.language.tokens.replies import answer_of, plain_answer
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose
from scene_llm_ros.language.tokens.unlabelled import Unlabelled
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import ModelSettings, ReasonerSettings

MAX_WORDS = 200


class BeyondTokens(Exception):
    """The question is left to the grammar, for the reason that this gives."""


class TokenReasoner:
    def __init__(self, indexer: Indexer, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._indexer, self._settings, self._models = indexer, settings, models
        self._folder = checkpoint_folder(settings.checkpoint)
        self._prompt_objects: PromptObjects | None = None
        self._unlabelled: tuple[SceneIndex, Unlabelled] | None = None

    @cached_property
    def _config(self) -> TokenConfig:
        return read_config(self._folder)

    @cached_property
    def engine(self) -> Engine:
        return Engine(self._folder, self._config, self._settings, self._models)

    def warm_up(self) -> None:
        _ = self.engine.point_encoder

    @property
    def points(self) -> bool:
        """False for a checkpoint with the paper's plain read-out."""
        return self._config.readout == "pointer"

    def say(self, notes: str) -> str | None:
        """None if the checkpoint has not learned to talk."""
        talks = self.points and self._config.talk_rank
        return self.engine.say(notes) if talks else None

    def found(self, snapshot: Snapshot, request: Request) -> list[int]:
        """The IDs that the model points at, best first. It is quicker than an answer."""
        sentence = _sentence(snapshot, request, self._indexer.index_of(snapshot).nouns)
        pose = request.viewpoint or snapshot.viewpoint
        prompt_objects = self._prompt(snapshot, self._rows_for(snapshot, sentence, pose))
        pointing, _ = self.engine.run(prompt_objects, sentence, pose, writes=False)
        return [prompt_objects.entries[slot].id for slot in pointing.found]

    def answer(
        self, snapshot: Snapshot, request: Request, one_page: bool = False
    ) -> tuple[Answer, Pointing | None]:
        """With what the model pointed at, unless it did not get that far."""
        scene_index = self._indexer.index_of(snapshot)
        sentence = _sentence(snapshot, request, scene_index.nouns)
        if refusal := _refusal(sentence, scene_index.layout.row_of):
            return refusal, None
        if not snapshot.present:
            raise BeyondTokens("There is no object to point at.")
        pose = request.viewpoint or snapshot.viewpoint
        rows = self._rows_for(snapshot, sentence, pose)
        if not self.points:
            return self._plain_answer(snapshot, sentence, rows), None
        prompt_objects = self._prompt(snapshot, rows, one_page)
        pointing, written = self.engine.run(prompt_objects, sentence, pose)
        reading, objects = pointing.evidence.reading, scene_index.layout.objects
        if reading.many:  # a count must not miss an object that the first choice left out
            fitting = objects[
                prompt_objects.fits(target_of(sentence, reading))[objects] >= LEAST_FIT
            ]
            if len(every := np.union1d(rows, fitting)) > len(rows):
                pointing, written = self.engine.run(
                    self._prompt(snapshot, every, one_page), sentence, pose
                )
        if snapshot.is_video and (reading.landmarks or (reading.traits > 0.5).any()):
            raise BeyondTokens("The token model measures relations in space, which video lacks.")
        return answer_of(pointing, written), pointing

    def _plain_answer(self, snapshot: Snapshot, sentence: Sentence, rows: np.ndarray) -> Answer:
        """With no pointer, nothing can compare one page with another."""
        most = self._config.max_objects
        prompt_objects = self._prompt(snapshot, rows[:most])
        answer = plain_answer(
            self.engine.reply(prompt_objects.entries, sentence.text), prompt_objects
        )
        warning = f"Over {most} objects bear on this, and only the likeliest were weighed."
        return replace(answer, warnings=(*answer.warnings, *[warning] * (len(rows) > most)))

    def _rows_for(self, snapshot: Snapshot, sentence: Sentence, pose: Pose | None) -> np.ndarray:
        check_identities(self._config, snapshot.encoders)
        scene_index, embed = self._indexer.index_of(snapshot), self._indexer.embedder(snapshot)
        if len(scene_index.layout.objects) <= self._config.max_objects:
            return scene_index.layout.objects
        fits = partial(fits_of, scene_index, embed, self._unlabelled_in(snapshot))
        return bearing_on(sentence, scene_index, fits, pose)

    def _prompt(
        self, snapshot: Snapshot, rows: np.ndarray, one_page: bool = False
    ) -> PromptObjects:
        if one_page and len(rows) > self._config.max_objects:
            raise BeyondTokens(f"It would take too long to read {len(rows)} objects.")
        scene_index, last, rows = (
            self._indexer.index_of(snapshot),
            self._prompt_objects,
            np.sort(rows),
        )
        if not (last and last.scene_index is scene_index and np.array_equal(last.rows, rows)):
            embed, unlabelled = self._indexer.embedder(snapshot), self._unlabelled_in(snapshot)
            last = self._prompt_objects = PromptObjects(scene_index, rows, embed, unlabelled)
        return last

    def _unlabelled_in(self, snapshot: Snapshot) -> Unlabelled:
        indexer, scene_index = self._indexer, self._indexer.index_of(snapshot)
        if self._unlabelled is None or self._unlabelled[0] is not scene_index:
            align = partial(indexer.alignment, snapshot)
            self._unlabelled = (
                scene_index,
                Unlabelled(scene_index.layout.entries, align, indexer.meanings),
            )
        return self._unlabelled[1]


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
