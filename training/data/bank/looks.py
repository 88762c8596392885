"""The encoders' features for each furniture model."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.geometry.boxes import Vector
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.sim.catalogue import Piece
from training.data.bank.captures import VIEWS, Capture, Captures
from training.data.bank.pieces import is_held_out, labelled_pieces

__all__ = ["Bank", "Look", "bank_of", "is_held_out", "load_bank"]

COLOR_SAMPLES = 64


@dataclass(frozen=True)
class Look:
    model: str
    """Its catalogue ID, as `Piece.id`."""
    label: str
    size: Vector
    """Width, depth and height in metres."""
    colors: np.ndarray
    """(COLOR_SAMPLES, 3) uint8, sampled from its rendered pixels."""
    embedding: np.ndarray
    """(views, width): unit SigLIP image embeddings."""
    feature_2d: np.ndarray
    """(views, width): the mean DINOv2 patch, which is not a unit vector."""
    feature_3d: np.ndarray
    """(views, width): unit vectors from the point encoder."""


@dataclass(frozen=True)
class Bank:
    looks: tuple[Look, ...]
    encoders: dict[str, str]
    """The identities of what made `embedding`, `feature_2d` and `feature_3d`."""

    @property
    def widths(self) -> dict[str, int]:
        looks = self.looks[:1]
        return {n: getattr(look, n).shape[1] for n in sorted(self.encoders) for look in looks}


def load_bank(
    models: ModelSettings, point_encoder: str = "", limit: int | None = None, tests: bool = False
) -> Bank:
    """Builds what the cache lacks, of the first `limit` models. `tests` takes the held-out ones."""
    pieces = [piece for piece in labelled_pieces()[:limit] if is_held_out(piece.id) or not tests]
    return bank_of(pieces, models, point_encoder)


def bank_of(pieces: list[Piece], models: ModelSettings, point_encoder: str) -> Bank:
    captures = Captures(models)
    encoder = PointEncoder(captures.runtime, point_encoder)
    pairs = zip(pieces, captures.of_all(pieces), strict=True)
    looks = tuple(_look(piece, capture, encoder) for piece, capture in pairs)
    return Bank(looks, captures.encoders | {"feature_3d": encoder.identity})


def _look(piece: Piece, capture: Capture, encoder: PointEncoder) -> Look:
    colors = capture.colors[:VIEWS, : COLOR_SAMPLES // VIEWS].reshape(-1, 3)  # scans are shuffled
    feature_3d = np.stack([encoder.encode(capture.voxels(view)) for view in range(VIEWS)])
    return Look(
        piece.id, piece.label, piece.size, colors, capture.embedding, capture.feature_2d, feature_3d
    )
