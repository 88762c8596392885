"""All that the pointer weighs for one question, gathered from a reading of it."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.pairs import Pairs
from scene_llm_ros.language.query import Description
from scene_llm_ros.language.spatial.viewer import Viewer
from scene_llm_ros.language.text.phrases import phrase_at
from scene_llm_ros.language.tokens.measures import pair_cues, standing_cues, trait_cues
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.reading import RELATIONS, Reading
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose, viewer_of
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


def gather(
    prompt_objects: PromptObjects, sentence: Sentence, reading: Reading, pose: Pose | None
) -> Evidence:
    target = target_of(sentence, reading)
    fits = prompt_objects.fits(target)[prompt_objects.rows]
    room = room_of(prompt_objects, sentence, reading)
    rooms = prompt_objects.room_cues(room)
    weights = fits * np.where(rooms[prompt_objects.room_of, 1] == rooms[:, 1].max(), 1, 0.3)
    weights = (weights / max(weights.max(), 1e-9)) ** 3
    viewer = viewer_of(prompt_objects, sentence, reading, pose)
    color = sentence.words[reading.roles["color"]] if "color" in reading.roles else ""
    marks = [
        _meant(prompt_objects, sentence.described(word), weights) for word in reading.landmarks
    ]
    landmarks = []
    for index, (word, rows) in enumerate(zip(reading.landmarks, marks, strict=True)):
        # "Between the two beds" has one landmark, which is then its own partner.
        between = reading.relations[:, BETWEEN].copy()
        between[index] = 0.2
        partners = marks[int(between.argmax())]
        landmarks.append(_landmark(prompt_objects, sentence, word, rows, partners, weights, viewer))
    return Evidence(
        reading,
        viewer,
        prompt_objects.name_cues(target)[prompt_objects.rows],
        prompt_objects.color_cues(prompt_objects.rows, color_words().get(color, ""), weights),
        trait_cues(prompt_objects, weights, viewer),
        rooms,
        landmarks,
    )


def target_of(sentence: Sentence, reading: Reading) -> Description:
    if reading.need:
        return Description(need=sentence.text)
    word = reading.roles.get("target")
    return Description() if word is None else sentence.described(word)


def room_of(prompt_objects: PromptObjects, sentence: Sentence, reading: Reading) -> str:
    """The room's name that the word in that role is a part of, if there is one."""
    if (word := reading.roles.get("room")) is None:
        return ""
    words = [singular(text) for text in sentence.words]
    for start in range(max(word - LONGEST_ROOM_NAME + 1, 0), word + 1):
        if (
            found := phrase_at(words, start, prompt_objects.scene_index.room_index.room_phrases)
        ) and found[1] > word:
            return found[0]
    return ""


def _meant(prompt_objects: PromptObjects, thing: Description, weights: np.ndarray) -> np.ndarray:
    fits = prompt_objects.fits(thing)
    rows = np.flatnonzero(fits >= max(LEAST_FIT, fits.max() / 3))
    if len(rows) > MAX_MARKS:
        likely = prompt_objects.boxes[weights >= weights.max() / 2]
        gaps_m = Pairs(prompt_objects.layout.boxes[rows], likely).gap_m.min(axis=1)
        rows = rows[np.lexsort((gaps_m, -fits[rows].round(1)))[:MAX_MARKS]]
    return rows if len(rows) else np.zeros(1, int)


def _landmark(
    prompt_objects: PromptObjects,
    sentence: Sentence,
    word: int,
    rows: np.ndarray,
    partners: np.ndarray,
    weights: np.ndarray,
    viewer: Viewer | None,
) -> Landmark:
    thing, boxes = sentence.described(word), prompt_objects.layout.boxes
    fits = prompt_objects.fits(thing)[rows]
    colors = prompt_objects.color_cues(rows, sentence.color_before(word), fits)
    pairs = Pairs(prompt_objects.boxes, boxes[rows])
    usable = (prompt_objects.rows[:, None] != rows) & (fits >= LEAST_FIT)
    confidence = fits * (1 + colors[:, 3] / 2)
    surest = usable & (confidence >= 0.8 * confidence.max())
    return Landmark(
        np.hstack([prompt_objects.name_cues(thing)[rows], colors]),
        pair_cues(prompt_objects, rows, pairs, viewer).swapaxes(0, 1),
        usable.T,
        standing_cues(pairs, surest, boxes[partners], weights),
    )
