"""What every reasoner needs of a scene: its index, and the encoders that match words to it."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from scene_llm_ros.encoders.alignment import Alignment
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.language.query import Standpoint
from scene_llm_ros.language.search.matching import Embed
from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.runtime.hub import same_weights
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


class Indexer:
    def __init__(self, settings: ReasonerSettings, models: ModelSettings) -> None:
        self._models = models
        self._vocabulary = load_vocabulary(models.vocabulary)
        self.meanings = Meanings(self._vocabulary, settings.sentence_encoder, models)
        self._last: SceneIndex | None = None

    @cached_property
    def _text_encoder(self) -> TextEncoder:
        """Loaded on first need: labels answer most questions, and all of those on object lists."""
        return TextEncoder(Runtime(self._models), self._models.image_text_encoder)

    @cached_property
    def _alignment(self) -> Alignment:
        return Alignment(self._text_encoder, self._vocabulary)

    def warm_up(self) -> None:
        self._text_encoder.encode("object")
        self.meanings.warm_up()

    def index_of(self, snapshot: Snapshot) -> SceneIndex:
        """The last scene's index is kept, since questions come faster than scenes change."""
        last = self._last
        if last is None or last.source is not snapshot.entries:
            last = self._last = SceneIndex(snapshot, self._vocabulary, self.meanings)
        return last

    def search(
        self, snapshot: Snapshot, viewpoint: tuple[float, ...] | None = None, earlier: bool = False
    ) -> Search:
        """A new search of the scene as it is or as it was `earlier`."""
        index = self.index_of(snapshot).earlier if earlier else self.index_of(snapshot)
        scene = replace(snapshot, entries=index.layout.source)
        search = Search(scene, index.room_index, index.names, self.embedder(snapshot))
        search.stand(viewpoint or snapshot.viewpoint, Standpoint())
        return search

    def alignment(self, snapshot: Snapshot) -> Alignment | None:
        """None unless the scene's embeddings are in the text encoder's space."""
        stored = snapshot.encoders.get("embedding")
        return (
            self._alignment
            if stored and same_weights(stored, self._text_encoder.identity)
            else None
        )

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
