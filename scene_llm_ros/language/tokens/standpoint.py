"""Where the asker stands and looks, by their pose and by their words."""

import numpy as np

from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.spatial.viewer import STAND_OFF_M, Viewer
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.reading import Reading
from scene_llm_ros.language.tokens.sentence import Sentence

Pose = tuple[float, float, float, float]
TIE_BREAK = np.array([1e-6, 0])  # so that two opposite gazes still give a direction


def viewer_of(
    prompt_objects: PromptObjects, sentence: Sentence, reading: Reading, pose: Pose | None
) -> Viewer | None:
    """Words that name something in the scene count before the pose."""
    faced, stood = (
        _rows(prompt_objects, sentence, reading.roles.get(role)) for role in ("faced", "stood")
    )
    centers = prompt_objects.layout.boxes.center
    if len(faced) and len(stood):
        ahead = centers[faced].mean(axis=0) - centers[stood[0]]
        return Viewer(centers[stood[0]], unit(ahead[:2] + TIE_BREAK), placed=True, stated=True)
    if len(faced):
        forward = unit(prompt_objects.gazes(faced).mean(axis=0) + TIE_BREAK)
        position = centers[faced].mean(axis=0) - STAND_OFF_M * np.append(forward, 0)
        return Viewer(position, forward, placed=False, stated=True)
    if len(stood):
        forward = unit(TIE_BREAK - prompt_objects.gazes(stood[:1])[0])
        return Viewer(centers[stood[0]], forward, placed=True, stated=True)
    return None if pose is None else Viewer.at(pose)


def _rows(prompt_objects: PromptObjects, sentence: Sentence, word: int | None) -> np.ndarray:
    if word is None:
        return np.zeros(0, int)
    fits = prompt_objects.fits(sentence.described(word))
    return np.flatnonzero(fits >= max(LIKELY, 0.9 * fits.max()))
