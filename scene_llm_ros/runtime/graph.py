"""What a back end needs to know about a network, and what it gives back."""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import numpy as np

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.hub import Model

if TYPE_CHECKING:
    import torch


class Network(Protocol):
    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        """Run on inputs in the order of `Graph.inputs`; outputs follow `Graph.outputs`."""


@dataclass(frozen=True)
class Graph:
    """One network of a model. It is plain data, so a cached export runs without torch."""

    model: Model
    module_class: str
    """`package.module:Class` of a torch module, which is built from the model and `arguments`."""
    inputs: Mapping[str, tuple[tuple[int, ...], str]]
    """Name to shape and dtype. An axis of -1 has any size; if it is the first, it is the batch."""
    outputs: tuple[str, ...]
    arguments: tuple[int, ...] = ()
    version: int = 1
    """Raise it when the module's arithmetic changes, so that cached exports are made again."""

    @property
    def name(self) -> str:
        return self.module_class.rpartition(":")[2]

    def module(self) -> torch.nn.Module:
        from transformers.utils import logging

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            module = pkgutil.resolve_name(self.module_class)(self.model, *self.arguments)
        except Exception as error:  # transformers, safetensors and timm share no base class
            raise ModelError(f"Cannot load {self.model.name}: {one_line(error)}.") from error
        return module.eval().requires_grad_(False)
