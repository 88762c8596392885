"""The networks that make objects into tokens."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.projectors import SEEN_IN_2D, Features, feature_widths, stacked


class Projectors(nn.Module):
    def __init__(self, config: TokenConfig, width: int, scale: float) -> None:
        """`scale` is the spread of the language model's own embeddings."""
        super().__init__()
        self._apart, self._scale = config.fusion == "apart", scale
        self.identifiers = nn.Embedding(config.max_objects, width)
        nn.init.normal_(self.identifiers.weight, std=scale / 2)
        widths = feature_widths(config)
        hidden = [config.projector_width] * (config.projector_layers - 1)
        self.project = nn.ModuleDict(
            {name: _perceptron(size, *hidden, width) for name, size in widths.items()}
        )

    def forward(self, slots: Tensor, labels: Tensor | float, features: Features) -> Tensor:
        """(N, tokens for one object, width). `labels` are embeddings of the labels' words."""
        identifiers = self.identifiers(slots)
        parts: dict[str, Tensor] = defaultdict(lambda: torch.zeros_like(identifiers))
        parts.update({name: self._projected(name, features[name]) for name in self.project})
        flat = sum(parts[name] for name in SEEN_IN_2D)
        solid = labels + parts["feature_3d"] + parts["place"]
        tokens = [solid, flat] if self._apart else [solid + flat]
        return torch.stack([identifiers, *tokens], dim=1)

    def _projected(self, name: str, rows: Sequence[np.ndarray | None]) -> Tensor:
        """A missing feature adds nothing."""
        network, like = self.project[name], self.identifiers.weight
        arrays = stacked(name, rows, network[0].in_features)
        inputs, known = (torch.as_tensor(own).to(like) for own in arrays)
        return 3 * self._scale * network(inputs) * known


def _perceptron(*widths: int) -> nn.Sequential:
    layers = [part for sides in pairwise(widths) for part in (nn.Linear(*sides), nn.GELU())]
    return nn.Sequential(*layers[:-1])
