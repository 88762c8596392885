"""Embeddings of the phrases that come up again and again, kept on disk."""

import hashlib
import logging
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from scene_llm_ros.encoders.sentences import SentenceEncoder
from scene_llm_ros.files import replacing

MAX_PHRASES = 20_000  # a few vocabularies' worth; past it the oldest go, so the file stays small
RECENT_TEXTS = 32  # several stages of one answer encode the same question
MANY_PHRASES = 500  # enough to take seconds, so the wait is explained

log = logging.getLogger(__name__)


class PhraseStore:
    """Each phrase is embedded once for a model. Processes that share the file may redo a few."""

    def __init__(self, encoder: SentenceEncoder, cache_dir: Path) -> None:
        self._encoder = encoder
        self._path = cache_dir / f"phrases-{encoder.model.digest}.safetensors"
        self._recent = lru_cache(RECENT_TEXTS)(lambda text: encoder.encode([text])[0])

    def vectors(self, phrases: Sequence[str]) -> np.ndarray:
        """One row a phrase."""
        keys, known = [_key(phrase) for phrase in phrases], self._known
        new = {key: phrase for key, phrase in zip(keys, phrases, strict=True) if key not in known}
        if len(new) >= MANY_PHRASES:
            log.info("Embedding %d phrases, once", len(new))
        if new:
            # Rounded now, so that an answer is the same whether or not the file was there.
            rows = self._encoder.encode(list(new.values())).astype(np.float16)
            known.update(zip(new, rows, strict=True))
        vectors = np.array([known[key] for key in keys], np.float32)
        if new:
            self._save()
        return vectors.reshape(len(keys), self._encoder.width)

    def passing(self, texts: Sequence[str]) -> np.ndarray:
        """One row a text, for what a user says, which is never written to disk."""
        return np.array([self._recent(text) for text in texts]).reshape(-1, self._encoder.width)

    @cached_property
    def _known(self) -> dict[int, np.ndarray]:
        try:
            stored = load_file(self._path)
            return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
        except (OSError, SafetensorError, KeyError, ValueError):  # absent or damaged: made again
            return {}

    def _save(self) -> None:
        known = self._known
        for key in list(known)[:-MAX_PHRASES]:
            del known[key]
        stored = {"keys": np.array(list(known), np.uint64), "vectors": np.stack([*known.values()])}
        try:
            with replacing(self._path) as draft:
                draft.write_bytes(save(stored))
        except OSError as error:
            log.warning("Cannot write %s: %s", self._path, error.strerror)


def _key(phrase: str) -> int:
    digest = hashlib.blake2b(phrase.encode(errors="ignore"), digest_size=8).digest()
    return int.from_bytes(digest, "little")
