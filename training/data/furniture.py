"""Two sets of furniture that share no model: one to fit constants on, and one to report on."""

from collections import defaultdict
from functools import cache

import numpy as np

from scene_llm_ros.sim.catalogue import Piece, catalogue
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.data.bank.pieces import labelled_pieces, stable_number

SPLITS = ("fit", "test")
SIMILAR_SIZE = 1.4  # times each side of a piece that the room recipes were written for
CLUTTER_M = (0.1, 0.5)  # the longest side of a thing that may stand on any table
CLUTTER_KINDS = {"container", "dish", "electronics", "food", "toy", "tool", "appliance", "cookware"}


@cache
def furniture(split: str) -> dict[str, list[Piece]]:
    """For each name in the room recipes, the pieces of that split that may stand for it."""
    own, words = _split()[split], load_vocabulary()
    clutter = [
        piece
        for piece in own
        if CLUTTER_M[0] <= max(piece.size) <= CLUTTER_M[1]
        and words.nouns_for(piece.label) & CLUTTER_KINDS
    ]
    pieces = {}
    for name, usual in catalogue().items():
        namesakes = [p for p in own if p.label == usual[0].label and _size_gap(p, usual) < 1]
        standing = [p for p in own if "furniture" in words.nouns_for(p.label)]
        if max(usual[0].size) <= CLUTTER_M[1]:  # its own kind and anything else, equally often
            pieces[name] = namesakes * (len(clutter) // max(len(namesakes), 1)) + clutter
        else:
            pieces[name] = namesakes or [min(standing, key=lambda p: _size_gap(p, usual))]
    return pieces


@cache
def _split() -> dict[str, list[Piece]]:
    """Each label's models are assigned to the splits alternately."""
    by_label, dealt = defaultdict(list), defaultdict(list)
    for piece in sorted(labelled_pieces(), key=lambda piece: stable_number(piece.id)):
        by_label[piece.label].append(piece)
    for label, pieces in by_label.items():
        for turn, piece in enumerate(pieces, stable_number(label)):
            dealt[SPLITS[turn % 2]].append(piece)
    return dealt


def _size_gap(piece: Piece, usual: list[Piece]) -> float:
    """Under 1 if it is of a similar size to one of them."""
    ratios = np.log(np.divide([other.size for other in usual], piece.size))
    return float(np.abs(ratios).max(axis=1).min() / np.log(SIMILAR_SIZE))
