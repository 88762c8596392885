"""Objects as tokens: an identifier, and features projected to the language model's width."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.memory.objects import SceneObject

PLACE_CUES = 9
ROOM_SIDE_M = 4.0
SEEN_IN_2D = ("feature_2d", "embedding")
PAPERS_OWN = ("feature_2d", "feature_3d")

Features = Mapping[str, Sequence[np.ndarray | None]]
"""For each kind of feature, one for each slot. None is for a missing one."""


def seen_features(
    entries: Sequence[SceneObject], feature_3d: Sequence[np.ndarray | None]
) -> Features:
    stored = {name: [getattr(entry, name) for entry in entries] for name in SEEN_IN_2D}
    return {**stored, "feature_3d": feature_3d}


def features_of(cast: Cast, feature_3d: Sequence[np.ndarray | None]) -> Features:
    boxes = cast.boxes
    across = np.tanh((boxes.center[:, :2] - cast.middles) / ROOM_SIDE_M)
    up = np.tanh(boxes.center[:, 2] - cast.floors_m)[:, None]
    place = np.hstack([across, up, np.tanh(np.log(2 * boxes.half) / 2), np.nan_to_num(cast.rgb)])
    known = [row if e.has_geometry else None for row, e in zip(place, cast.entries, strict=True)]
    return {**seen_features(cast.entries, feature_3d), "place": known}


class Projectors(nn.Module):
    def __init__(self, config: TokenConfig, width: int, scale: float) -> None:
        """`scale` is the spread of the language model's own embeddings."""
        super().__init__()
        self._apart, self._scale = config.fusion == "apart", scale
        self.identifiers = nn.Embedding(config.max_objects, width)
        nn.init.normal_(self.identifiers.weight, std=scale / 2)
        widths = config.widths | {"place": PLACE_CUES}
        if config.readout == "vocabulary":
            widths = {name: widths[name] for name in PAPERS_OWN if name in widths}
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
        blank = np.zeros(network[0].in_features, np.float32)
        given = torch.as_tensor(np.stack([blank if row is None else row for row in rows])).to(like)
        known = torch.tensor([row is not None for row in rows]).to(like)[:, None]
        inputs = given if name == "place" else 4 * normalize(given, dim=-1)
        return 3 * self._scale * network(inputs) * known


def _perceptron(*widths: int) -> nn.Sequential:
    layers = [part for sides in pairwise(widths) for part in (nn.Linear(*sides), nn.GELU())]
    return nn.Sequential(*layers[:-1])
