"""SAM 2's mask decoder, with the same result for less work.

A prompt has a few tokens and the image has a thousand. So each attention's matrices are applied to
the prompt's side, and the image's tokens stay as they lie from start to end.
"""

import math
from dataclasses import dataclass

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import attention, gelu, layer_norm, linear
from scene_llm_ros.runtime.tensors import Tensor, concatenate
from scene_llm_ros.runtime.weights import Weights, weights_of

OWN_TOKENS = ("obj_score_token", "iou_token", "mask_tokens")
OWN_COUNT = 6  # the decoder's learned tokens, of which four are masks


def sam_decoder(
    model: Model,
    fine: Tensor,
    middle: Tensor,
    coarse: Tensor,
    points: Tensor,
    side_px: int,
    *labels: int,
) -> tuple[Tensor, Tensor]:
    """Three masks' logits and their IoUs for each prompt, which is a point for each of `labels`."""
    weights, side = weights_of(model).renamed((r"\.o_proj", ".out_proj")), side_px // 16
    decoder, transformer = weights / "mask_decoder", weights / "mask_decoder.transformer"
    heads = model.read_json("config.json")["mask_decoder_config"]["num_attention_heads"]
    image = coarse.reshape(0, 0, -1).transpose(0, 2, 1)
    image = image + weights["prompt_encoder.no_mask_embed.weight"]
    tokens = first = _prompt_tokens(weights, (points + 0.5) / side_px, labels)
    places, cross = (
        _image_places(weights, side),
        _Cross(heads, OWN_COUNT + len(labels) + 1, side**2),
    )
    for number, layer in enumerate(transformer.numbered("layers")):
        asking = tokens + first if number else tokens
        among = attention(layer / "self_attn", heads, asking, asking, tokens)
        tokens = layer_norm(tokens + among if number else among, layer / "layer_norm1")
        placed = image + places
        read = cross.read(layer / "cross_attn_token_to_image", tokens + first, placed, image)
        tokens = layer_norm(tokens + read, layer / "layer_norm2")
        tokens = layer_norm(tokens + _perceptron(tokens, layer / "mlp"), layer / "layer_norm3")
        written = cross.write(layer / "cross_attn_image_to_token", placed, tokens + first, tokens)
        image = layer_norm(image + written, layer / "layer_norm4")
    last = transformer / "final_attn_token_to_image"
    read = cross.read(last, tokens + first, image + places, image)
    tokens = layer_norm(tokens + read, transformer / "layer_norm_final_attn")
    # The first mask is the one for a prompt that is not ambiguous.
    makers = list(enumerate(decoder.numbered("output_hypernetworks_mlps"), 2))[1:]
    filters = concatenate([_perceptron(tokens[:, at : at + 1], own) for at, own in makers], 1)
    ious = _perceptron(tokens[:, 1], decoder / "iou_prediction_head").sigmoid()[:, 1:]
    return _masks(decoder, image, fine, middle, filters.transpose(0, 2, 1), side), ious


def _prompt_tokens(weights: Weights, shares: Tensor, labels: tuple[int, ...]) -> Tensor:
    """The decoder's learned tokens, one token for each point, and a padding token."""
    encoder = weights / "prompt_encoder"
    phases = (shares * 2 - 1) @ encoder["shared_embedding.positional_embedding"] * (2 * math.pi)
    learned = [weights[f"mask_decoder.{name}.weight"] for name in OWN_TOKENS]
    learned += [encoder["point_embed.weight"][list(labels)], encoder["not_a_point_embed.weight"]]
    waves = concatenate([phases.sin(), phases.cos()], -1)
    return waves.pad((0, 0), (OWN_COUNT, 1), (0, 0)) + np.vstack(learned)


def _image_places(weights: Weights, side: int) -> np.ndarray:
    shares = (np.indices((side, side))[::-1].reshape(2, -1).T + 0.5) / side
    phases = 2 * math.pi * (2 * shares - 1) @ weights["shared_image_embedding.positional_embedding"]
    return np.hstack([np.sin(phases), np.cos(phases)])


