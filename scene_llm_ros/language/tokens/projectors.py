"""Objects as tokens: an identifier, and features projected to the language model's width."""

from collections.abc import Mapping, Sequence

import numpy as np

from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.language.tokens.arithmetic import gelu, perceptron
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.runtime.weights import Weights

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


def features_of(prompt_objects: PromptObjects, feature_3d: Sequence[np.ndarray | None]) -> Features:
    boxes = prompt_objects.boxes
    across = np.tanh((boxes.center[:, :2] - prompt_objects.middles) / ROOM_SIDE_M)
    up = np.tanh(boxes.center[:, 2] - prompt_objects.floors_m)[:, None]
    place = np.hstack(
        [across, up, np.tanh(np.log(2 * boxes.half) / 2), np.nan_to_num(prompt_objects.rgb)]
    )
    known = [
        row if e.has_geometry else None
        for row, e in zip(place, prompt_objects.entries, strict=True)
    ]
    return {**seen_features(prompt_objects.entries, feature_3d), "place": known}


def feature_widths(config: TokenConfig) -> dict[str, int]:
    """Of the features that the model takes."""
    if config.readout == "vocabulary":
        return {name: config.widths[name] for name in PAPERS_OWN if name in config.widths}
    return config.widths | {"place": PLACE_CUES}


def stacked(name: str, rows: Sequence[np.ndarray | None], width: int) -> tuple[np.ndarray, ...]:
    """A projector's input, and a column that is 0 where the feature is missing."""
    given = np.array([np.zeros(width) if row is None else row for row in rows], np.float32)
    known = np.array([[row is not None] for row in rows], np.float32)
    return given if name == "place" else 4 * unit(given), known


class Projectors:
    def __init__(self, config: TokenConfig, trained: Weights, spread: float) -> None:
        """`spread` is that of the language model's own embeddings."""
        self._config, self._weights, self._spread = config, trained / "projectors.project", spread
        self.identifiers = trained["projectors.identifiers.weight"]

    def __call__(self, features: Features, labels: np.ndarray | float = 0.0) -> np.ndarray:
        """(N, tokens for one object, width). `labels` are embeddings of the labels' words."""
        identifiers = self.identifiers[: len(features["feature_3d"])]
        flat, solid = np.zeros_like(identifiers), np.zeros_like(identifiers) + labels
        for name, width in feature_widths(self._config).items():
            given, known = stacked(name, features[name], width)
            total = flat if name in SEEN_IN_2D else solid
            total += 3 * self._spread * perceptron(given, self._weights / name, gelu) * known
        tokens = [solid, flat] if self._config.fusion == "apart" else [solid + flat]
        return np.stack([identifiers, *tokens], axis=1)
