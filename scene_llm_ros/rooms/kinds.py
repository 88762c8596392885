"""The kinds of room, and how much evidence each object gives for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.things import REMEMBERED_LABELS, Vocabulary
from scene_llm_ros.vocabulary.words import load_words, singular_phrase

UNNAMED = "room"
# The log-odds that a label adds to a kind. All are low, since a quarter of labels are wrong.
EVIDENCE = {"sure": 2.5, "likely": 1.5, "often": 0.6}
AS_ITS_KIND = 0.5  # an unlisted object gets this share of its kind's evidence: a futon, of a sofa's
RARE = -1.5  # log odds of a rare kind before anything is seen
# The log-odds that a kind must beat to name a room: more than a table and a chair give.
UNNAMED_ODDS = 1.4
UNNAMED_SIDE_M = 6.0
# Objects with one label within this distance count as a set, like chairs round a table.
REPEAT_M = 2.0


@dataclass(frozen=True)
class Kinds:
    """The kinds of room. The last is UNNAMED."""

    names: tuple[str, ...]
    prior: np.ndarray
    side_m: np.ndarray


@cache
def room_kinds() -> Kinds:
    listed = {name: kind for name, kind in load_words("rooms")["kinds"].items() if "side" in kind}
    return Kinds(
        (*listed, UNNAMED),
        np.array([*(RARE * ("rare" in kind) for kind in listed.values()), UNNAMED_ODDS]),
        np.array([*(float(kind["side"]) for kind in listed.values()), UNNAMED_SIDE_M]),
    )


def evidence(objects: Sequence[SceneObject], vocabulary: Vocabulary) -> np.ndarray:
    """Log odds, (objects, kinds). They add up over a room."""
    labels = np.unique([entry.label for entry in objects], return_inverse=True)[1]
    points = np.array([(*entry.box.center, 0.0) for entry in objects])
    points[:, 3] = 2 * REPEAT_M * labels
    repeats = KDTree(points).query_ball_point(points, REPEAT_M, return_length=True)
    return np.array([of_label(e.label, vocabulary) for e in objects]) / np.sqrt(repeats)[:, None]


def are_among(objects: Sequence[SceneObject], key: str, vocabulary: Vocabulary) -> np.ndarray:
    """Whether each is named in that list of rooms.yaml."""
    nouns = set(map(singular_phrase, load_words("rooms")[key]))
    return np.array([not nouns.isdisjoint(vocabulary.nouns_for(e.label)) for e in objects], bool)


@lru_cache(REMEMBERED_LABELS)
def of_label(label: str, vocabulary: Vocabulary) -> np.ndarray:
    table, nothing = _table(), np.zeros(len(room_kinds().names))
    own = [label, *(thing.label for thing in vocabulary.things_called(label))]
    if listed := [table[noun] for noun in map(singular_phrase, own) if noun in table]:
        return listed[0]
    wider = [table.get(noun, nothing) for noun in vocabulary.nouns_for(label)]
    return AS_ITS_KIND * np.max([nothing, *wider], axis=0)


@cache
def _table() -> dict[str, np.ndarray]:
    names, table = room_kinds().names, dict[str, np.ndarray]()
    for column, name in enumerate(names[:-1]):
        for key, odds in EVIDENCE.items():
            for noun in load_words("rooms")["kinds"][name].get(key, ()):
                table.setdefault(singular_phrase(noun), np.zeros(len(names)))[column] = odds
    return table
