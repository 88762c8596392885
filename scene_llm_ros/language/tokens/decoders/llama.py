"""Some layers of a Llama model, with a cache of keys and values, and with LoRA among the inputs."""

from collections.abc import Iterator
from typing import Any

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import activated, linear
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
    each adapted linear layer, and last the layers' numbers and the adapted ones' names.

    Gives the states and the longer cache. After the model's last layer, the states are those of the
    last token alone, and its logits follow the cache.
    """
    *tensors, layers, adapted = more
    weights, config = weights_of(model), model.read_json("config.json")
    (groups, width), epsilon = head_shape(config), config["rms_norm_eps"]
    past, adapters = iter(tensors[: 2 * len(layers)]), iter(tensors[2 * len(layers) :])

    def tuned(rows: Tensor, name: str) -> Tensor:
        result = linear(rows, weights / name)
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
        query, key, value = (by_head(tuned(normed, name)) for name in (q, k, v))
        keys, values = (concatenate([next(past), new], 2) for new in (rotated(key), value))
        scores = (rotated(query) * width**-0.5) @ keys.transpose(0, 1, 3, 2) + mask
        x = x + tuned((scores.softmax() @ values).transpose(2, 0, 1, 3).reshape(0, -1), out)
        normed = _rms_norm(x, weights / layer / "post_attention_layernorm", epsilon)
        gates = activated(tuned(normed, gate), config["hidden_act"])
        x = x + tuned(gates * tuned(normed, up), down)
        cache += keys, values
    if layers.stop < config["num_hidden_layers"]:
        return [x, *cache]
    x = _rms_norm(x[-1:], weights / "model.norm", epsilon)
    return [x, *cache, x @ weights["lm_head.weight" if "lm_head" in weights else EMBEDDINGS].T]


def linear_layers(layers: range) -> Iterator[str]:
    """Their names, in the order in which they run."""
    return (f"model.layers.{number}.{name}" for number in layers for name in LINEAR_LAYERS)


def _rms_norm(x: Tensor, weights: Weights, epsilon: float) -> Tensor:
    return x / ((x**2).mean(-1) + epsilon).sqrt() * weights["weight"]
