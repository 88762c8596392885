"""The furniture models that have a label of the vocabulary."""

import hashlib
from collections import defaultdict
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import yaml

from scene_llm_ros.sim.catalogue import Piece, catalogue, every_piece
from scene_llm_ros.vocabulary.things import load_vocabulary

HELD_OUT_ONE_IN = 6
MAX_SIZE_M = (4.0, 4.0, 2.55)  # what a room holds


def labelled_pieces() -> list[Piece]:
    """Ordered round-robin by label, the simulator's labels first, so that any prefix is varied."""
    names = yaml.safe_load(Path(__file__).with_name("names.yaml").read_bytes())
    labels = {label: label for label in load_vocabulary().things if label not in names["doubtful"]}
    labels |= {name: label for label, group in names["labels"].items() for name in group}
    pieces = {piece.id: piece for group in catalogue().values() for piece in group}
    for key, piece in sorted(every_piece().items()):
        fits = all(side <= most for side, most in zip(piece.size, MAX_SIZE_M, strict=True))
        if fits and (label := labels.get(piece.label.lower())):
            pieces.setdefault(key, replace(piece, label=label))
    by_label = defaultdict(list)
    for piece in pieces.values():
        by_label[piece.label].append(piece)
    return [piece for turn in zip_longest(*by_label.values()) for piece in turn if piece]


def stable_number(model: str) -> int:
    """A hash that is the same in every process, which `hash` is not."""
    return int.from_bytes(hashlib.sha256(model.encode()).digest()[:8], "big")


def is_held_out(model: str) -> bool:
    """Whether the model with this catalogue ID is kept for testing."""
    return stable_number(model) % HELD_OUT_ONE_IN == 0
