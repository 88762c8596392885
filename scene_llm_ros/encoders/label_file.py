"""A file of label embeddings: one float16 tensor a label, and what made them in its metadata."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from scene_llm_ros.files import replacing

LABELS_PER_BATCH = 16

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LabelFile:
    path: Path
    model_digest: str
    prompt: str

    def read(self) -> dict[str, np.ndarray]:
        """Empty if the file is absent or damaged, or was made by another model or prompt."""
        if not self.path.is_file():
            return {}
        try:
            with safe_open(self.path, "numpy") as file:
                labels = file.keys() if file.metadata() == self._metadata else []
                return {label: file.get_tensor(label) for label in labels}
        except (OSError, SafetensorError):
            log.warning("Ignoring %s, which cannot be read", self.path)
            return {}

    def write(self, embeddings: Mapping[str, np.ndarray]) -> None:
        halves = {label: row.astype(np.float16) for label, row in embeddings.items()}
        with replacing(self.path) as draft:
            draft.write_bytes(save(halves, self._metadata))

    @property
    def _metadata(self) -> dict[str, str]:
        return {"model_digest": self.model_digest, "prompt": self.prompt}


def embed_labels(
    labels: Sequence[str],
    shipped: LabelFile,
    cache_dir: Path,
    encode: Callable[[Sequence[str]], np.ndarray],
) -> np.ndarray:
    """One row a label. Hundreds take minutes, so those that are not shipped are cached."""
    cache = replace(shipped, path=cache_dir / f"labels-{shipped.model_digest}.safetensors")
    known, cached = shipped.read(), cache.read()
    if missing := sorted(set(labels) - known.keys() - cached.keys()):
        log.info("Embedding %d labels, once", len(missing))
        for start in range(0, len(missing), LABELS_PER_BATCH):
            batch = missing[start : start + LABELS_PER_BATCH]
            # Rounded as in the file, so that the first run names things as later ones do.
            cached.update(zip(batch, encode(batch).astype(np.float16), strict=True))
        try:
            cache.write(cached)
        except OSError as error:
            log.warning("Cannot write %s: %s", cache.path, error.strerror)
    known = cached | known
    return np.array([known[label] for label in labels], np.float32)
