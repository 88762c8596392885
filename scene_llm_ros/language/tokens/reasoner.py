"""The `tokens` reasoner. PyTorch is loaded by the first question that needs it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.groundwork import Groundwork
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.checkpoint import (
    check_identities,
    checkpoint_folder,
    read_config,
)
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.narrowing import narrowed
from scene_llm_ros.language.tokens.outcome import Pointing, Written
from scene_llm_ros.language.tokens.replies import answer_of
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import ModelSettings, ReasonerSettings

if TYPE_CHECKING:
    from scene_llm_ros.language.tokens.engine import Engine

MAX_WORDS = 200


class NeedsWholeScene(Exception):
    """The prompt cannot hold what the question is about."""


class TokenReasoner:
    def __init__(
        self, groundwork: Groundwork, settings: ReasonerSettings, models: ModelSettings
    ) -> None:
        self._groundwork, self._settings, self._models = groundwork, settings, models
        self._folder = checkpoint_folder(settings.checkpoint)
        self._cast: Cast | None = None

    @cached_property
    def _config(self) -> TokenConfig:
        return read_config(self._folder)

    @cached_property
    def engine(self) -> Engine:
        config = self._config  # a wrong folder is refused before the slow import
        from scene_llm_ros.language.tokens.engine import Engine

        return Engine(self._folder, config, self._settings, self._models)

    def warm_up(self) -> None:
        _ = self.engine.point_encoder

    def answer(self, snapshot: Snapshot, request: Request) -> Answer:
        try:
            sentence = self._sentence(snapshot, request)
        except InputError as error:
            return Answer(Status.BAD_REQUEST, str(error))
        row_of = self._groundwork.tables(snapshot).layout.row_of
        if unknown := [key for key in sentence.ids.values() if key not in row_of]:
            return Answer(Status.NOT_FOUND, f"{id_token(unknown[0])[1:-1]} is not here.", "none")
        pointing, write, warnings = self._point(snapshot, request, sentence, to_write=True)
        if pointing.evidence.reading.many and pointing.cast.is_narrowed:
            most = self._config.max_objects
            raise NeedsWholeScene(f"It takes every object, and the prompt holds only {most}.")
        return replace(answer_of(pointing, write()), warnings=warnings)

    def point(self, snapshot: Snapshot, request: Request) -> Pointing:
        """Without a reply, in a third of the time."""
        return self._point(snapshot, request, self._sentence(snapshot, request), to_write=False)[0]

    def _sentence(self, snapshot: Snapshot, request: Request) -> Sentence:
        situation = request.situation.strip().rstrip(".") if request.viewpoint is None else ""
        text = f"{situation}. {request.question}" if situation else request.question
        sentence = Sentence(text, self._groundwork.tables(snapshot).nouns)
        if not any(word.isalnum() for word in sentence.words):
            raise InputError("The question has no words. Try 'where is the mug?'.")
        if len(sentence.words) > MAX_WORDS:
            raise InputError(f"The token model reads {MAX_WORDS} words at most. Shorten it.")
        sentence.ids = {at: snapshot.merged.get(key, key) for at, key in sentence.ids.items()}
        return sentence

    def _point(
        self, snapshot: Snapshot, request: Request, sentence: Sentence, to_write: bool
    ) -> tuple[Pointing, Callable[[], Written], tuple[str, ...]]:
        if not snapshot.present:
            raise NeedsWholeScene("There is no object to point at.")
        check_identities(self._config, snapshot.encoders)
        tables, embed = self._groundwork.tables(snapshot), self._groundwork.embedder(snapshot)
        pose, most = request.viewpoint or snapshot.viewpoint, self._config.max_objects
        rows, complete = narrowed(tables, sentence, embed, pose, most)
        cast = self._cast
        if cast is None or cast.tables is not tables or not np.array_equal(cast.rows, rows):
            cast = self._cast = Cast(tables, rows, embed)
        warning = f"More than {most} objects bear on this, and only the likeliest were weighed."
        pointing, write = self.engine.point(cast, sentence, pose, to_write)
        return pointing, write, () if complete else (warning,)
