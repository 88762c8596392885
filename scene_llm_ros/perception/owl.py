"""OWL-ViT's two towers."""

from typing import Any

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    as_square,
    clip_encoder,
    gelu,
    layer_norm,
    linear,
    normalised,
    patch_tokens,
    resampled,
    unit,
)
from scene_llm_ros.runtime.tensors import Tensor, concatenate, look_up
from scene_llm_ros.runtime.weights import weights_of

# What a config.json leaves out.
DEFAULTS = {"hidden_act": "quick_gelu", "layer_norm_eps": 1e-5}
VISION, TEXT = {"num_attention_heads": 12, "patch_size": 32}, {"num_attention_heads": 8}


def owl_image(
    model: Model, rgb: Tensor, width_px: int, height_px: int
) -> tuple[Tensor, Tensor, Tensor]:
    """For each patch: a box, and the weights and the bias of its logit for a label's embedding.

    It was trained on pictures padded to a square. The rows of padding are left out, which saves a
    quarter of the work, so boxes are in shares of the width both ways.
    """
    weights, config = weights_of(model), _config(model, "vision_config", VISION)
    tower, epsilon = weights / "owlvit.vision_model", config["layer_norm_eps"]
    side, rows = (px // config["patch_size"] for px in (width_px, height_px))
    positions = tower["embeddings.position_embedding.weight"]
    places = resampled(as_square(positions[1:]), side, side)[:rows].reshape(rows * side, -1)
    first = tower["embeddings.class_embedding"] + positions[None, :1]
    patches = patch_tokens(normalised(rgb, model), tower / "embeddings.patch_embedding")
    tokens = layer_norm(concatenate([first, patches + places], 1), tower / "pre_layernorm", epsilon)
    tokens = layer_norm(clip_encoder(tokens, tower, config), tower / "post_layernorm", epsilon)
    tokens = layer_norm(tokens[:, 1:] * tokens[:, :1], weights / "layer_norm", epsilon)

    boxes, head = weights / "box_head", weights / "class_head"
    hidden = gelu(linear(gelu(linear(tokens, boxes / "dense0")), boxes / "dense1"))
    raw = linear(tokens, head / "logit_scale")
    scale = raw.relu() + (raw - raw.relu()).exp()  # ELU plus one, in the commonest operators
    return (
        (linear(hidden, boxes / "dense2") + _box_bias(side)[: rows * side]).sigmoid(),
        unit(linear(tokens, head / "dense0")) * scale,
        linear(tokens, head / "logit_shift") * scale,
    )


def owl_text(model: Model, tokens: Tensor, ends: Tensor) -> tuple[Tensor]:
    """A phrase's unit vector. `ends` is 1 at its last token, and 0 elsewhere."""
    weights, config = weights_of(model) / "owlvit", _config(model, "text_config", TEXT)
    tower = weights / "text_model"
    positions = tower["embeddings.position_embedding.weight"]
    states = look_up(tower["embeddings.token_embedding.weight"], tokens) + positions
    states = clip_encoder(states, tower, config, np.triu(np.full([len(positions)] * 2, -1e4), 1))
    states = layer_norm(states, tower / "final_layer_norm", config["layer_norm_eps"])
    last = (states * ends.reshape(0, 0, 1)).sum(1)[:, 0]
    return (unit(linear(last, weights / "text_projection")),)


def _config(model: Model, tower: str, defaults: dict[str, int]) -> dict[str, Any]:
    return {**DEFAULTS, **defaults, **model.read_json("config.json").get(tower, {})}


def _box_bias(side: int) -> np.ndarray:
    """Each patch's box starts at the patch, and at its size."""
    corners = (np.indices((side, side))[::-1].reshape(2, -1).T + 1) / side
    boxes = np.hstack([corners, np.full_like(corners, 1 / side)])
    return np.log(boxes + 1e-4) - np.log1p(1e-4 - boxes)
