"""Chat-Scene as it is published: features alone go in, and an ID is scored like any word."""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.decoder import Decoder
from scene_llm_ros.language.tokens.projectors import Features, Projectors
from scene_llm_ros.language.tokens.prompt import PLAIN_OPENING, plain_question
from scene_llm_ros.memory.objects import MAX_ID, id_token
from scene_llm_ros.runtime.weights import Weights

MAX_TOKENS = 64


class PlainModel:
    """Its tokens are the vocabulary's, and then one for each identifier."""

    def __init__(self, config: TokenConfig, decoder: Decoder, trained: Weights) -> None:
        self._decoder, self._projectors = decoder, Projectors(config, trained, decoder.spread)

    def say(self, features: Features, ids: Sequence[int], question: str) -> str:
        """`ids` are those of the features' objects. Any identifier may be written."""
        pieces, words, context = self._decoder.pieces, self._decoder.words, self._decoder.start()
        asked = plain_question(question, {key: words + at for at, key in enumerate(ids)}, pieces)
        opening = self._decoder.embed(pieces(PLAIN_OPENING))
        fed = np.vstack([opening, *self._projectors(features), *map(self._embed, asked)])
        text, written = "", list[int]()
        for _ in range(MAX_TOKENS):
            context.feed(fed)
            state, logits = context.predict()
            token = int(np.concatenate([logits, self._projectors.identifiers @ state]).argmax())
            if token == pieces.stop:
                break
            if (slot := token - words) < 0:
                written.append(token)
            else:
                key = ids[slot] if slot < len(ids) else MAX_ID + 1
                text, written = f"{text}{pieces.text(written)} {id_token(key)}", []
            fed = self._embed(token)
        return (text + pieces.text(written)).strip()

    def _embed(self, token: int) -> np.ndarray:
        slot = token - self._decoder.words
        return self._decoder.embed([token]) if slot < 0 else self._projectors.identifiers[[slot]]
