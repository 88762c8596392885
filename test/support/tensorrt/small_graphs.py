"""Networks of a few thousand weights, with the layers and the pitfalls of the real ones."""

import numpy as np
import torch
from torch import nn

from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import WEIGHTS, Model

SIDE, WIDTH, MOST = 16, 32, 4


class Seeded(nn.Module):
    def __init__(self, model, *arguments):
        super().__init__()
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(0)
            self.make(*arguments)


class Encoder(Seeded):
    """A vision transformer's block. `offset` is in the residual stream, and `gain` in the MLP."""

    def make(self, offset=0, gain=1):
        self.patches = nn.Conv2d(3, WIDTH, 4, 4)
        self.register_buffer("positions", torch.randn(16, WIDTH) + offset * torch.eye(16, WIDTH))
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(3))
        self.qkv, self.up, self.down = (nn.Linear(WIDTH, n * WIDTH) for n in (3, 1, 1))
        self.up.weight.data *= gain

    def forward(self, rgb):
        x = self.patches(rgb.permute(0, 3, 1, 2) / 255).flatten(2).transpose(1, 2) + self.positions
        q, k, v = self.qkv(self.norms[0](x)).split(WIDTH, -1)
        x = x + (q @ k.transpose(1, 2) / WIDTH**0.5).softmax(-1) @ v
        x = x + self.down(nn.functional.gelu(self.up(self.norms[1](x)), approximate="tanh"))
        return (self.norms[2](x),)


class Decoder(Seeded):
    """As SAM's: waves of each point's position, and the features repeated for every prompt."""

    def make(self):
        self.register_buffer("frequencies", torch.randn(2, WIDTH))
        self.kinds = nn.Embedding(3, WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)

    def forward(self, features, points, labels):
        points = points.clone()
        points[:, 0] = points[:, 0] / 2
        prompts = self.mix((points @ self.frequencies).sin() + self.kinds(labels))
        repeated = features.repeat_interleave(points.shape[0], dim=0)
        return (repeated @ prompts[..., None])[..., 0], prompts.sigmoid()


class Covariance(Seeded):
    """As the point encoder: a small difference of large sums, and then a learned layer."""

    def make(self):
        self.out = nn.Linear(3, WIDTH, bias=False)

    def forward(self, rgb):
        xyz = rgb.flatten(1, 2) / 255 + 20
        mean = xyz.mean(1, keepdim=True)
        return (self.out(xyz.transpose(1, 2) @ xyz / SIDE**2 - mean.transpose(1, 2) @ mean),)


class Unsupported(Seeded):
    def make(self):
        self.out = nn.Linear(3, 3)

    def forward(self, rgb):
        return (torch.linalg.det(self.out(rgb[:, 0, :3] / 255) + torch.eye(3))[:, None],)


def model_in(folder, weights=b"seeded"):
    (folder / WEIGHTS).write_bytes(weights)
    return Model("small", folder)


def batch_of(pictures):
    return np.array([resized(rgb, SIDE, SIDE) for rgb in pictures], np.float32)


def image_graph(model, name="Encoder", *arguments):
    return Graph(
        model,
        f"{__name__}:{name}",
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
        f"{__name__}:Decoder",
        {
            "features": (features.shape, "float32"),
            "points": ((-1, 2), "float32"),
            "labels": ((-1,), "int32"),
        },
        ("logits", "scores"),
        free_sizes={0: (MOST, MOST)},
        samples=lambda _: [(features, *prompts(count)) for count in (1, MOST)],
    )
