"""Some layers of a Llama model, with a cache of keys and values, and with LoRA among the inputs."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import activated, linear
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.tensors import Tensor, concatenate
from scene_llm_ros.runtime.weights import Weights, weights_of

LINEAR_LAYERS = (
    *(f"self_attn.{own}_proj" for own in "qkvo"),
    *(f"mlp.{own}_proj" for own in ("gate", "up", "down")),
)
EMBEDDINGS = "model.embed_tokens.weight"
HIDDEN = -1e9  # added to a score


def llama_config(model: Model) -> dict[str, Any]:
    """That of a Llama model, or of the one inside a vision-language model."""
    config = model.read_json("config.json")
    return dict(config.get("text_config", config))


def llama_weights(model: Model) -> Weights:
    return weights_of(model).renamed((r"^model\.text_model\.", "model."))


class LlamaLayers:
    """Runs a range of layers on new tokens, after those whose keys and values are cached."""

    def __init__(
        self, runtime: Runtime, base: Model, layers: range, adapted: tuple[str, ...] = ()
    ) -> None:
        config = llama_config(base)
        groups, width = head_shape(config)
        theta = (config.get("rope_parameters") or config).get("rope_theta", 10_000)
        self._rates = theta ** -np.arange(0, 1, 2 / width)
        self.adapted = adapted
        self.empty_cache = [np.zeros((groups, 1, 0, width), np.float32)] * 2 * len(layers)
        cache = [f"{kind}_{number}" for number in layers for kind in ("keys", "values")]
        shapes: dict[str, tuple[int, ...]] = {"states": (-1, config["hidden_size"])}
        shapes |= {"cos": (-1, width), "sin": (-1, width), "mask": (-1, -1)}
        shapes |= {f"past_{name}": (groups, 1, -1, width) for name in cache}
        shapes |= {f"{name}.{way}": (-1, -1) for name in adapted for way in ("down", "up")}
        ends = layers.stop == config["num_hidden_layers"]
        self._network = runtime.load(
            Graph(
                base,
                llama_layers,
                {name: (shape, "float32") for name, shape in shapes.items()},
                ("next_states", *cache, *["logits"] * ends),
                (layers, adapted),
                int8="blockwise",
                suits_engine=False,
            )
        )

    def run(
        self, states: np.ndarray, cache: Sequence[np.ndarray], adapter: Sequence[np.ndarray] = ()
    ) -> list[np.ndarray]:
        """The outputs of `llama_layers`."""
        known = cache[0].shape[2]
        positions = np.arange(known + len(states))
        phases = positions[known:, None] * self._rates
        cos, sin = np.cos(np.hstack([phases, phases])), np.sin(np.hstack([-phases, phases]))
        mask = HIDDEN * (positions > positions[known:, None])
        given = (own.astype(np.float32) for own in (cos, sin, mask))
        return self._network(states, *given, *cache, *adapter)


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
    weights, config = llama_weights(model), llama_config(model)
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
        gates = activated(tuned(normed, gate), config.get("hidden_act", "silu"))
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
