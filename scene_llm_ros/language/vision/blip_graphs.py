"""BLIP's networks: a ViT, a BERT that attends to its tokens, and a BERT that writes the answer."""

from functools import partial

import numpy as np

from scene_llm_ros.encoders.bert import NAMES
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import (
    activated,
    as_square,
    attention,
    clip_encoder,
    feed_forward,
    layer_norm,
    linear,
    normalised,
    patch_tokens,
    resampled,
)
from scene_llm_ros.runtime.tensors import Tensor, concatenate
from scene_llm_ros.runtime.weights import Weights, weights_of

ENCODER, DECODER = "text_encoder", "text_decoder.bert"


def blip_picture(model: Model, rgb: Tensor, side_px: int) -> tuple[Tensor]:
    """From one picture, (1, side, side, 3), to (1, tokens, width)."""
    config = model.read_json("config.json")["vision_config"]
    tower, side = (
        _with_clip_names(weights_of(model)) / "vision_model",
        side_px // config["patch_size"],
    )
    places = tower["embeddings.position_embedding"][0]
    patches = patch_tokens(normalised(rgb, model), tower / "embeddings.patch_embedding")
    patches = patches + resampled(as_square(places[1:]), side, side).reshape(side * side, -1)
    tokens = concatenate([tower["embeddings.class_embedding"] + places[0], patches], axis=1)
    tokens = clip_encoder(tokens, tower, config)
    return (layer_norm(tokens, tower / "post_layernorm", config["layer_norm_eps"]),)


def blip_question(model: Model, words: Tensor, picture: Tensor) -> tuple[Tensor]:
    return (_bert(model, ENCODER, words, picture),)


def blip_answer(model: Model, words: Tensor, question: Tensor, mask: Tensor) -> tuple[Tensor]:
    """The logits of the token that follows `words`."""
    config = model.read_json("config.json")["text_config"]
    head = weights_of(model) / "text_decoder.cls.predictions"
    last = _bert(model, DECODER, words, question, mask)[:, -1]
    last = activated(linear(last, head / "transform.dense"), config["hidden_act"])
    last = layer_norm(last, head / "transform.LayerNorm", config["layer_norm_eps"])
    # The output layer is tied to the embeddings.
    table = (weights_of(model) / DECODER)["embeddings.word_embeddings.weight"]
    return (last @ table.T + head["bias"],)


def _bert(model: Model, part: str, x: Tensor, seen: Tensor, mask: Tensor | None = None) -> Tensor:
    config = model.read_json("config.json")["text_config"]
    heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
    weights = weights_of(model).renamed(*NAMES) / part
    x = layer_norm(x, weights / "embeddings.LayerNorm", epsilon)
    for layer in weights.numbered("encoder.layer"):
        read = attention(layer / "attention", heads, x, x, x, bias=mask)
        x = layer_norm(x + read, layer / "attention.LayerNorm", epsilon)
        read = attention(layer / "crossattention", heads, x, seen, seen)
        x = layer_norm(x + read, layer / "crossattention.LayerNorm", epsilon)
        more = feed_forward(x, layer, config["hidden_act"])
        x = layer_norm(x + more, layer / "output.LayerNorm", epsilon)
    return x


def _with_clip_names(weights: Weights) -> Weights:
    """BLIP stores the query, key and value layers as one."""

    def third(name: str, index: int) -> np.ndarray:
        return np.split(weights[name], 3)[index]

    split = {
        name.replace(".qkv.", f".{own}_proj."): partial(third, name, index)
        for name in weights.readers
        for index, own in enumerate("qkv")
        if ".qkv." in name
    }
    return Weights({**weights.readers, **split}).renamed((r"\.projection\.", ".out_proj."))
