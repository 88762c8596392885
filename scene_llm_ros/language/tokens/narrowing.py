"""Choosing the objects for the prompt, when a scene has more than a page of it holds."""

from collections.abc import Callable

import numpy as np
from scipy.spatial import KDTree

from scene_llm_ros.language.query import Description, Place
from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.text.phrases import cut
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose
from scene_llm_ros.vocabulary.words import singular

AROUND_M = 2.0  # what lies about this near to a named thing may be what is asked for
CONTEXT = 40  # the fewest objects that are read, so that a question has its surroundings
UNNAMED = 0.2  # the relevance of an object that no word names, if it is right by one that is


def bearing_on(
    sentence: Sentence,
    scene_index: SceneIndex,
    fits_of: Callable[[Description], np.ndarray],
    pose: Pose | None,
) -> np.ndarray:
    """Rows of the layout, likeliest first: all that the question names, in its room, and some of
    what is near them."""
    layout, rows = scene_index.layout, scene_index.layout.objects
    things = dict.fromkeys(
        [*map(sentence.described, sentence.nouns), Description(need=sentence.text)]
    )
    fits = [fits_of(thing)[rows] for thing in things]
    fits += [1.0 * (rows == layout.row_of.get(key, -1)) for key in sentence.ids.values()]
    centers, closeness = layout.boxes.center[rows], np.zeros(len(rows))
    places = [centers[own >= LIKELY] for own in fits] + ([np.array([pose[:3]])] if pose else [])
    for place in filter(len, places):
        closeness += 1 / (1 + KDTree(place).query(centers)[0] / AROUND_M) / len(places)
    # One piano among 500 chairs must get in, so a noun's objects share its weight.
    relevance = np.max([own * (1 + 1 / max(own.sum(), 1)) for own in fits], axis=0)
    room = np.ones(len(rows))
    if named := cut(
        [singular(word) for word in sentence.words], scene_index.room_index.room_phrases
    )[1]:
        room = np.max(
            [scene_index.room_index.fit(Place(name), None)[1][rows] for name in named], axis=0
        )
    scores = room * (relevance * (1 + closeness) + UNNAMED * closeness + 1e-6)
    order = np.argsort(-scores, kind="stable")
    wanted = (np.max(fits, axis=0) >= LIKELY) & (room == room.max())
    return rows[order[wanted[order] | (np.arange(len(rows)) < CONTEXT)]]
