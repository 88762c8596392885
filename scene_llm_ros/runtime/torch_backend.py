"""The CUDA back end: a graph's operators, run one by one by PyTorch."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from scene_llm_ros.runtime.graph import Graph, Resident
from scene_llm_ros.runtime.tensors import Tensor, steps_to

SIZED_BY_OPERANDS = {"Pad", "ReduceSum", "Reshape", "Slice"}  # after the first, they stay lists


def _slice(x: torch.Tensor, starts: list[int], ends: list[int], axes: list[int]) -> torch.Tensor:
    kept = range(x.shape[axes[0]])[starts[0] : ends[0]]
    return x.narrow(axes[0], kept.start, len(kept))


OPERATORS: dict[str, Callable[..., torch.Tensor]] = {
    **{
        name: getattr(torch, name.lower())
        for name in "Add Cos Div Erf Exp Log MatMul Mul Pow Relu Sigmoid Sin Sqrt Sub Tanh".split()  # noqa: SIM905
    },
    "Concat": lambda *parts, axis: torch.cat(parts, axis),
    "Conv": lambda x, kernel, bias=None, *, strides, pads, dilations: functional.conv2d(
        x, kernel, bias, strides, pads[:2], dilations
    ),
    "Gather": lambda x, rows, axis: (
        functional.embedding(rows, x) if rows.ndim else x.select(axis, int(rows))
    ),
    "Identity": lambda x: x,
    "LayerNormalization": lambda x, gains, offsets, epsilon: functional.layer_norm(
        x, gains.shape, gains, offsets, epsilon
    ),
    "MaxPool": lambda x, kernel_shape, strides, pads: functional.max_pool2d(
        x, kernel_shape, strides, pads[:2]
    ),
    "Pad": lambda x, widths: functional.pad(
        x, np.reshape(widths, (2, -1)).T[::-1].ravel().tolist()
    ),
    "ReduceMax": lambda x, axes: x.amax(axes, keepdim=True),
    "ReduceMean": lambda x, axes: x.mean(axes, keepdim=True),
    "ReduceSum": lambda x, axes: x.sum(axes, keepdim=True),
    "Reshape": lambda x, sides: x.reshape([own or x.shape[at] for at, own in enumerate(sides)]),
    "Slice": _slice,
    "Softmax": lambda x: x.softmax(-1),
    "Transpose": lambda x, perm: x.permute(perm),
}


class TorchNetwork:
    runs_on = "PyTorch FP32"

    def __init__(self, graph: Graph, device: str) -> None:
        self._device = device
        inputs, outputs = graph.traced()
        self._inputs, self._outputs = ([own.number for own in ends] for ends in (inputs, outputs))
        self._constants: dict[int, Any] = {}
        self._steps = [
            (step.number, OPERATORS[step.operator], self._operands(step), step.attributes)
            for step in steps_to(outputs)
        ]
        self._last_reader = {key: made for made, _, keys, _ in self._steps for key in keys}
        self._last_reader |= dict.fromkeys(self._outputs, -1)

    def __call__(self, *inputs: Resident) -> list[np.ndarray]:
        return [output.cpu().numpy() for output in self.resident(*inputs)]

    @torch.inference_mode()
    def resident(self, *inputs: Resident) -> list[Resident]:
        given = (as_tensor(own).to(self._device) for own in inputs)
        values = self._constants | dict(zip(self._inputs, given, strict=True))
        for made, operator, keys, attributes in self._steps:
            values[made] = operator(*(values[key] for key in keys), **attributes)
            for key in keys:
                if self._last_reader[key] == made:
                    values.pop(key, None)
        return [values[key] for key in self._outputs]

    def _operands(self, step: Tensor) -> list[int]:
        """Their keys. Those of constants are negative."""
        keys = []
        for place, own in enumerate(step.operands):
            keys.append(own.number if isinstance(own, Tensor) else -1 - len(self._constants))
            if isinstance(own, Tensor):
                continue
            if place and step.operator in SIZED_BY_OPERANDS:
                self._constants[keys[-1]] = own.tolist()
            else:  # a scalar stays on the CPU, where reading it does not stall the GPU
                self._constants[keys[-1]] = as_tensor(own).to(self._device if own.ndim else "cpu")
        return keys


def as_tensor(given: Resident) -> torch.Tensor:
    """Shares an array's memory, unless it is read-only or strided, which torch cannot take."""
    if isinstance(given, np.ndarray):
        return torch.from_numpy(np.require(given, requirements=["C", "W"]))
    return given
