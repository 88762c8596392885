"""A model's weights by name, as float32 arrays that are read when they are asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile

import ml_dtypes  # noqa: F401  (it teaches NumPy bfloat16)
import numpy as np
from safetensors import safe_open

from scene_llm_ros.runtime.hub import Model


@dataclass(frozen=True)
class Weights:
    """`weights / "encoder"` holds those whose names start with "encoder."."""

    readers: Mapping[str, Callable[[], np.ndarray]]
    prefix: str = ""

    def __getitem__(self, name: str) -> np.ndarray:
        return self.as_stored(name).astype(np.float32, copy=False)

    def as_stored(self, name: str) -> np.ndarray:
        if self.prefix + name not in self.readers:
            raise ValueError(f"its weights lack {self.prefix}{name}")
        return self.readers[self.prefix + name]()

    def __contains__(self, name: str) -> bool:
        """A tensor, or a part that has tensors."""
        whole = self.prefix + name
        return whole in self.readers or any(own.startswith(f"{whole}.") for own in self.readers)

    def __truediv__(self, part: str) -> Weights:
        return Weights(self.readers, f"{self.prefix}{part}.")

    def numbered(self, part: str) -> list[Weights]:
        """`part.0`, `part.1` and so on. There is at least one."""
        names = takewhile(self.__contains__, (f"{part}.{number}" for number in count(1)))
        return [self / name for name in (f"{part}.0", *names)]

    def renamed(self, *rules: tuple[str, str | Callable[[re.Match[str]], str]]) -> Weights:
        readers = self.readers
        for pattern, new in rules:
            readers = {re.sub(pattern, new, name): read for name, read in readers.items()}
        return Weights(readers, self.prefix)


def weights_of(model: Model) -> Weights:
    files = [safe_open(path, "numpy") for path in model.weight_paths]
    return Weights({name: partial(own.get_tensor, name) for own in files for name in own.keys()})  # noqa: SIM118


def weights_in(arrays: Mapping[str, np.ndarray]) -> Weights:
    held = {name: array.astype(np.float32) for name, array in arrays.items()}
    return Weights({name: partial(held.__getitem__, name) for name in held})
