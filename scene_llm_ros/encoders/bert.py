"""BERT (Devlin et al., 2019) and MPNet (Song et al., 2020), as sentence encoders."""

import math

import numpy as np

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import attention, feed_forward, layer_norm, unit
from scene_llm_ros.runtime.tensors import Tensor, look_up
from scene_llm_ros.runtime.weights import weights_of

NAMES = (
    (r"^(bert|mpnet)\.", ""),  # as in a model with a head
    (r"\.gamma$", ".weight"),
    (r"\.beta$", ".bias"),
    (r"attention\.(self|attn)\.([qkv])[a-z]*", r"attention.\2_proj"),
    (r"attention\.(output\.dense|attn\.o)", "attention.out_proj"),
    (r"attention\.output\.", "attention."),
    (r"intermediate\.dense", "fc1"),
    (r"output\.dense", "fc2"),
)
MPNET_FIRST_POSITION = 2
EXACT_OFFSETS, FARTHEST = 8, 128  # of MPNet's buckets of relative positions


def mean_of_tokens(model: Model, positions: Tensor, tokens: Tensor) -> tuple[Tensor]:
    """A sentence's unit vector, for a batch that has no padding and so needs no attention mask."""
    weights, config = weights_of(model).renamed(*NAMES), model.read_json("config.json")
    embeddings, epsilon = weights / "embeddings", config.get("layer_norm_eps", 1e-12)
    places, bias = embeddings["position_embeddings.weight"], None
    if config["model_type"] == "mpnet":
        places = places[MPNET_FIRST_POSITION:]
        bias = _relative_bias(weights["encoder.relative_attention_bias.weight"], positions)
    elif config.get("position_embedding_type", "absolute") == "absolute":
        places = places + embeddings["token_type_embeddings.weight"][0]
    else:
        raise ValueError("its position_embedding_type is not absolute")
    x = look_up(embeddings["word_embeddings.weight"], tokens) + look_up(places, positions)
    x = layer_norm(x, embeddings / "LayerNorm", epsilon)
    for layer in weights.numbered("encoder.layer"):
        read = attention(layer / "attention", config["num_attention_heads"], x, x, x, bias=bias)
        x = layer_norm(x + read, layer / "attention.LayerNorm", epsilon)
        more = feed_forward(x, layer, config["hidden_act"])
        x = layer_norm(x + more, layer / "output.LayerNorm", epsilon)
    return (unit(x.mean(1)[:, 0]),)


def _relative_bias(table: np.ndarray, positions: Tensor) -> Tensor:
    """(heads, tokens, tokens), for up to `FARTHEST` tokens."""
    offsets = np.arange(-FARTHEST, FARTHEST)
    ratios = np.maximum(abs(offsets) / EXACT_OFFSETS, 1)
    far = EXACT_OFFSETS * (1 + np.log2(ratios) / math.log2(FARTHEST / EXACT_OFFSETS))
    buckets = np.minimum(abs(offsets), np.minimum(far.astype(int), 2 * EXACT_OFFSETS - 1))
    rows = positions - positions.transpose(1, 0) + np.array(FARTHEST)
    return look_up(table[buckets + 2 * EXACT_OFFSETS * (offsets > 0)], rows).transpose(2, 0, 1)
