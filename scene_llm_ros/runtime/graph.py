"""What a back end needs to know about a network, and what it gives back."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

import numpy as np
from safetensors import SafetensorError

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.tensors import INPUT, Tensor

DEFAULT_SIZES = (1, 8)  # of a free axis: the usual and the largest

Inputs = tuple[np.ndarray, ...]
Resident = Any
"""An array, or what `LoadedNetwork.resident` gave."""


class Network(Protocol):
    def __call__(self, *inputs: Resident) -> list[np.ndarray]:
        """Run on inputs in the order of `Graph.inputs`; outputs follow `Graph.outputs`."""


class LoadedNetwork(Network, Protocol):
    """What a `Runtime` gives."""

    runs_on: str
    """The library and the precision, for people to read."""

    def resident(self, *inputs: Resident) -> list[Resident]:
        """Run, and leave the outputs on the device, for another network of the runtime."""


@dataclass(frozen=True)
class Graph:
    """One network of a model. Its weights are read only when it is traced."""

    model: Model
    function: Callable[..., Sequence[Tensor]]
    """From the model, a tensor for each input and then `arguments`, to the outputs."""
    inputs: Mapping[str, tuple[tuple[int, ...], str]]
    """Name to shape and dtype. An axis of -1 has any size; if it is the first, it is the batch."""
    outputs: tuple[str, ...]
    arguments: tuple[Any, ...] = ()
    version: int = 3
    """Raise it when the function's arithmetic changes, so that cached exports are made again."""
    free_sizes: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """For each axis that is -1, by its index: its usual size and its largest. An engine is tuned
    for the first, and its buffers hold the second."""
    samples: Callable[[Sequence[np.ndarray]], list[Inputs]] | None = None
    """Makes realistic inputs, given RGB pictures. A new engine must agree with FP32 on them.
    Without it they are noise from 0 to 1, which suits a small cloud of coloured points."""
    int8: Literal["", "calibrated", "blockwise"] = ""
    """The kind of 8-bit linear layers, if any, that changes its outputs but little. The first is
    calibrated on those samples, and is the faster. The second is the more exact."""
    suits_engine: bool = True
    """False if its sizes have no bounds. The TensorRT back end then runs it on PyTorch."""

    @property
    def name(self) -> str:
        return "".join(map(str.capitalize, self.function.__name__.split("_")))

    @property
    def key(self) -> str:
        """Names the weights, the shapes and the arithmetic, and is the same on every computer."""
        recipe = repr((self.inputs, self.outputs, self.arguments, self.version))
        return f"{self.name}-{self.model.digest}-{hashlib.sha256(recipe.encode()).hexdigest()[:6]}"

    @property
    def free_axes(self) -> dict[int, tuple[int, int]]:
        """`free_sizes`, with the default for any axis that it leaves out."""
        shapes = [shape for shape, _ in self.inputs.values()]
        axes = sorted({axis for shape in shapes for axis, side in enumerate(shape) if side < 0})
        return {axis: self.free_sizes.get(axis, DEFAULT_SIZES) for axis in axes}

    def sample_inputs(self, pictures: Sequence[np.ndarray]) -> list[Inputs]:
        if self.samples is not None:
            return self.samples(pictures)
        noise = np.random.default_rng(0).random
        return [
            tuple(
                noise(self.shape_range(name)[end]).astype(dtype)
                for name, (_, dtype) in self.inputs.items()
            )
            for end in (0, -1)
        ]

    def shape_range(self, name: str) -> tuple[tuple[int, ...], ...]:
        """An input's smallest, usual and largest shapes."""
        ranges = [
            (1, *self.free_axes[axis]) if side < 0 else (side,) * 3
            for axis, side in enumerate(self.inputs[name][0])
        ]
        return tuple(zip(*ranges, strict=True))

    def traced(self) -> tuple[list[Tensor], Sequence[Tensor]]:
        """Its inputs, and the outputs that record how they are computed."""
        inputs = [Tensor(INPUT) for _ in self.inputs]
        try:
            return inputs, self.function(self.model, *inputs, *self.arguments)
        except KeyError as error:
            raise ModelError(
                f"Cannot load {self.model.name}: its settings lack {error}."
            ) from error
        except (OSError, SafetensorError, ValueError) as error:
            raise ModelError(f"Cannot load {self.model.name}: {one_line(error)}.") from error
