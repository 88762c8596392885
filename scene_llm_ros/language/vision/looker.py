"""Putting one question about one view to the model. What it says of a view is remembered."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import logsumexp

from scene_llm_ros.errors import ModelError, SceneLlmError
from scene_llm_ros.geometry.images import from_jpeg
from scene_llm_ros.language.answer import ObjectView
from scene_llm_ros.language.vision.model import Context, VisionLanguageModel
from scene_llm_ros.language.vision.question import prompt
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings

KEPT_REPLIES = 1024
KEPT_PICTURES = 128  # as tokens, a quarter of a megabyte each
KEPT_CONTEXTS = 4  # as keys and values, six megabytes each
MOST_TOKENS = 24  # of a reply
UNPRINTABLE = re.compile(r"[^\w .,'&%$/:!?()+-]")  # so no reply can hold an ID token or markup


class Look(NamedTuple):
    view: ObjectView
    detailed: bool


class Looker:
    """A view holds its picture, so nothing that is remembered of it goes stale."""

    def __init__(self, name: str, models: ModelSettings) -> None:
        self._name, self._models = name, models
        self.log_odds = lru_cache(KEPT_REPLIES)(self._log_odds)
        self.reply = lru_cache(KEPT_REPLIES)(self._reply)
        self._tokens = lru_cache(KEPT_PICTURES)(self._see)
        self._shown = lru_cache(KEPT_CONTEXTS)(self._show)

    @property
    def model(self) -> VisionLanguageModel:
        if isinstance(self._loaded, str):
            raise ModelError(self._loaded)
        return self._loaded

    @cached_property
    def _loaded(self) -> VisionLanguageModel | str:
        """Or why not, so that a robot with no network does not try at every question."""
        try:
            return VisionLanguageModel(Runtime(self._models), self._name)
        except SceneLlmError as error:
            return str(error)

    def forget(self) -> None:
        for remembered in (self.log_odds, self.reply, self._tokens, self._shown):
            remembered.cache_clear()

    def _log_odds(self, look: Look, question: str) -> float:
        """Of a yes against a no."""
        chances = self.model.ask(self._shown(look), question + prompt("yes_or_no")).log_chances
        yes, no = (
            logsumexp([chances[self.model.pieces(f" {form}")[0]] for form in (word, word.title())])
            for word in ("yes", "no")
        )
        return float(yes - no)

    def _reply(self, look: Look, question: str) -> tuple[str, float]:
        """The words, and the mean chance of their tokens."""
        text, chances = self.model.write(self.model.ask(self._shown(look), question), MOST_TOKENS)
        words = " ".join(UNPRINTABLE.sub(" ", text).split()).strip(". ")
        return words, float(np.exp(np.log(chances).mean())) if words else 0.0

    def _see(self, jpeg: bytes, detailed: bool) -> np.ndarray:
        return self.model.tower(detailed).see(from_jpeg(jpeg))

    def _show(self, look: Look) -> Context:
        tokens = self._tokens(look.view.jpeg, look.detailed)
        return self.model.show(f" {id_token(look.view.id)}", tokens)
