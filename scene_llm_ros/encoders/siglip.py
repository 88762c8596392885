"""SigLIP's two towers (Zhai et al., 2023)."""

from typing import Any

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    attention,
    clip_encoder,
    feed_forward,
    layer_norm,
    linear,
    normalised,
    patch_tokens,
    unit,
)
from scene_llm_ros.runtime.tensors import Tensor, constant, look_up
from scene_llm_ros.runtime.weights import weights_in, weights_of

# What a config.json leaves out.
DEFAULTS = {"hidden_act": "gelu_pytorch_tanh", "layer_norm_eps": 1e-6, "num_attention_heads": 12}


def siglip_image(model: Model, rgb: Tensor) -> tuple[Tensor]:
    tower, config = weights_of(model) / "vision_model", _config(model, "vision_config")
    head, epsilon = tower / "head", config["layer_norm_eps"]
    tokens = patch_tokens(normalised(rgb, model), tower / "embeddings.patch_embedding")
    tokens = clip_encoder(tokens + tower["embeddings.position_embedding.weight"], tower, config)
    tokens = layer_norm(tokens, tower / "post_layernorm", epsilon)

    pooling: dict[str, np.ndarray] = {}
    for kind in ("weight", "bias"):
        parts = [
            *np.split(head[f"attention.in_proj_{kind}"], 3),
            head[f"attention.out_proj.{kind}"],
        ]
        pooling |= zip((f"{own}_proj.{kind}" for own in ("q", "k", "v", "out")), parts, strict=True)
    probe, heads = constant(head["probe"]), config["num_attention_heads"]
    pooled = attention(weights_in(pooling), heads, probe, tokens, tokens)
    normed = layer_norm(pooled, head / "layernorm", epsilon)
    return (unit((pooled + feed_forward(normed, head / "mlp", config["hidden_act"]))[:, 0]),)


def siglip_text(model: Model, tokens: Tensor) -> tuple[Tensor]:
    tower, config = weights_of(model) / "text_model", _config(model, "text_config")
    states = look_up(tower["embeddings.token_embedding.weight"], tokens)
    states = clip_encoder(states + tower["embeddings.position_embedding.weight"], tower, config)
    states = layer_norm(states, tower / "final_layer_norm", config["layer_norm_eps"])
    return (unit(linear(states[:, -1], tower / "head")),)


def _config(model: Model, tower: str) -> dict[str, Any]:
    return {**DEFAULTS, **model.read_json("config.json").get(tower, {})}
