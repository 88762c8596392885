"""How well each label suits an object's features: SigLIP's match of picture and word, and size."""

from functools import cache

import numpy as np
from scipy.special import softmax

from scene_llm_ros.encoders.image_text import LOGIT_SCALE, TextEncoder
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase

SHARPNESS = 1.17  # times LOGIT_SCALE: the temperature that SigLIP learned
RARE_LOGITS = 3.0  # a rare label is a twentieth as likely as another
SIZE_SPREAD = 0.35  # the spread of log(size / usual size)


class Alignment:
    """Each array has one log-likelihood or probability for each of `things`."""

    def __init__(self, text_encoder: TextEncoder, vocabulary: Vocabulary) -> None:
        self.things = things = [thing for thing in vocabulary.things.values() if thing.is_mapped]
        self.landmarks = np.array([thing.is_landmark for thing in things])
        self.called = cache(self._find_called)
        self._vocabulary = vocabulary
        self._embeddings = text_encoder.encode_labels([thing.label for thing in things])
        self._log_sizes = np.log([thing.size_m or np.nan for thing in things])
        self._prior = -RARE_LOGITS * np.array([thing.rare for thing in things])

    def chances(self, embedding: np.ndarray | None, longest_m: float | None) -> np.ndarray:
        """From whichever of the two is known."""
        cues = {"rare": self._prior} if embedding is None else self.look_cues(embedding)
        if longest_m is not None:
            cues |= self.size_cues(longest_m)
        return softmax(sum(cues.values()))

    def look_cues(
        self, embedding: np.ndarray, sharpness: float = SHARPNESS
    ) -> dict[str, np.ndarray]:
        return {"look": sharpness * self._image_logits(embedding), "rare": self._prior}

    def size_cues(self, longest_m: float) -> dict[str, np.ndarray]:
        excess = np.log(longest_m) - self._log_sizes
        excess[self.landmarks] = np.minimum(excess[self.landmarks], 0)
        return {
            "too large": -misfit(np.nan_to_num(excess.clip(min=0) / SIZE_SPREAD, nan=1.0)),
            "too small": -misfit(np.nan_to_num(excess.clip(max=0) / SIZE_SPREAD, nan=1.0)),
        }

    def best_cosine(self, embedding: np.ndarray) -> float:
        """With any label, less what a rare one loses."""
        return float(np.max(self._image_logits(embedding) + self._prior)) / LOGIT_SCALE

    def _image_logits(self, embedding: np.ndarray) -> np.ndarray:
        # Not `@`: BLAS splits a product of this size over threads, which wait for busy cores.
        return LOGIT_SCALE * np.einsum("ld,d->l", self._embeddings, embedding)

    def _find_called(self, noun: str) -> np.ndarray:
        noun = singular_phrase(noun)
        return np.array([noun in self._vocabulary.nouns_for(t.label) for t in self.things])


def misfit(spreads: np.ndarray) -> np.ndarray:
    # Heavy tails, since some objects are far from the usual size.
    return 2 * np.log1p(spreads**2 / 4)
