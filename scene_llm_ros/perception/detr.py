"""DETR (Carion et al., 2020), on a ResNet."""

import math
import re
from typing import Any

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    attention,
    batch_norm_terms,
    convolution,
    feed_forward,
    layer_norm,
    linear,
    max_pool,
    normalised,
)
from scene_llm_ros.runtime.tensors import Tensor, constant
from scene_llm_ros.runtime.weights import Weights, weights_of

MAX_WAVELENGTH = 10_000  # of the position encoding, in widths of the picture
# From the names that transformers gives a ResNet's parts to those that timm does.
TIMM_NAMES = (
    (r"embedder\.embedder\.", "layer.0."),
    (r"encoder\.stages\.(\d)\.layers", lambda match: f"layer{int(match[1]) + 1}"),
    (r"layer\.(\d)\.convolution", lambda match: f"conv{int(match[1]) + 1}"),
    (r"layer\.(\d)\.normalization", lambda match: f"bn{int(match[1]) + 1}"),
    (r"shortcut\.convolution", "downsample.0"),
    (r"shortcut\.normalization", "downsample.1"),
)


def detr(model: Model, rgb: Tensor, width_px: int, height_px: int) -> tuple[Tensor, Tensor]:
    """For each query, the chance of each class, and a box as its centre and size."""
    config, weights = model.read_json("config.json"), weights_of(model).renamed(*TIMM_NAMES)
    _check(config)
    body, is_dilated = weights / "model", bool(config.get("dilation"))
    grid = _resnet(normalised(rgb, model), body / "backbone.conv_encoder.model", is_dilated)
    image = convolution(grid, body / "input_projection").reshape(0, 0, -1).transpose(0, 2, 1)
    rows, columns = (math.ceil(px / (16 if is_dilated else 32)) for px in (height_px, width_px))
    places = _sine_positions(rows, columns, config["d_model"])
    for layer in body.numbered("encoder.layers"):
        image = _attend(layer, "self_attn", config["encoder_attention_heads"], image, places)
        image = _feed_forward_block(layer, image, config)
    queries, heads = body["query_position_embeddings.weight"], config["decoder_attention_heads"]
    found, memory = constant(np.zeros((1, *queries.shape))), (image + places, image)
    for layer in body.numbered("decoder.layers"):
        found = _attend(layer, "self_attn", heads, found, queries)
        found = _feed_forward_block(
            layer, _attend(layer, "encoder_attn", heads, found, queries, *memory), config
        )
    boxes = found = layer_norm(found, body / "decoder.layernorm")
    *hidden, last = weights.numbered("bbox_predictor.layers")
    for layer in hidden:
        boxes = linear(boxes, layer).relu()
    chances = linear(found, weights / "class_labels_classifier").softmax()
    return chances[..., :-1], linear(boxes, last).sigmoid()  # the last class is "nothing"


def _check(config: dict[str, Any]) -> None:
    given = config.get("backbone_config") or {}
    backbone = given.get("backbone") or given.get("model_type") or config.get("backbone")
    if not re.fullmatch(r"(microsoft/)?resnet-?\d*(\..+)?", str(backbone)):
        raise ValueError(f"its backbone is {backbone}, and a plain ResNet is needed")
    if given.get("downsample_in_bottleneck") or given.get("downsample_in_first_stage"):
        raise ValueError("its ResNet does not downsample where the usual one does")
    if config.get("position_embedding_type", "sine") != "sine":
        raise ValueError("its position_embedding_type is not sine")


def _attend(
    layer: Weights, name: str, heads: int, x: Tensor, places: np.ndarray, *memory: Tensor
) -> Tensor:
    """`memory` is the source of the keys and that of the values, if it is not `x`."""
    placed = x + places
    read = attention(layer / name, heads, placed, *(memory or (placed, x)))
    return layer_norm(x + read, layer / f"{name}_layer_norm")


def _feed_forward_block(layer: Weights, x: Tensor, config: dict[str, Any]) -> Tensor:
    more = feed_forward(x, layer, config["activation_function"])
    return layer_norm(x + more, layer / "final_layer_norm")


def _sine_positions(rows: int, columns: int, width: int) -> np.ndarray:
    shares = (np.indices((rows, columns)).reshape(2, -1).T + 1) / (rows, columns)
    phases = 2 * math.pi * shares[..., None] / MAX_WAVELENGTH ** np.arange(0, 1, 4 / width)
    return np.stack([np.sin(phases), np.cos(phases)], axis=-1).reshape(-1, width)


def _resnet(pixels: Tensor, weights: Weights, is_dilated: bool) -> Tensor:
    x = max_pool(_normed(pixels, weights / "conv1", weights / "bn1", 2).relu(), 3, 2, 1)
    for stage in (1, 2, 3, 4):
        stride, dilation = (1, 2) if is_dilated and stage == 4 else (min(stage, 2), 1)
        first, *others = weights.numbered(f"layer{stage}")
        x = _residual(x, first, stride, 1, dilation)
        for block in others:
            x = _residual(x, block, 1, dilation, dilation)
    return x


def _residual(x: Tensor, block: Weights, stride: int, first_dilation: int, dilation: int) -> Tensor:
    """The stride and `first_dilation` are those of its first 3 by 3 convolution."""
    steps = [(stride, first_dilation), (1, dilation)]
    if "conv3" in block:
        steps = [(1, 1), steps[0], (1, 1)]
    y = x
    for number, step in enumerate(steps, 1):
        y = _normed(
            y.relu() if number > 1 else y, block / f"conv{number}", block / f"bn{number}", *step
        )
    if "downsample" in block:
        x = _normed(x, block / "downsample.0", block / "downsample.1", stride)
    return (y + x).relu()


def _normed(x: Tensor, conv: Weights, norm: Weights, stride: int, dilation: int = 1) -> Tensor:
    """A convolution, with its batch norm folded in."""
    gains, offsets = batch_norm_terms(norm)
    kernel = conv["weight"] * gains[:, None, None, None]
    pads = [kernel.shape[-1] // 2 * dilation] * 4
    return Tensor(
        "Conv", x, kernel, offsets, strides=[stride] * 2, pads=pads, dilations=[dilation] * 2
    )
