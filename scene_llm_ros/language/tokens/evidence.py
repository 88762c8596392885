"""All that the pointer weighs for one question, gathered from a reading of it."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.pairs import Pairs
from scene_llm_ros.language.phrase_book import phrase_at
from scene_llm_ros.language.query import Description
from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.measures import pair_cues, standing_cues, trait_cues
from scene_llm_ros.language.tokens.reading import RELATIONS, Reading
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose, viewer_of
from scene_llm_ros.language.viewer import Viewer
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import singular

MAX_MARKS = 24  # objects that one landmark's word may mean: the best named, then the nearest
LEAST_FIT = 0.12
LONGEST_ROOM_NAME = 3  # words
BETWEEN = RELATIONS.index("between")


@dataclass(frozen=True)
class Landmark:
    """One word of the question, and the M objects that it may mean. M is at least 1."""

    names: np.ndarray
    """(M, NAME_CUES + COLOR_CUES)."""
    pairs: np.ndarray
    """(M, N, PAIR_CUES)."""
    usable: np.ndarray
    """(M, N): the word fits, and the slot is not that object itself."""
    standing: np.ndarray
    """(N, STANDING_CUES)."""


@dataclass(frozen=True)
class Evidence:
    reading: Reading
    viewer: Viewer | None
    names: np.ndarray
    colors: np.ndarray
    traits: np.ndarray
    rooms: np.ndarray
    landmarks: list[Landmark]


def gather(cast: Cast, sentence: Sentence, reading: Reading, pose: Pose | None) -> Evidence:
    target = target_of(sentence, reading)
    fits = cast.fits(target)[cast.rows]
    room = room_of(cast, sentence, reading)
    rooms = cast.room_cues(room)
    weights = fits * np.where(rooms[cast.room_of, 1] == rooms[:, 1].max(), 1, 0.3)
    weights = (weights / max(weights.max(), 1e-9)) ** 3
    viewer = viewer_of(cast, sentence, reading, pose)
    color = sentence.words[reading.roles["color"]] if "color" in reading.roles else ""
    marks = [_meant(cast, sentence.described(word), weights) for word in reading.landmarks]
    landmarks = []
    for index, (word, rows) in enumerate(zip(reading.landmarks, marks, strict=True)):
        # "Between the two beds" has one landmark, which is then its own partner.
        between = reading.relations[:, BETWEEN].copy()
        between[index] = 0.2
        partners = marks[int(between.argmax())]
        landmarks.append(_landmark(cast, sentence, word, rows, partners, weights, viewer))
    return Evidence(
        reading,
        viewer,
        cast.name_cues(target)[cast.rows],
        cast.color_cues(cast.rows, color_words().get(color, ""), weights),
        trait_cues(cast, weights, viewer),
        rooms,
        landmarks,
    )


def target_of(sentence: Sentence, reading: Reading) -> Description:
    if reading.need:
        return Description(need=sentence.text)
    word = reading.roles.get("target")
    return Description() if word is None else sentence.described(word)


def room_of(cast: Cast, sentence: Sentence, reading: Reading) -> str:
    """The room's name that the word in that role is a part of, if there is one."""
    if (word := reading.roles.get("room")) is None:
        return ""
    words = [singular(text) for text in sentence.words]
    for start in range(max(word - LONGEST_ROOM_NAME + 1, 0), word + 1):
        if (found := phrase_at(words, start, cast.tables.atlas.words)) and found[1] > word:
            return found[0]
    return ""


def _meant(cast: Cast, thing: Description, weights: np.ndarray) -> np.ndarray:
    fits = cast.fits(thing)
    rows = np.flatnonzero(fits >= max(LEAST_FIT, fits.max() / 3))
    if len(rows) > MAX_MARKS:
        likely = cast.boxes[weights >= weights.max() / 2]
        gaps_m = Pairs(cast.layout.boxes[rows], likely).gap_m.min(axis=1)
        rows = rows[np.lexsort((gaps_m, -fits[rows].round(1)))[:MAX_MARKS]]
    return rows if len(rows) else np.zeros(1, int)


def _landmark(
    cast: Cast,
    sentence: Sentence,
    word: int,
    rows: np.ndarray,
    partners: np.ndarray,
    weights: np.ndarray,
    viewer: Viewer | None,
) -> Landmark:
    thing, boxes = sentence.described(word), cast.layout.boxes
    fits = cast.fits(thing)[rows]
    colors = cast.color_cues(rows, sentence.color_before(word), fits)
    pairs = Pairs(cast.boxes, boxes[rows])
    usable = (cast.rows[:, None] != rows) & (fits >= LEAST_FIT)
    sureness = fits * (1 + colors[:, 3] / 2)
    surest = usable & (sureness >= 0.8 * sureness.max())
    return Landmark(
        np.hstack([cast.name_cues(thing)[rows], colors]),
        pair_cues(cast, rows, pairs, viewer).swapaxes(0, 1),
        usable.T,
        standing_cues(pairs, surest, boxes[partners], weights),
    )
