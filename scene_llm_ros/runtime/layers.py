"""The layers that the pretrained networks have in common."""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import cv2
import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.tensors import Operand, Tensor
from scene_llm_ros.runtime.weights import Weights

Values = TypeVar("Values", Tensor, np.ndarray)


def linear(x: Values, weights: Weights) -> Values:
    product = x @ weights["weight"].T
    return product + weights["bias"] if "bias" in weights else product


def layer_norm(x: Tensor, weights: Weights, epsilon: float = 1e-5) -> Tensor:
    return Tensor("LayerNormalization", x, weights["weight"], weights["bias"], epsilon=epsilon)


def batch_norm_terms(weights: Weights) -> tuple[np.ndarray, np.ndarray]:
    """Each channel's gain and offset."""
    gains = weights["weight"] / np.sqrt(weights["running_var"] + 1e-5)
    return gains, weights["bias"] - weights["running_mean"] * gains


def convolution(x: Tensor, weights: Weights, stride: int = 1, padding: int = 0) -> Tensor:
    terms = [weights[name] for name in ("weight", "bias") if name == "weight" or name in weights]
    return Tensor("Conv", x, *terms, strides=[stride] * 2, pads=[padding] * 4, dilations=[1, 1])


def max_pool(x: Tensor, side: int, stride: int, padding: int = 0) -> Tensor:
    return Tensor("MaxPool", x, kernel_shape=[side] * 2, strides=[stride] * 2, pads=[padding] * 4)


def unit(x: Tensor) -> Tensor:
    return x / (x * x).sum(-1).sqrt()


# These are spelt as ONNX Runtime expects them, so that it fuses each into one kernel.
def gelu(x: Tensor) -> Tensor:
    return x * (Tensor("Erf", x / math.sqrt(2)) + 1) * 0.5


def _tanh_gelu(x: Tensor) -> Tensor:
    return (x * 0.5) * (Tensor("Tanh", (x + x**3 * 0.044715) * math.sqrt(2 / math.pi)) + 1)


ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "gelu": gelu,
    "gelu_new": _tanh_gelu,
    "gelu_pytorch_tanh": _tanh_gelu,
    "quick_gelu": lambda x: x * (x * 1.702).sigmoid(),
    "relu": Tensor.relu,
    "silu": lambda x: x * x.sigmoid(),
}


def activated(x: Tensor, name: str) -> Tensor:
    if name not in ACTIVATIONS:
        raise ValueError(f"its activation, {name}, is none of {', '.join(ACTIVATIONS)}")
    return ACTIVATIONS[name](x)


def feed_forward(x: Tensor, weights: Weights, activation: str) -> Tensor:
    return linear(activated(linear(x, weights / "fc1"), activation), weights / "fc2")


def attention(
    weights: Weights, heads: int, *sources: Tensor, bias: Operand | None = None
) -> Tensor:
    """`sources` are those of the queries, the keys and the values: (batch, tokens, width)."""
    width = len((weights / "q_proj")["weight"])
    query, key, value = (
        linear(source, weights / name).reshape(0, 0, heads, width // heads)
        for source, name in zip(sources, ("q_proj", "k_proj", "v_proj"), strict=True)
    )
    scores = (query.transpose(0, 2, 1, 3) * (width // heads) ** -0.5) @ key.transpose(0, 2, 3, 1)
    mixed = (scores if bias is None else scores + bias).softmax() @ value.transpose(0, 2, 1, 3)
    return linear(mixed.transpose(0, 2, 1, 3).reshape(0, 0, width), weights / "out_proj")


def clip_encoder(
    x: Tensor, tower: Weights, config: Mapping[str, Any], bias: np.ndarray | None = None
) -> Tensor:
    heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
    for layer in tower.numbered("encoder.layers"):
        normed = layer_norm(x, layer / "layer_norm1", epsilon)
        x = x + attention(layer / "self_attn", heads, normed, normed, normed, bias=bias)
        normed = layer_norm(x, layer / "layer_norm2", epsilon)
        x = x + feed_forward(normed, layer / "mlp", config["hidden_act"])
    return x


def normalised(rgb: Tensor, model: Model) -> Tensor:
    """From RGB in 0 to 255, (B, H, W, 3), to what the model was trained on, (B, 3, H, W)."""
    mean, spread = model.pixel_statistics
    return (rgb.transpose(0, 3, 1, 2) - mean) / spread


def patch_tokens(pixels: Tensor, weights: Weights) -> Tensor:
    """(batch, patches, width)."""
    grid = convolution(pixels, weights, stride=weights["weight"].shape[-1])
    return grid.reshape(0, 0, -1).transpose(0, 2, 1)


def resampled(grid: np.ndarray, rows: int, columns: int) -> np.ndarray:
    """Position embeddings, (rows, columns, width), for another size of picture. It is bicubic."""
    down, across = (
        cv2.resize(np.eye(old), (old, new), interpolation=cv2.INTER_CUBIC)
        for old, new in zip(grid.shape, (rows, columns), strict=False)
    )
    return across @ np.tensordot(down, grid, 1)


def as_square(positions: np.ndarray) -> np.ndarray:
    side = math.isqrt(len(positions))
    return positions.reshape(side, side, -1)
