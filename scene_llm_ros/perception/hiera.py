"""SAM 2's image encoder (Ravi et al., 2024), with the same result for less work.

Windows do not divide a 512-pixel image evenly, and the original runs its layers on the padding too.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    activated,
    convolution,
    layer_norm,
    linear,
    max_pool,
    normalised,
    resampled,
)
from scene_llm_ros.runtime.tensors import Tensor
from scene_llm_ros.runtime.weights import Weights, weights_of


def sam_encoder(model: Model, rgb: Tensor, side_px: int) -> tuple[Tensor, Tensor, Tensor]:
    """Features at a quarter, an eighth and a sixteenth of the picture's side."""
    weights, config = weights_of(model), model.read_json("config.json")["vision_config"]
    backbone, neck = weights / "vision_encoder.backbone", weights / "vision_encoder.neck"
    stages = _stages(normalised(rgb, model), backbone, config["backbone_config"], side_px // 4)
    fine, middle, coarse, top = (
        convolution(grid.transpose(0, 3, 1, 2), lateral)
        for grid, lateral in zip(stages, neck.numbered("convs")[::-1], strict=True)
    )
    side = side_px // 32
    coarse = coarse.reshape(-1, side, 2, side, 2) + top.reshape(-1, side, 1, side, 1)
    return (
        convolution(fine, weights / "mask_decoder.conv_s0"),
        convolution(middle, weights / "mask_decoder.conv_s1"),
        coarse.reshape(1, -1, 2 * side, 2 * side)
        + weights["no_memory_embedding"].reshape(-1, 1, 1),
    )


def _stages(
    pixels: Tensor, weights: Weights, config: dict[str, Any], side: int
) -> Iterator[Tensor]:
    """Each is (1, side, side, channels), with half the side of the one before."""
    broad, tile = (
        weights[name][0].transpose(1, 2, 0) for name in ("pos_embed", "pos_embed_window")
    )
    places = resampled(broad, side, side) + np.tile(tile, (side // len(tile), side // len(tile), 1))
    grid = convolution(pixels, weights / "patch_embed.projection", 4, 3).transpose(0, 2, 3, 1)
    grid, blocks = grid + places, enumerate(weights.numbered("blocks"))
    for stage, count in enumerate(config["blocks_per_stage"]):
        heads = config["num_attention_heads_per_stage"][stage]
        for _, (number, block) in zip(range(count), blocks, strict=False):
            # A stage's first block, which uses the previous stage's window size.
            shrinks = "proj" in block
            window = config["window_size_per_stage"][stage - shrinks]
            if number in config["global_attention_blocks"]:
                window = side
            normed = layer_norm(grid, block / "layer_norm1", config["layer_norm_eps"])
            if shrinks:
                grid = _pooled(linear(normed, block / "proj"))
            grid = grid + _attention(normed, block / "attn", heads, side, window, shrinks)
            side //= 1 + shrinks
            normed = layer_norm(grid, block / "layer_norm2", config["layer_norm_eps"])
            hidden = activated(linear(normed, block / "mlp.proj_in"), config["hidden_act"])
            grid = grid + linear(hidden, block / "mlp.proj_out")
        yield grid


def _attention(
    grid: Tensor, weights: Weights, heads: int, side: int, window: int, shrinks: bool
) -> Tensor:
    count, biases = -(-side // window), weights["qkv.bias"].reshape(3, -1)
    width, extra = biases.shape[1], (0, count * window - side)
    gains = np.array([[(width // heads) ** -0.5], [1], [1]], np.float32)
    parts = [grid @ own.T for own in weights["qkv.weight"].reshape(3, width, -1) * gains[..., None]]
    if extra[1]:
        parts = [part.pad((0, 0), extra, extra, (0, 0)) for part in parts]
    query, key, value = (part + bias for part, bias in zip(parts, biases * gains, strict=True))

    def in_windows(part: Tensor, size: int) -> Tensor:
        split = part.reshape(count, size, count, size, heads, -1)
        return split.transpose(0, 2, 4, 1, 3, 5).reshape(count**2, heads, size**2, -1)

    small, side = (window // 2, side // 2) if shrinks else (window, side)
    query = in_windows(_pooled(query) if shrinks else query, small)
    shares = (query @ in_windows(key, window).transpose(0, 1, 3, 2)).softmax()
    mixed = (shares @ in_windows(value, window)).reshape(count, count, heads, small, small, -1)
    mixed = mixed.transpose(0, 3, 1, 4, 2, 5).reshape(1, count * small, count * small, -1)
    return linear(mixed[:, :side, :side] if extra[1] else mixed, weights / "proj")


def _pooled(grid: Tensor) -> Tensor:
    return max_pool(grid.transpose(0, 3, 1, 2), 2, 2).transpose(0, 2, 3, 1)
