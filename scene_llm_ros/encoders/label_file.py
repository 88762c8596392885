"""A file of label embeddings: one float16 tensor a label, and what made them in its metadata."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from scene_llm_ros.files import replacing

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
