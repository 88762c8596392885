"""Matching by meaning: which labels serve a need, and which an unlisted noun names."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.phrase_store import PhraseStore
from scene_llm_ros.encoders.sentences import SentenceEncoder
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.vocabulary.things import Vocabulary

SERVES_COSINE = 0.4  # below it, a need and a use seldom share more than a setting
MEANS_COSINE = 0.65  # below it, two nouns are only related
SOFTNESS = 0.05  # the change in cosine that takes a fit from 0.5 to about 0.75


class Meanings:
    """Loads nothing until its first use."""

    def __init__(self, vocabulary: Vocabulary, encoder_name: str, models: ModelSettings) -> None:
        self._vocabulary, self._encoder_name, self._models = vocabulary, encoder_name, models

    def warm_up(self) -> None:
        self.need_fits("warm up", list(self._vocabulary.things))

    def need_fits(self, need: str, labels: Sequence[str]) -> np.ndarray:
        """One fit from 0 to 1 a label. At 0.5 or more, it serves the need."""
        called = self._vocabulary.things_called
        phrases = [
            [use for thing in called(label) for use in thing.uses] or [label] for label in labels
        ]
        return expit((self._best(need, phrases) - SERVES_COSINE) / SOFTNESS)

    def word_fits(self, noun: str, labels: Sequence[str]) -> np.ndarray:
        """One fit from 0 to 1 a label. At 0.5 or more, the noun names it or its kind."""
        phrases = [sorted(self._vocabulary.nouns_for(label)) for label in labels]
        return expit((self._best(noun, phrases) - MEANS_COSINE) / SOFTNESS)

    def _best(self, text: str, groups: list[list[str]]) -> np.ndarray:
        if not groups:
            return np.zeros(0)
        vectors = self._store.vectors([phrase for group in groups for phrase in group])
        starts = np.cumsum([0, *map(len, groups[:-1])])
        return np.maximum.reduceat(vectors @ self._encoder.encode([text])[0], starts)

    @cached_property
    def _runtime(self) -> Runtime:
        return Runtime(self._models)

    @cached_property
    def _encoder(self) -> SentenceEncoder:
        return SentenceEncoder(self._runtime, self._encoder_name)

    @cached_property
    def _store(self) -> PhraseStore:
        return PhraseStore(self._encoder, self._runtime.cache_dir)
