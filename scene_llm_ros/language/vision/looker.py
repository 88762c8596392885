"""Putting one question about one view to the models. What they say of a view is remembered.

BLIP is asked first: it is the quicker, and the better at materials and states. SmolVLM is asked
when BLIP is unsure, and alone reads print and writes sentences.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from scene_llm_ros.errors import ModelError, SceneLlmError
from scene_llm_ros.geometry.images import from_jpeg
from scene_llm_ros.language.answer import ObjectView
from scene_llm_ros.language.vision.blip import Blip
from scene_llm_ros.language.vision.question import prompt
from scene_llm_ros.language.vision.smolvlm import Context, SmolVlm
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings, ReasonerSettings

KEPT_REPLIES = 1024
KEPT_PICTURES = 32  # as tokens, up to a megabyte each
KEPT_CONTEXTS = 4  # as keys and values, six megabytes each
MOST_TOKENS = 24  # of a reply
BLIP_DECIDES = 2.0  # log odds. Beyond this, SmolVLM seldom changes the verdict
SMOLVLM_WEIGHT = 0.5  # it is the more overconfident
# The mean chance of a reply's tokens, for it to be passed on. Below it, much is made up.
LEAST_BLIP_CHANCE, LEAST_CHANCE, LEAST_PRINT_CHANCE = 0.2, 0.15, 0.55
UNPRINTABLE = re.compile(r"[^\w .,'&%$/:!?()+-]")  # so no reply can hold an ID token or markup

Loaded = TypeVar("Loaded")


class Look(NamedTuple):
    view: ObjectView
    of_print: bool


class OnDemand(Generic[Loaded]):
    """A failure is kept, so that a robot with no network does not try at every question."""

    def __init__(self, load: Callable[[], Loaded]) -> None:
        self._load, self._fault = load, ""
        self._loaded: Loaded | None = None

    def __call__(self) -> Loaded:
        if self._loaded is None and not self._fault:
            try:
                self._loaded = self._load()
            except SceneLlmError as error:
                self._fault = str(error)
        if self._loaded is None:
            raise ModelError(self._fault)
        return self._loaded


class Looker:
    """A view holds its picture, so nothing that is remembered of it goes stale."""

    def __init__(self, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._has_blip = bool(settings.vqa_model)
        self._blip = OnDemand(lambda: Blip(Runtime(models), settings.vqa_model))
        self._smolvlm = OnDemand(lambda: SmolVlm(Runtime(models), settings.vision_model))
        remembered = lru_cache(KEPT_REPLIES)
        self.log_odds, self.reply = remembered(self._log_odds), remembered(self._reply)
        self.write = remembered(self._write)
        self._blip_tokens = lru_cache(KEPT_PICTURES)(self._blip_sees)
        self._tokens = lru_cache(KEPT_PICTURES)(self._smolvlm_sees)
        self._shown = lru_cache(KEPT_CONTEXTS)(self._show)

    def forget(self) -> None:
        pictures = (self._blip_tokens, self._tokens, self._shown)
        for remembered in (self.log_odds, self.reply, self.write, *pictures):
            remembered.cache_clear()

    def _log_odds(self, look: Look, question: str, is_quick: bool) -> float:
        """Of a yes against a no. The models seldom make the same mistake, so theirs are added."""
        if look.of_print or not self._has_blip:
            return self._smolvlm_odds(look, question)
        odds = self._blip_odds(look, question)
        if is_quick or abs(odds) >= BLIP_DECIDES:
            return odds
        return odds + SMOLVLM_WEIGHT * self._smolvlm_odds(look, question)

    def _reply(self, look: Look, question: str) -> str:
        """A few words, or none if it cannot tell."""
        if self._has_blip and not look.of_print:
            words, chance = self._blip_says(look, question)
            if chance >= LEAST_BLIP_CHANCE:
                return words
        words, chance = self.write(look, question + prompt("brief"))
        return words * (chance >= (LEAST_PRINT_CHANCE if look.of_print else LEAST_CHANCE))

    def _write(self, look: Look, question: str) -> tuple[str, float]:
        """SmolVLM's words, and the mean chance of their tokens."""
        model = self._smolvlm()
        return _cleaned(*model.write(model.ask(self._shown(look), question), MOST_TOKENS))

    def _smolvlm_odds(self, look: Look, question: str) -> float:
        model = self._smolvlm()
        return model.log_odds(model.ask(self._shown(look), question + prompt("yes_or_no")))

    def _blip_odds(self, look: Look, question: str) -> float:
        model = self._blip()
        return model.log_odds(model.ask(self._blip_tokens(look.view.jpeg), question))

    def _blip_says(self, look: Look, question: str) -> tuple[str, float]:
        model = self._blip()
        return _cleaned(*model.write(model.ask(self._blip_tokens(look.view.jpeg), question)))

    def _blip_sees(self, jpeg: bytes) -> np.ndarray:
        return self._blip().tower.see(from_jpeg(jpeg))

    def _smolvlm_sees(self, jpeg: bytes, detailed: bool) -> np.ndarray:
        return self._smolvlm().tower(detailed).see(from_jpeg(jpeg))

    def _show(self, look: Look) -> Context:
        tokens = self._tokens(look.view.jpeg, look.of_print)
        # Asked for print, it would read the ID out as if that were on the object.
        return self._smolvlm().show("" if look.of_print else f" {id_token(look.view.id)}", tokens)


def _cleaned(text: str, chances: list[float]) -> tuple[str, float]:
    words = " ".join(UNPRINTABLE.sub(" ", text).split()).strip(". ")
    return words, float(np.exp(np.log(chances).mean())) if words else 0.0
