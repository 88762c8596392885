"""A camera image with the tracked masks and their IDs drawn on it."""

import cv2
import numpy as np

from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.palette import color_of

TINT = 0.4


def draw_overlay(rgb: np.ndarray, masks: dict[int, np.ndarray], snapshot: Snapshot) -> np.ndarray:
    """The masks may be smaller than the image."""
    picture = rgb.copy()
    captions = []
    for object_id, small in sorted(masks.items(), key=lambda item: -np.count_nonzero(item[1])):
        mask = cv2.resize(small.view(np.uint8), rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST)
        rows, columns = np.nonzero(mask)
        tint = 255 * TINT * np.array(color_of(object_id))
        picture[rows, columns] = (1 - TINT) * rgb[rows, columns] + tint
        if entry := snapshot.get(object_id):
            captions.append(
                (f"{entry.id} {entry.label}", (int(columns.mean()) - 20, int(rows.mean())))
            )
    for text, corner in captions:
        for offset, shade in ((1, 0), (0, 255)):
            origin = corner[0] + offset, corner[1] + offset
            cv2.putText(
                picture, text, origin, cv2.FONT_HERSHEY_SIMPLEX, 0.42, (shade,) * 3, 1, cv2.LINE_AA
            )
    return picture
