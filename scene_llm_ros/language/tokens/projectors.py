"""Objects as tokens: an identifier, and features projected to the language model's width."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.config import TokenConfig

PLACE_CUES = 9
ROOM_SIDE_M = 4.0
SEEN_IN_2D = ("feature_2d", "embedding")

Features = Mapping[str, Sequence[np.ndarray | None]]
"""For each kind of feature, one for each slot. None is for a missing one."""


def features_of(cast: Cast, feature_3d: Sequence[np.ndarray | None]) -> Features:
    stored = {name: [getattr(entry, name) for entry in cast.entries] for name in SEEN_IN_2D}
    boxes = cast.boxes
    across = np.tanh((boxes.center[:, :2] - cast.middles) / ROOM_SIDE_M)
    up = np.tanh(boxes.center[:, 2] - cast.floors_m)[:, None]
    place = np.hstack([across, up, np.tanh(np.log(2 * boxes.half) / 2), np.nan_to_num(cast.rgb)])
    known = [row if e.has_geometry else None for row, e in zip(place, cast.entries, strict=True)]
    return stored | {"feature_3d": feature_3d, "place": known}


class Projectors(nn.Module):
    def __init__(self, config: TokenConfig, width: int, scale: float) -> None:
        """`scale` is the spread of the language model's own embeddings."""
        super().__init__()
        self._apart, self._scale = config.fusion == "apart", scale
        self.identifiers = nn.Embedding(config.max_objects, width)
        nn.init.normal_(self.identifiers.weight, std=scale / 2)
        hidden = config.projector_width
        self.project = nn.ModuleDict(
            {
                name: nn.Sequential(nn.Linear(size, hidden), nn.GELU(), nn.Linear(hidden, width))
                for name, size in (config.widths | {"place": PLACE_CUES}).items()
            }
        )

    def forward(self, slots: Tensor, labels: Tensor, features: Features) -> Tensor:
        """(N, tokens for one object, width). `labels` are embeddings of the labels' words."""
        parts = {name: self._projected(name, rows) for name, rows in features.items()}
        flat = sum(parts[name] for name in SEEN_IN_2D)
        solid = labels + parts["feature_3d"] + parts["place"]
        tokens = [solid, flat] if self._apart else [solid + flat]
        return torch.stack([self.identifiers(slots), *tokens], dim=1)

    def _projected(self, name: str, rows: Sequence[np.ndarray | None]) -> Tensor:
        """A missing feature adds nothing."""
        network, like = self.project[name], self.identifiers.weight
        blank = np.zeros(network[0].in_features, np.float32)
        given = torch.as_tensor(np.stack([blank if row is None else row for row in rows])).to(like)
        known = torch.tensor([row is not None for row in rows]).to(like)[:, None]
        inputs = given if name == "place" else 4 * normalize(given, dim=-1)
        return 3 * self._scale * network(inputs) * known
