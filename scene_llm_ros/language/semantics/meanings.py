"""Matching by meaning: which labels serve a need, and which an unlisted noun names."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from scene_llm_ros.encoders.phrase_store import PhraseStore
from scene_llm_ros.encoders.sentences import SentenceEncoder
from scene_llm_ros.language.semantics.affordances import Affordances
from scene_llm_ros.language.semantics.need_classifier import NeedClassifier
from scene_llm_ros.language.semantics.similar_nouns import SimilarNouns
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import split_words


class Meanings:
    """Loads nothing until its first use. Labels may be anyone's, listed or not."""

    def __init__(self, vocabulary: Vocabulary, encoder_name: str, models: ModelSettings) -> None:
        self._vocabulary, self._encoder_name, self._models = vocabulary, encoder_name, models

    def warm_up(self) -> None:
        """Load the network and embed the vocabulary now, and not in the middle of a question."""
        self.need_fits("where can I sit?", ["chair"])
        self.word_fits("seat", ["chair"])
        self.neediness("where can I sit?")

    def need_fits(self, need: str, labels: Sequence[str]) -> np.ndarray:
        """One fit from 0 to 1 a label. At 0.5 or more, it serves the need.

        Give all of a scene's labels at once: one that is far behind the best does not serve.
        """
        if not len(labels) or not split_words(need):
            return np.zeros(len(labels))
        return self._affordances.fits(need, labels)

    def word_fits(self, noun: str, labels: Sequence[str]) -> np.ndarray:
        """One fit from 0 to 1 a label. At 0.5 or more, the noun names it or its kind."""
        if not len(labels) or not split_words(noun):
            return np.zeros(len(labels))
        return self._similar_nouns.fits(noun, labels)

    def likeness(self, text: str, phrases: Sequence[str]) -> np.ndarray:
        """The cosine of a user's text with each of some listed phrases."""
        return self._store.vectors(phrases) @ self._store.passing([text])[0]

    def listed_vectors(self, phrases: Sequence[str]) -> np.ndarray:
        """One row a phrase. They are kept on disk, as a user's text must not be."""
        return self._store.vectors(phrases)

    def vector(self, text: str) -> np.ndarray:
        return np.asarray(self._store.passing([text])[0])

    def neediness(self, text: str) -> float:
        """About 1 for a need, and -1 for a request by name."""
        return self._need_classifier.neediness(text)

    def is_word(self, word: str) -> bool:
        """Whether it is common English, and so no typo: a pointer is not a printer."""
        return self._encoder.has_token(word)

    @cached_property
    def _runtime(self) -> Runtime:
        return Runtime(self._models)

    @cached_property
    def _encoder(self) -> SentenceEncoder:
        return SentenceEncoder(self._runtime, self._encoder_name)

    @cached_property
    def _store(self) -> PhraseStore:
        return PhraseStore(self._encoder, self._runtime.cache_dir)

    @cached_property
    def _need_classifier(self) -> NeedClassifier:
        return NeedClassifier(self._store)

    @cached_property
    def _similar_nouns(self) -> SimilarNouns:
        return SimilarNouns(self._vocabulary, self._store)

    @cached_property
    def _affordances(self) -> Affordances:
        return Affordances(self._vocabulary, self._store, self._similar_nouns)
