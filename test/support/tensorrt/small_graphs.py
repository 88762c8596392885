"""Networks of a few thousand weights, with the layers and the pitfalls of the real ones."""

import numpy as np

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import WEIGHTS, Model
from scene_llm_ros.runtime.layers import activated, attention, layer_norm, linear, patch_tokens
from scene_llm_ros.runtime.tensors import Tensor, look_up
from scene_llm_ros.runtime.weights import weights_in

SIDE, WIDTH, MOST = 16, 32, 4
NORM = weights_in({"weight": np.ones(WIDTH), "bias": np.zeros(WIDTH)})


def seeded(*shape, names=("",), gain=1, seed=0):
    random, arrays = np.random.default_rng(seed), {}
    for name in names:
        arrays[f"{name}weight"] = gain * random.uniform(-1, 1, shape) / np.prod(shape[1:]) ** 0.5
        arrays[f"{name}bias"] = random.uniform(-0.1, 0.1, shape[0])
    return weights_in(arrays)


def encoder(model, rgb, offset=0, gain=1):
    """A vision transformer's block. `offset` is in the residual stream, and `gain` in the MLP."""
    positions = np.random.default_rng(0).normal(size=(16, WIDTH)) + offset * np.eye(16, WIDTH)
    x = patch_tokens(rgb.transpose(0, 3, 1, 2) / 255, seeded(WIDTH, 3, 4, 4)) + positions
    weights = seeded(WIDTH, WIDTH, names=("q_proj.", "k_proj.", "v_proj.", "out_proj."))
    x = x + attention(weights, 1, *[layer_norm(x, NORM)] * 3)
    hidden = linear(layer_norm(x, NORM), seeded(WIDTH, WIDTH, gain=gain, seed=1))
    x = x + linear(activated(hidden, "gelu_new"), seeded(WIDTH, WIDTH, seed=2))
    return (layer_norm(x, NORM),)


def decoder(model, features, points, labels):
    """As SAM's: waves of each point's position, and the same features for every prompt."""
    frequencies, kinds = np.split(np.random.default_rng(0).normal(size=(5, WIDTH)), [2])
    prompts = linear((points @ frequencies).sin() + look_up(kinds, labels), seeded(WIDTH, WIDTH))
    return (features @ prompts.reshape(0, 0, 1))[..., 0], prompts.sigmoid()


def covariance(model, rgb):
    """As the point encoder: a small difference of large sums, and then a learned layer."""
    xyz = rgb.reshape(0, -1, 3) / 255 + 20
    mean = xyz.mean(1)
    spread = xyz.transpose(0, 2, 1) @ xyz / SIDE**2 - mean.transpose(0, 2, 1) @ mean
    return (spread @ seeded(WIDTH, 3)["weight"].T,)


def unsupported(model, rgb):
    return (Tensor("Det", linear(rgb[:, 0, :3] / 255, seeded(3, 3)) + np.eye(3)).reshape(0, 1),)


def model_in(folder, weights=b"seeded"):
    (folder / WEIGHTS).write_bytes(weights)
    return Model("small", folder)


def batch_of(pictures):
    return np.array([resized(rgb, SIDE, SIDE) for rgb in pictures], np.float32)


def image_graph(model, function=encoder, *arguments):
    return Graph(
        model,
        function,
        {"rgb": ((-1, SIDE, SIDE, 3), "float32")},
        ("features",),
        arguments,
        free_sizes={0: (2, MOST)},
        samples=lambda pictures: [(batch_of(pictures[:1]),), (batch_of(pictures),)],
    )


def prompts(count):
    random = np.random.default_rng(count)
    points = random.uniform(0, 512, (count, 2)).astype(np.float32)
    return points, random.integers(3, size=count, dtype=np.int32)


def decoder_graph(model):
    features = np.random.default_rng(0).normal(size=(1, 16, WIDTH)).astype(np.float32)
    return Graph(
        model,
        decoder,
        {
            "features": (features.shape, "float32"),
            "points": ((-1, 2), "float32"),
            "labels": ((-1,), "int32"),
        },
        ("logits", "scores"),
        free_sizes={0: (MOST, MOST)},
        samples=lambda _: [(features, *prompts(count)) for count in (1, MOST)],
    )
