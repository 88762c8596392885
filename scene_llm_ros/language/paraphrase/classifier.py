"""How much a masked utterance is like the examples of each intent, by kernel ridge regression."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.sparse import csr_matrix

from scene_llm_ros.language.paraphrase.examples import Intent
from scene_llm_ros.language.paraphrase.masking import Masked
from scene_llm_ros.language.semantics.meanings import Meanings

RIDGE = 0.05  # raising it makes any one example count for less
SHARPNESS = 2.0  # raising it makes only the nearest examples count
WORDS_SHARE = 0.35  # of the likeness, that rests on shared words and not on the sentence encoder
ROWS_AT_ONCE = 256


class IntentClassifier:
    """It is fitted at start, so any encoder will do, and a new example needs no training."""

    def __init__(self, intents: Sequence[Intent], meanings: Meanings) -> None:
        self._meanings, self._names = meanings, [intent.name for intent in intents]
        rows = {(own.wording, n): own for n, i in enumerate(intents) for own in i.examples}
        self._vectors = meanings.listed_vectors([wording for wording, _ in rows])
        features = [_features(own) for own in rows.values()]
        names = sorted(set().union(*features))
        self._columns = {name: column for column, name in enumerate(names)}
        present = self._present(features)
        self._rarity = np.log(len(rows) / np.asarray(present.sum(0)).ravel()).astype(np.float32)
        self._words = self._weighted(features)
        kernel = self._kernel(self._vectors, self._words)
        kernel[np.diag_indices(len(rows))] += RIDGE
        wanted = np.eye(len(intents), dtype=np.float32)[[n for _, n in rows]]
        self._weights = cho_solve(cho_factor(kernel.T, overwrite_a=True), wanted)

    def scores(self, said: Masked) -> dict[str, float]:
        """About 1 for the intent that it has, and 0 for the others."""
        vector = self._meanings.vector(said.wording)[None]
        scores = self._kernel(vector, self._weighted([_features(said)])) @ self._weights
        return dict(zip(self._names, scores[0].tolist(), strict=True))

    def _kernel(self, vectors: np.ndarray, words: csr_matrix) -> np.ndarray:
        """In place, since for the examples themselves it takes tens of megabytes."""
        kernel: np.ndarray = ((1 - WORDS_SHARE) * vectors) @ self._vectors.T
        for start in range(0, len(kernel), ROWS_AT_ONCE):
            rows = slice(start, start + ROWS_AT_ONCE)
            kernel[rows] += WORDS_SHARE * (self._words @ words[rows].T).toarray().T
            kernel[rows] = np.exp(SHARPNESS * (kernel[rows] - 1))
        return kernel

    def _present(self, features: Sequence[set[str]]) -> csr_matrix:
        found = [[self._columns[name] for name in own if name in self._columns] for own in features]
        starts = np.cumsum([0, *map(len, found)])
        columns = [column for own in found for column in sorted(own)]
        shape = len(features), len(self._columns)
        return csr_matrix((np.ones(len(columns), np.float32), columns, starts), shape)

    def _weighted(self, features: Sequence[set[str]]) -> csr_matrix:
        """Unit rows, in which a rare word counts for more."""
        rows = self._present(features).multiply(self._rarity[None] ** 0.5).tocsr()
        lengths = np.sqrt(np.asarray(rows.multiply(rows).sum(1)))
        return csr_matrix(rows.multiply(1 / np.maximum(lengths, 1e-6)))


def _features(said: Masked) -> set[str]:
    words = said.wording.split()
    pairs = (" ".join(pair) for pair in pairwise(["^", *words, "$"]))
    return {*words, *pairs, *(f"<{term}>" for term in said.terms)}
