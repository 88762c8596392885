"""A camera image with the tracked masks and their IDs drawn on it."""

from collections.abc import Collection

import cv2
import numpy as np

from scene_llm_ros.geometry.images import enlarged, grown
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.palette import HIGHLIGHT, color_of
from scene_llm_ros.view.placing import Placer

TINT, LIT_TINT, UNLIT_TINT = 0.4, 0.55, 0.15
RIM_PX = 2
FONT, FONT_SCALE = cv2.FONT_HERSHEY_SIMPLEX, 0.42


def draw_overlay(
    rgb: np.ndarray, masks: dict[int, np.ndarray], snapshot: Snapshot, lit: Collection[int] = ()
) -> np.ndarray:
    """The masks may be smaller than the image. Those of `lit` stand out from the rest."""
    picture, captions = rgb.copy(), []
    lit = {snapshot.merged.get(key, key) for key in lit} & masks.keys()
    for key in sorted(masks, key=lambda key: (key in lit, -np.count_nonzero(masks[key]))):
        mask = enlarged(masks[key], (rgb.shape[1], rgb.shape[0]))
        rows, columns = np.nonzero(mask)
        color = 255 * np.array(HIGHLIGHT if key in lit else color_of(key))
        tint = LIT_TINT if key in lit else UNLIT_TINT if lit else TINT
        picture[rows, columns] = (1 - tint) * rgb[rows, columns] + tint * color
        if key in lit:
            picture[grown(mask, RIM_PX) & ~mask] = color
        if len(rows) and (entry := snapshot.get(key)) and (key in lit or not lit):
            captions.append((f"{entry.id} {entry.label}", np.array([columns.mean(), rows.mean()])))
    placer, size_px = Placer(), np.array(rgb.shape[1::-1])
    for text, middle in reversed(captions):  # a small thing's label has the least room to move
        size = np.add(cv2.getTextSize(text, FONT, FONT_SCALE, 1)[0], (2, 5))
        centre = placer.place(np.minimum(np.maximum(middle, size / 2), size_px - size / 2), size, 2)
        for offset, shade in ((1, 0), (0, 255)) if centre is not None else ():
            origin = (centre + size * (-0.5, 0.3) + offset).astype(int).tolist()
            cv2.putText(picture, text, origin, FONT, FONT_SCALE, (shade,) * 3, 1, cv2.LINE_AA)
    return picture


def id_image(masks: dict[int, np.ndarray], size_px: tuple[int, int]) -> np.ndarray:
    """Each pixel's object ID, or -1, as int32. Where masks overlap, the smaller has the pixel."""
    ids = np.full(size_px[::-1], -1, "<i4")
    for key in sorted(masks, key=lambda key: -np.count_nonzero(masks[key])):
        ids[enlarged(masks[key], size_px)] = key
    return ids
