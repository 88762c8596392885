"""Some layers of a Llama model, with a cache of keys and values, and with LoRA among the inputs."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.int8.blocks import blockwise_product
from scene_llm_ros.runtime.layers import activated
from scene_llm_ros.runtime.tensors import Tensor, concatenate
from scene_llm_ros.runtime.weights import Weights, weights_of

LINEAR_LAYERS = (
    *(f"self_attn.{own}_proj" for own in "qkvo"),
    *(f"mlp.{own}_proj" for own in ("gate", "up", "down")),
)
EMBEDDINGS = "model.embed_tokens.weight"


def head_shape(config: dict[str, Any]) -> tuple[int, int]:
    """The number of heads of keys, and the width of one."""
    heads = config["num_attention_heads"]
    width = config.get("head_dim") or config["hidden_size"] // heads
    return config.get("num_key_value_heads") or heads, width


def llama_layers(
    model: Model, x: Tensor, cos: Tensor, sin: Tensor, mask: Tensor, *more: Any
) -> list[Tensor]:
    """`x` is (tokens, width). `more` is each layer's keys and values, then a pair of matrices for
    each adapted linear layer, and last the layers, the adapted names and whether to use 8 bits.

    Gives the states and the longer cache. After the model's last layer, the states are those of the
    last token alone, and its logits follow the cache.
    """
    *tensors, layers, adapted, is_int8 = more
    weights, config = weights_of(model), model.read_json("config.json")
    (groups, width), epsilon = head_shape(config), config["rms_norm_eps"]
    past, adapters = iter(tensors[: 2 * len(layers)]), iter(tensors[2 * len(layers) :])

    def product(rows: Tensor, weight: np.ndarray) -> Tensor:
        return blockwise_product(rows, weight) if is_int8 else rows @ weight.T

    def linear(rows: Tensor, name: str) -> Tensor:
        own = weights / name
        result = product(rows, own["weight"])
        result = result + own["bias"] if "bias" in own else result
        return result + rows @ next(adapters) @ next(adapters) if name in adapted else result

    def by_head(rows: Tensor) -> Tensor:
        """(groups, a group's heads, tokens, width)."""
        return rows.reshape(0, groups, -1, width).transpose(1, 2, 0, 3)

    def rotated(heads: Tensor) -> Tensor:
        swapped = concatenate([heads[..., width // 2 :], heads[..., : width // 2]], -1)
        return heads * cos + swapped * sin

    cache: list[Tensor] = []
    for layer in (f"model.layers.{number}" for number in layers):
        q, k, v, out, gate, up, down = (f"{layer}.{name}" for name in LINEAR_LAYERS)
        normed = _rms_norm(x, weights / layer / "input_layernorm", epsilon)
        query, key, value = (by_head(linear(normed, name)) for name in (q, k, v))
        keys, values = (concatenate([next(past), new], 2) for new in (rotated(key), value))
        scores = (rotated(query) * width**-0.5) @ keys.transpose(0, 1, 3, 2) + mask
        x = x + linear((scores.softmax() @ values).transpose(2, 0, 1, 3).reshape(0, -1), out)
        normed = _rms_norm(x, weights / layer / "post_attention_layernorm", epsilon)
        x = x + linear(
            activated(linear(normed, gate), config["hidden_act"]) * linear(normed, up), down
        )
        cache += keys, values
    if layers.stop < config["num_hidden_layers"]:
        return [x, *cache]
    x = _rms_norm(x[-1:], weights / "model.norm", epsilon)
    return [
        x,
        *cache,
        product(x, weights["lm_head.weight" if "lm_head" in weights else EMBEDDINGS]),
    ]


def linear_layers(layers: range) -> Iterator[str]:
    """Their names, in the order in which they run."""
    return (f"model.layers.{number}.{name}" for number in layers for name in LINEAR_LAYERS)


def _rms_norm(x: Tensor, weights: Weights, epsilon: float) -> Tensor:
    return x / ((x**2).mean(-1) + epsilon).sqrt() * weights["weight"]
