"""The layers of the token model's small networks, in NumPy."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit, ndtr

from scene_llm_ros.runtime.layers import linear
from scene_llm_ros.runtime.weights import Weights


def silu(x: np.ndarray) -> np.ndarray:
    return x * expit(x)


def gelu(x: np.ndarray) -> np.ndarray:
    return x * ndtr(x)


def normed_linear(x: np.ndarray, norm: Weights, layer: Weights) -> np.ndarray:
    even = (x - x.mean(axis=-1, keepdims=True)) / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)
    return linear(even * norm["weight"] + norm["bias"], layer)


def perceptron(
    x: np.ndarray, weights: Weights, activation: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    """Its linear layers are numbered 0, 2, 4 and so on."""
    x, number = linear(x, weights / "0"), 2
    while f"{number}.weight" in weights:
        x, number = linear(activation(x), weights / str(number)), number + 2
    return x


def gru(x: np.ndarray, weights: Weights, suffix: str) -> np.ndarray:
    """One layer and one direction, over (tokens, width). `suffix` ends its weights' names."""
    given = x @ weights[f"weight_ih_{suffix}"].T + weights[f"bias_ih_{suffix}"]
    matrix, bias = weights[f"weight_hh_{suffix}"], weights[f"bias_hh_{suffix}"]
    states = [np.zeros(matrix.shape[1], np.float32)]
    for new in given.reshape(len(x), 3, -1):
        old = (matrix @ states[-1] + bias).reshape(3, -1)
        reset, kept = expit(new[:2] + old[:2])
        states.append(kept * states[-1] + (1 - kept) * np.tanh(new[2] + reset * old[2]))
    return np.array(states[1:])
