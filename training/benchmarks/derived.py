"""Rows that come from ScanRefer's together with ScanNet's labels."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from training.benchmarks.rows import SEED, Row
from training.benchmarks.scannet import ScanNet

# ScanRefer tells these NYU40 classes apart, and takes all the others for one more.
SCANREFER_CLASSES = (
    *("bathtub", "bed", "bookshelf", "cabinet", "chair", "counter", "curtain", "desk", "door"),
    *("picture", "refrigerator", "shower curtain", "sink", "sofa", "table", "toilet", "window"),
)


def with_uniqueness(rows: Sequence[Row], scannet: ScanNet) -> list[Row]:
    """A target is unique if these rows describe no other object of its class in its scene."""
    kinds = {}
    for row in rows:
        name = scannet.nyu40(scannet.target(row.scene, row.targets[0]).label)
        kinds[row.scene, row.targets] = row.scene, name if name in SCANREFER_CLASSES else "others"
    counts = Counter(kinds.values())
    groups = {key: "unique" if counts[kind] == 1 else "multiple" for key, kind in kinds.items()}
    return [replace(row, groups=(groups[row.scene, row.targets],)) for row in rows]


def absent_pairs(rows: Sequence[Row], scannet: ScanNet) -> list[tuple[Row, Row]]:
    """Each sentence that says its target's label: in its own room, and in one with nothing like it.

    The other room is one of those of `rows`. A sentence for which there is none is left out.
    """

    def likeness(label: str) -> set[tuple[str, str]]:
        return {("noun", _head_noun(label)), ("class", scannet.nyu40(label))}

    rooms = {
        scene: set().union(*(likeness(entry.label) for entry in scannet.objects(scene)))
        for scene in sorted({row.scene for row in rows})
    }
    pairs = []
    for row in rows:
        label = scannet.target(row.scene, row.targets[0]).label
        if not re.search(rf"\b{re.escape(label)}\b", " ".join(row.text.split()), re.IGNORECASE):
            continue
        like = likeness(label)
        if others := [scene for scene, held in rooms.items() if held.isdisjoint(like)]:
            other = random.Random(f"{SEED} {row.scene} {row.text}").choice(others)
            pairs.append(
                (replace(row, groups=("present",)), Row(other, row.text, (), (), ("absent",)))
            )
    return pairs


def _head_noun(label: str) -> str:
    """A stem that singular and plural share. The vocabulary must not change its own benchmark."""
    noun = label.lower().split()[-1]
    return re.sub(r"(ves|ies|es|fe|f|y|e|(?<!s)s)$", "", noun)
