"""Caching the networks' outputs for each input, so that a second run takes seconds."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from safetensors.numpy import load_file, save

from scene_llm_ros.files import replacing
from scene_llm_ros.perception.mask_decoder import sam_decoder
from scene_llm_ros.runtime.graph import Graph, LoadedNetwork
from scene_llm_ros.runtime.loader import Runtime

DIGEST_SAMPLES = 100_000


class _Remembering:
    def __init__(self, network: LoadedNetwork, graph: Graph, folder: Path) -> None:
        self._network, self._folder, self.runs_on = network, folder / graph.key, network.runs_on
        self._folder.mkdir(parents=True, exist_ok=True)
        self._is_prompted = graph.function is sam_decoder

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        if not self._is_prompted:
            path = self._folder / _digest(*inputs)
            if not path.exists():
                _write(path, self._network(*inputs))
            return _read(path)
        *image, points = inputs
        start = _digest(*image)
        paths = [self._folder / (start + _digest(own)) for own in points]
        if new := [row for row, path in enumerate(paths) if not path.exists()]:
            for row, *outputs in zip(new, *self._network(*image, points[new]), strict=True):
                _write(paths[row], outputs)
        return [np.stack(own) for own in zip(*map(_read, paths), strict=True)]

    def resident(self, *inputs: np.ndarray) -> list[np.ndarray]:
        return self(*inputs)


@contextmanager
def remembering(folder: Path) -> Iterator[None]:
    """Networks that are loaded meanwhile keep their outputs in `folder`, in half precision."""
    load = Runtime.load
    with patch.object(
        Runtime, "load", lambda runtime, graph: _Remembering(load(runtime, graph), graph, folder)
    ):
        yield


def _digest(*arrays: np.ndarray) -> str:
    samples = (a.ravel()[:: a.size // DIGEST_SAMPLES | 1].tobytes() for a in arrays)
    return hashlib.sha256(b"".join(samples)).hexdigest()[:20]


def _write(path: Path, outputs: list[np.ndarray]) -> None:
    with replacing(path) as draft:
        draft.write_bytes(
            save({f"{n:02d}": own.astype("f2", "C") for n, own in enumerate(outputs)})
        )


def _read(path: Path) -> list[np.ndarray]:
    return [own.astype(np.float32) for _, own in sorted(load_file(path).items())]
