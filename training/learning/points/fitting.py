"""Uni3D's training: points are made to agree with frozen embeddings of pictures and of words."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from safetensors.torch import save
from torch.nn.functional import cross_entropy, normalize

from scene_llm_ros.files import replacing
from scene_llm_ros.runtime.hub import WEIGHTS
from training.data.bank.captures import Capture
from training.learning.points.augmenting import jittered, spoiled_sample
from training.learning.points.network import PointNetwork

LOGIT_SCALE = 50.0
LABEL_SMOOTHING = 0.1
PULL = 2.0  # a contrast only ranks; the pull keeps outputs among SigLIP's own vectors
REPORTS = 10

Item = TypeVar("Item")
console = Console(stderr=True)


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    steps: int = 5000
    batch: int = 64
    samples_per_model: int = 128
    learning_rate: float = 3e-3
    weight_decay: float = 0.05
    dropout: float = 0.2
    bfloat16: bool = False


def fit(captures: list[Capture], texts: np.ndarray, recipe: Recipe) -> PointNetwork:
    """`texts` has the embedding of each capture's label."""
    torch.manual_seed(recipe.seed)
    samples = _samples(captures, recipe)
    words, word_of = torch.from_numpy(texts).unique(dim=0, return_inverse=True)
    pictures = normalize(torch.from_numpy(np.stack([c.embedding for c in captures])).mean(1))
    network = PointNetwork(texts.shape[1], recipe.dropout)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=recipe.weight_decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, recipe.learning_rate, recipe.steps)
    losses = []
    for step in _shown(range(1, recipe.steps + 1), "Training"):
        models, variants = (torch.randint(count, (recipe.batch,)) for count in samples.shape[:2])
        batch = jittered(samples[models, variants])
        with torch.autocast("cpu", torch.bfloat16, enabled=recipe.bfloat16):
            (features,) = network(batch)
        loss = _loss(features, words, word_of[models]) + _loss(features, pictures, models)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % max(recipe.steps // REPORTS, 1) == 0:
            console.print(f"Step {step} of {recipe.steps}: loss {np.mean(losses):.3f}")
            losses.clear()
    return network.eval()


def write_weights(network: PointNetwork, folder: Path) -> None:
    halves = {
        name: tensor.half() if tensor.is_floating_point() else tensor
        for name, tensor in network.state_dict().items()
    }
    with replacing(folder / WEIGHTS) as draft:
        draft.write_bytes(save(halves))


def _samples(captures: list[Capture], recipe: Recipe) -> torch.Tensor:
    """(models, samples_per_model, points, 6). Pooling into voxels is too slow for every step."""
    random = np.random.default_rng(recipe.seed)
    samples = [
        [spoiled_sample(capture, random) for _ in range(recipe.samples_per_model)]
        for capture in _shown(captures, "Sampling")
    ]
    return torch.from_numpy(np.array(samples))


def _loss(features: torch.Tensor, targets: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    """The targets are frozen and few, so all of them serve as negatives, not just the batch's."""
    cosines = features @ targets.T
    contrast = cross_entropy(LOGIT_SCALE * cosines, right, label_smoothing=LABEL_SMOOTHING)
    return contrast + PULL * (1 - cosines.gather(1, right[:, None])).mean()


def _shown(items: Iterable[Item], name: str) -> Iterable[Item]:
    return track(items, name, console=console, transient=True, disable=not console.is_terminal)
