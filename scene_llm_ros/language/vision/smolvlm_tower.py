"""SmolVLM's vision tower and connector (Marafioti et al., 2025): a picture as language tokens."""

from typing import Any

from scene_llm_ros.encoders.siglip import DEFAULTS
from scene_llm_ros.language.vision.tower import Tower
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    as_square,
    clip_encoder,
    layer_norm,
    linear,
    normalised,
    patch_tokens,
    resampled,
)
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.tensors import Tensor
from scene_llm_ros.runtime.weights import weights_of

# Of the model's own side. It takes half the time and does for a yes or no, but misreads print.
GLANCE = 0.75


def smolvlm_tower(runtime: Runtime, model: Model, detailed: bool) -> Tower:
    config = tower_config(model)
    token_px = config["patch_size"] * model.read_json("config.json")["scale_factor"]
    side_px = token_px * round(config["image_size"] * (1 if detailed else GLANCE) / token_px)
    return Tower(runtime, model, picture_tokens, side_px)


def tower_config(model: Model) -> dict[str, Any]:
    return {**DEFAULTS, **model.read_json("config.json")["vision_config"]}


def picture_tokens(model: Model, rgb: Tensor, side_px: int) -> tuple[Tensor]:
    """From one picture, (1, side, side, 3), to (tokens, the language model's width)."""
    weights, config = weights_of(model) / "model", tower_config(model)
    tower, side = weights / "vision_model", side_px // config["patch_size"]
    positions = resampled(as_square(tower["embeddings.position_embedding.weight"]), side, side)
    tokens = patch_tokens(normalised(rgb, model), tower / "embeddings.patch_embedding")
    tokens = clip_encoder(tokens + positions.reshape(side * side, -1), tower, config)
    tokens = layer_norm(tokens, tower / "post_layernorm", config["layer_norm_eps"])
    # Each square of patches becomes one token.
    square = model.read_json("config.json")["scale_factor"]
    count = side // square
    squares = tokens.reshape(count, square, count, -1).transpose(0, 2, 1, 3)
    projection = weights / "connector.modality_projection.proj"
    return (linear(squares.reshape(count * count, -1), projection),)
