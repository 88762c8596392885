"""What every reasoner needs of a scene: its tables, and the encoders that match words to it."""

from functools import cached_property

import numpy as np

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.language.matching import Embed
from scene_llm_ros.language.meanings import Meanings
from scene_llm_ros.language.tables import Tables
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.runtime.hub import same_weights
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


class Groundwork:
    def __init__(self, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._models = models
        self._vocabulary = load_vocabulary(models.vocabulary)
        self.meanings = Meanings(self._vocabulary, settings.sentence_encoder, models)
        self._last: Tables | None = None

    @cached_property
    def _text_encoder(self) -> TextEncoder:
        """Loaded on first need: labels answer most questions, and all of those on object lists."""
        return TextEncoder(Runtime(self._models), self._models.image_text_encoder)

    def warm_up(self) -> None:
        self._text_encoder.encode("object")
        self.meanings.warm_up()

    def tables(self, snapshot: Snapshot) -> Tables:
        """Those of the last scene are kept, since questions come faster than scenes change."""
        last = self._last
        if last is None or last.source is not snapshot.entries:
            last = self._last = Tables(snapshot, self._vocabulary, self.meanings)
        return last

    def embedder(self, snapshot: Snapshot) -> Embed:
        stored = snapshot.encoders.get("embedding")

        def embed(phrase: str) -> np.ndarray | None:
            if stored is None:
                return None
            if not same_weights(stored, self._text_encoder.identity):
                raise ModelError(
                    f"The scene was mapped with {stored}, but image_text_encoder is "
                    f"{self._text_encoder.identity}. Set the same model."
                )
            return self._text_encoder.encode(phrase)

        return embed
