"""DINOv2 (Oquab et al., 2023)."""

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    as_square,
    attention,
    feed_forward,
    layer_norm,
    normalised,
    patch_tokens,
    resampled,
)
from scene_llm_ros.runtime.tensors import Tensor, concatenate
from scene_llm_ros.runtime.weights import weights_of

NAMES = (
    (r"^dinov2\.", ""),  # as in a model with a classifier
    (r"attention\.attention\.(.)[a-z]+", r"attention.\1_proj"),
    (r"attention\.output\.dense", "attention.out_proj"),
)


def dinov2_patches(model: Model, rgb: Tensor, rows: int, columns: int) -> tuple[Tensor]:
    """Patch features, (1, rows * columns, width)."""
    weights, config = weights_of(model).renamed(*NAMES), model.read_json("config.json")
    heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
    positions = weights["embeddings.position_embeddings"][0]
    places = resampled(as_square(positions[1:]), rows, columns).reshape(rows * columns, -1)
    patches = patch_tokens(
        normalised(rgb, model), weights / "embeddings.patch_embeddings.projection"
    )
    x = concatenate([weights["embeddings.cls_token"] + positions[0], patches + places], 1)
    for layer in weights.numbered("encoder.layer"):
        normed = layer_norm(x, layer / "norm1", epsilon)
        read = attention(layer / "attention", heads, normed, normed, normed)
        x = x + read * layer["layer_scale1.lambda1"]
        more = feed_forward(
            layer_norm(x, layer / "norm2", epsilon), layer / "mlp", config["hidden_act"]
        )
        x = x + more * layer["layer_scale2.lambda1"]
    return (layer_norm(x, weights / "layernorm", epsilon)[:, 1:],)
