"""The `geometric` reasoner: names by label and embedding, relations by geometry."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.matching import names_of
from scene_llm_ros.language.parser import parse
from scene_llm_ros.language.replies import reply
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search import Search
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.runtime.hub import same_weights
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


class GeometricReasoner:
    def __init__(self, models: ModelSettings) -> None:
        self._models = models

    @cached_property
    def _text_encoder(self) -> TextEncoder:
        """Loaded on first need: labels answer most questions, and all of those on object lists."""
        return TextEncoder(Runtime(self._models), self._models.image_text_encoder)

    def warm_up(self) -> None:
        self._text_encoder.encode("object")
        load_vocabulary()

    def answer(self, snapshot: Snapshot, request: Request) -> Answer:
        names = {name for entry in snapshot.entries.values() for name in names_of(entry)}
        query = parse(
            request.question,
            load_vocabulary().nouns.union(*map(load_vocabulary().nouns_for, names)),
        )
        if query is None:
            return Answer(
                Status.BAD_REQUEST,
                "The question names nothing to look for. Try 'where is the mug?'.",
            )
        search = Search(snapshot, request.viewpoint or snapshot.viewpoint, self._embedder(snapshot))
        answer = reply(query, search, snapshot)
        warnings = list(search.warnings)
        if left_out := [*query.ignored, *search.unchecked]:
            warnings.append(f"Left out, since it could not be worked out: {' '.join(left_out)}.")
        if request.situation.strip():
            warnings.append("The situation is not used by the geometric reasoner.")
        targets = "; ".join(target.text(target.several) for target in query.targets)
        return replace(
            answer,
            explanation=f"Read as: {query.intent} [{targets}].",
            warnings=tuple(dict.fromkeys(warnings)),
        )

    def _embedder(self, snapshot: Snapshot) -> Callable[[str], np.ndarray | None]:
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
