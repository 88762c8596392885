"""Whether a text sounds like a need or like a request by name, learned from examples of each."""

import numpy as np

from scene_llm_ros.encoders.phrase_store import PhraseStore
from scene_llm_ros.vocabulary.words import load_words

RIDGE = 1.0  # raising it makes any one example count for less


class NeedClassifier:
    """A linear read-out of the sentence encoder. It is fitted at start, so any encoder will do."""

    def __init__(self, store: PhraseStore) -> None:
        self._store = store
        examples = load_words("requests")
        vectors = store.vectors([*examples["by_need"], *examples["by_name"]])
        wanted = np.repeat([1.0, -1.0], [len(examples["by_need"]), len(examples["by_name"])])
        self._centre = vectors.mean(axis=0)
        vectors = vectors - self._centre
        spread = vectors.T @ vectors + RIDGE * np.eye(len(self._centre))
        self._weights = np.linalg.solve(spread, vectors.T @ (wanted - wanted.mean()))

    def neediness(self, text: str) -> float:
        """About 1 for a need, and -1 for a request by name."""
        return float((self._store.passing([text])[0] - self._centre) @ self._weights)
