"""Tensors that record what is done to them, as ONNX operators of opset 17.

A network is a plain function of these and of NumPy arrays. What it does to arrays alone is done at
once, so the graph holds only what depends on an input.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

import numpy as np

INPUT = "Input"
TO_THE_END = np.iinfo(np.int64).max


class Tensor:
    __array_ufunc__ = None  # so that `array + tensor` comes to `__radd__`
    _numbers = count()

    def __init__(self, operator: str, *operands: Operand, **attributes: Any) -> None:
        self.operator, self.attributes, self.number = operator, attributes, next(self._numbers)
        self.operands = [own if isinstance(own, Tensor) else _constant(own) for own in operands]

    def __add__(self, other: Operand) -> Tensor:
        return Tensor("Add", self, other)

    def __sub__(self, other: Operand) -> Tensor:
        return Tensor("Sub", self, other)

    def __mul__(self, other: Operand) -> Tensor:
        return Tensor("Mul", self, other)

    def __truediv__(self, other: Operand) -> Tensor:
        return Tensor("Div", self, other)

    def __pow__(self, other: float) -> Tensor:
        return Tensor("Pow", self, other)

    def __matmul__(self, other: Operand) -> Tensor:
        return Tensor("MatMul", self, other)

    __radd__, __rmul__ = __add__, __mul__

    def __getitem__(self, keys: Any) -> Tensor:
        """Whole numbers and slices with no step, perhaps after an ellipsis."""
        keys = keys if isinstance(keys, tuple) else (keys,)
        axes = range(-len(keys), 0) if keys[0] is ... else range(len(keys))
        part, picks = self, []
        for axis, key in zip(axes, keys, strict=True):
            if isinstance(key, int):
                picks.append((axis, key))
            elif key is not ... and key != slice(None):
                stop = TO_THE_END if key.stop is None else key.stop
                part = Tensor("Slice", part, *map(_whole, ([key.start or 0], [stop], [axis])))
        for axis, key in sorted(picks, key=lambda pick: -abs(pick[0])):
            part = Tensor("Gather", part, _whole(key), axis=axis)
        return part

    def reshape(self, *sides: int) -> Tensor:
        """A side of 0 stays as it is."""
        return Tensor("Reshape", self, _whole(sides))

    def transpose(self, *axes: int) -> Tensor:
        return Tensor("Transpose", self, perm=axes)

    def pad(self, *widths: tuple[int, int]) -> Tensor:
        """With zeros, before and after each axis."""
        return Tensor("Pad", self, _whole(widths).T.flatten())

    def sum(self, axis: int) -> Tensor:
        """This and the next two keep the axis."""
        return Tensor("ReduceSum", self, _whole([axis]))

    def mean(self, axis: int) -> Tensor:
        return Tensor("ReduceMean", self, axes=[axis])

    def max(self, axis: int) -> Tensor:
        return Tensor("ReduceMax", self, axes=[axis])

    def softmax(self) -> Tensor:
        """Over the last axis."""
        return Tensor("Softmax", self)

    def relu(self) -> Tensor:
        return Tensor("Relu", self)

    def sigmoid(self) -> Tensor:
        return Tensor("Sigmoid", self)

    def exp(self) -> Tensor:
        return Tensor("Exp", self)

    def log(self) -> Tensor:
        return Tensor("Log", self)

    def sqrt(self) -> Tensor:
        return Tensor("Sqrt", self)

    def sin(self) -> Tensor:
        return Tensor("Sin", self)

    def cos(self) -> Tensor:
        return Tensor("Cos", self)


Operand = Tensor | np.ndarray | float


def constant(array: np.ndarray) -> Tensor:
    return Tensor("Identity", array)


def concatenate(parts: Sequence[Operand], axis: int) -> Tensor:
    return Tensor("Concat", *parts, axis=axis)


def look_up(table: np.ndarray, rows: Tensor) -> Tensor:
    return Tensor("Gather", table, rows, axis=0)


def steps_to(outputs: Iterable[Tensor]) -> list[Tensor]:
    """Every operation that they depend on, in an order in which it can be run."""
    found: set[Tensor] = set()
    waiting = list(outputs)
    while waiting:
        if (tensor := waiting.pop()) not in found and tensor.operator != INPUT:
            found.add(tensor)
            waiting += (own for own in tensor.operands if isinstance(own, Tensor))
    return sorted(found, key=lambda tensor: tensor.number)


def _constant(value: np.ndarray | float) -> np.ndarray:
    is_whole = isinstance(value, np.ndarray) and value.dtype.kind in "iu"
    return np.asarray(value, None if is_whole else np.float32)


def _whole(values: Any) -> np.ndarray:
    return np.array(values, np.int64)
