"""Where the asker stands and looks, by their pose and by their words."""

import numpy as np

from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.language.matching import LIKELY
from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.reading import Reading
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.viewer import STAND_OFF_M, Viewer

Pose = tuple[float, float, float, float]
TIE_BREAK = np.array([1e-6, 0])  # so that two opposite gazes still give a direction


def viewer_of(cast: Cast, sentence: Sentence, reading: Reading, pose: Pose | None) -> Viewer | None:
    """Words that name something in the scene count before the pose."""
    faced, stood = (_rows(cast, sentence, reading.roles.get(role)) for role in ("faced", "stood"))
    centers = cast.layout.boxes.center
    if len(faced) and len(stood):
        ahead = centers[faced].mean(axis=0) - centers[stood[0]]
        return Viewer(centers[stood[0]], unit(ahead[:2] + TIE_BREAK), placed=True, stated=True)
    if len(faced):
        forward = unit(cast.gazes(faced).mean(axis=0) + TIE_BREAK)
        position = centers[faced].mean(axis=0) - STAND_OFF_M * np.append(forward, 0)
        return Viewer(position, forward, placed=False, stated=True)
    if len(stood):
        forward = unit(TIE_BREAK - cast.gazes(stood[:1])[0])
        return Viewer(centers[stood[0]], forward, placed=True, stated=True)
    return None if pose is None else Viewer.at(pose)


def _rows(cast: Cast, sentence: Sentence, word: int | None) -> np.ndarray:
    if word is None:
        return np.zeros(0, int)
    fits = cast.fits(sentence.described(word))
    return np.flatnonzero(fits >= max(LIKELY, 0.9 * fits.max()))