def _perceptron(x: Tensor, weights: Weights) -> Tensor:
    for layer in (
        weights / "proj_in",
        *(weights.numbered("layers") if "layers" in weights else ()),
    ):
        x = linear(x, layer).relu()
    return linear(x, weights / "proj_out")


@dataclass(frozen=True)
class _Cross:
    """Attention between the tokens of a prompt and those of the image."""

    heads: int
    tokens: int
    pixels: int

    def read(self, weights: Weights, tokens: Tensor, placed: Tensor, image: Tensor) -> Tensor:
        """The tokens attend to the image. The keys' bias is the same everywhere, and so cancels."""
        keys, values = (self._split(weights[f"{own}_proj.weight"]) for own in "kv")
        query = self._by_head(linear(tokens, weights / "q_proj")) * keys.shape[1] ** -0.5
        shares = self._scores(placed, query @ keys).softmax()
        mixed = (shares @ image).reshape(0, self.heads, self.tokens, -1) @ values.transpose(0, 2, 1)
        mixed = mixed.transpose(0, 2, 1, 3).reshape(0, 0, -1) + weights["v_proj.bias"]
        return linear(mixed, weights / "out_proj")

    def write(self, weights: Weights, placed: Tensor, keys: Tensor, tokens: Tensor) -> Tensor:
        """The image attends to the tokens."""
        queries, offsets = (self._split(weights[f"q_proj.{own}"]) for own in ("weight", "bias"))
        key = self._by_head(linear(keys, weights / "k_proj")) * queries.shape[1] ** -0.5
        scores = self._scores(placed, key @ queries)
        scores = scores.reshape(0, self.heads, self.tokens, self.pixels) + key @ offsets
        raised = (scores - scores.max(2)).exp()  # a softmax over so short an axis is slow
        shares = self._joined(raised / raised.sum(2))
        values = self._by_head(linear(tokens, weights / "v_proj"))
        values = values @ self._split(weights["out_proj.weight"].T)
        values = values + weights["out_proj.bias"] / self.heads
        return shares.transpose(0, 2, 1) @ self._joined(values)

    def _scores(self, placed: Tensor, probes: Tensor) -> Tensor:
        return (placed @ self._joined(probes).transpose(0, 2, 1)).transpose(0, 2, 1)

    def _by_head(self, tokens: Tensor) -> Tensor:
        """(batch, heads, tokens, width)."""
        return tokens.reshape(0, 0, self.heads, -1).transpose(0, 2, 1, 3)

    def _joined(self, by_head: Tensor) -> Tensor:
        return by_head.reshape(0, self.heads * self.tokens, -1)

    def _split(self, weight: np.ndarray) -> np.ndarray:
        """(heads, a head's width, the full width)."""
        return weight.reshape(self.heads, len(weight) // self.heads, -1)


def _masks(
    decoder: Weights, image: Tensor, fine: Tensor, middle: Tensor, filters: Tensor, side: int
) -> Tensor:
    """Upsampling stores a pixel's four children together. Only the logits are put back in row
    order."""
    middle = middle.reshape(-1, side, 2, side, 2).transpose(1, 3, 2, 4, 0)
    fine = fine.reshape(-1, side, 2, 2, side, 2, 2).transpose(1, 4, 2, 5, 3, 6, 0)
    image = _doubled(decoder / "upscale_conv1", image, middle, 4 * side**2)
    image = gelu(layer_norm(image, decoder / "upscale_layer_norm", 1e-6))
    logits = gelu(_doubled(decoder / "upscale_conv2", image, fine, 16 * side**2)) @ filters
    nested = logits.reshape(-1, side, side, 2, 2, 2, 2, 3).transpose(0, 7, 1, 3, 5, 2, 4, 6)
    return nested.reshape(-1, 3, 4 * side, 4 * side)


def _doubled(weights: Weights, image: Tensor, finer: Tensor, pixels: int) -> Tensor:
    kernel = weights["weight"]
    children = image @ kernel.transpose(0, 2, 3, 1).reshape(len(kernel), -1)
    shape = pixels, kernel.shape[1]
    return children.reshape(-1, *shape) + (finer + weights["bias"]).reshape(*shape)
