"""SAM 2's mask decoder, with the same result for less work.

A prompt has a few tokens and the image has a thousand. So each attention's matrices are applied to
the prompt's side, and the image's tokens stay as they lie from start to end.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu, layer_norm


def decode(
    decoder: Any, levels: tuple[Tensor, Tensor, Tensor], places: Tensor, prompts: Tensor
) -> tuple[Tensor, Tensor]:
    """Three masks' logits and their IoUs for each of `prompts`, (batch, tokens, width).

    `levels` are the image's features, finest first. `places` encodes the coarsest one's positions.
    """
    own = [decoder.obj_score_token.weight, decoder.iou_token.weight, decoder.mask_tokens.weight]
    first = torch.cat([torch.cat(own).expand(prompts.shape[0], -1, -1), prompts], dim=1)
    image, places = (level.flatten(2).transpose(1, 2) for level in (levels[2], places))
    tokens, transformer = first, decoder.transformer
    for layer in transformer.layers:
        if layer.skip_first_layer_pe:
            tokens = layer.layer_norm1(_among(layer.self_attn, tokens, tokens))
        else:
            tokens = layer.layer_norm1(tokens + _among(layer.self_attn, tokens + first, tokens))
        placed = image + places
        read = _read(layer.cross_attn_token_to_image, tokens + first, placed, image)
        tokens = layer.layer_norm2(tokens + read)
        tokens = layer.layer_norm3(tokens + layer.mlp(tokens))
        written = _write(layer.cross_attn_image_to_token, placed, tokens + first, tokens)
        image = layer.layer_norm4(image + written)
    read = _read(transformer.final_attn_token_to_image, tokens + first, image + places, image)
    tokens = transformer.layer_norm_final_attn(tokens + read)
    # The first mask is the one for a prompt that is not ambiguous.
    heads = list(enumerate(decoder.output_hypernetworks_mlps, 2))[1:]
    filters = torch.stack([head(tokens[:, place]) for place, head in heads], dim=2)
    ious = decoder.iou_prediction_head(tokens[:, 1])[:, 1:]
    return _masks(decoder, image, levels, filters), ious


def _by_head(attention: Any, tokens: Tensor) -> Tensor:
    """(batch, heads, tokens, width)."""
    shape = -1, int(tokens.shape[1]), attention.num_attention_heads, attention.head_dim
    return tokens.reshape(shape).transpose(1, 2)


def _matrices(attention: Any, weight: Tensor) -> Tensor:
    """(heads, a head's width, the full width)."""
    return weight.reshape(attention.num_attention_heads, attention.head_dim, -1)


def _among(attention: Any, placed: Tensor, tokens: Tensor) -> Tensor:
    query, key = (_by_head(attention, own(placed)) for own in (attention.q_proj, attention.k_proj))
    shares = (attention.scaling * query @ key.transpose(2, 3)).softmax(-1)
    mixed = shares @ _by_head(attention, attention.v_proj(tokens))
    return attention.o_proj(mixed.transpose(1, 2).flatten(2))


def _read(attention: Any, tokens: Tensor, placed: Tensor, image: Tensor) -> Tensor:
    """The tokens attend to the image. The keys' bias is the same everywhere, and so cancels."""
    query = attention.scaling * _by_head(attention, attention.q_proj(tokens))
    probes = (query @ _matrices(attention, attention.k_proj.weight)).flatten(1, 2)
    shares = (placed @ probes.transpose(1, 2)).transpose(1, 2).softmax(-1)
    heads, count, width = attention.num_attention_heads, *map(int, tokens.shape[1:])
    mixed = (shares @ image).reshape(-1, heads, count, width)
    values = mixed @ _matrices(attention, attention.v_proj.weight).transpose(1, 2)
    return attention.o_proj(values.transpose(1, 2).flatten(2) + attention.v_proj.bias)


def _write(attention: Any, placed: Tensor, keys: Tensor, tokens: Tensor) -> Tensor:
    """The image attends to the tokens."""
    key = attention.scaling * _by_head(attention, attention.k_proj(keys))
    probes = (key @ _matrices(attention, attention.q_proj.weight)).flatten(1, 2)
    offsets = key @ _matrices(attention, attention.q_proj.bias)
    heads, count, size = attention.num_attention_heads, int(keys.shape[1]), int(placed.shape[1])
    scores = (placed @ probes.transpose(1, 2)).transpose(1, 2).reshape(-1, heads, count, size)
    scores = scores + offsets
    # Spelled out, since a softmax over so short an axis is slow.
    raised = (scores - scores.amax(2, keepdim=True)).exp()
    shares = (raised / raised.sum(2, keepdim=True)).flatten(1, 2)
    values = _by_head(attention, attention.v_proj(tokens))
    values = values @ _matrices(attention, attention.o_proj.weight.T)
    return shares.transpose(1, 2) @ (values + attention.o_proj.bias / heads).flatten(1, 2)


def _masks(decoder: Any, image: Tensor, levels: tuple[Tensor, ...], filters: Tensor) -> Tensor:
    """Each doubling puts a pixel's four children after it. Only the logits are put in rows."""
    side, norm = int(levels[2].shape[2]), decoder.upscale_layer_norm
    middle = levels[1].reshape(-1, side, 2, side, 2).permute(1, 3, 2, 4, 0)
    fine = levels[0].reshape(-1, side, 2, 2, side, 2, 2).permute(1, 4, 2, 5, 3, 6, 0)
    image = _doubled(decoder.upscale_conv1, image, middle)
    image = gelu(layer_norm(image, norm.normalized_shape, norm.weight, norm.bias, norm.eps))
    logits = gelu(_doubled(decoder.upscale_conv2, image, fine)) @ filters
    nested = logits.reshape(-1, side, side, 2, 2, 2, 2, 3).permute(0, 7, 1, 3, 5, 2, 4, 6)
    return nested.reshape(-1, 3, 4 * side, 4 * side)


def _doubled(convolution: Any, image: Tensor, finer: Tensor) -> Tensor:
    shape = 4 * int(image.shape[1]), convolution.out_channels
    children = image @ convolution.weight.permute(0, 2, 3, 1).flatten(1)
    return children.reshape(-1, *shape) + (finer + convolution.bias).reshape(shape)
