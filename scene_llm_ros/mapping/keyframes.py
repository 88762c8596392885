"""Deciding which frames are worth the networks' time."""

import numpy as np

from scene_llm_ros.geometry.images import grown, sharpness
from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m

CELL_M = 0.06
STEP_PX = 3  # between the pixels that are tested
MUCH_CLOSER = 0.55  # of the nearest range so far; a place seen from there counts as new again
BLURRED = 0.9  # of recent frames' sharpness
BLUR_PATIENCE = 1.7  # times the novelty, or the wait, that a blurred frame needs
MIN_VALID_SHARE = 0.02
SECOND_LOOK_NS = 2_000_000_000  # how long a small change or a doubt waits for a keyframe


class KeyframePolicy:
    """Remembers from how near each place has been perceived."""

    def __init__(self, novelty: float) -> None:
        self._novelty = novelty
        self._nearest_m: dict[int, float] = {}
        self._last_ns: int | None = None
        self._usual_sharpness = 0.0

    def note_frame(self, frame: Frame) -> None:
        self._usual_sharpness += 0.2 * (sharpness(frame.rgb) - self._usual_sharpness)

    def is_due(self, frame: Frame, in_doubt: bool, last_chance: bool = False) -> bool:
        """`in_doubt`: a tentative object is in view. `last_chance`: no more frames may come."""
        if frame.valid.mean() < MIN_VALID_SHARE:
            return False
        if self._last_ns is None:
            return True
        grid = np.s_[::STEP_PX, ::STEP_PX]
        valid = frame.valid[grid]
        keys, index = np.unique(_keys(frame.points[grid][valid]), return_inverse=True)
        nearest_m = np.array([self._nearest_m.get(key, np.inf) for key in keys.tolist()])
        new = np.zeros_like(valid)
        new[valid] = frame.depth_m[grid][valid] < MUCH_CLOSER * nearest_m[index]
        patience = 1.0 if sharpness(frame.rgb) >= BLURRED * self._usual_sharpness else BLUR_PATIENCE
        if new.sum() > min(patience * self._novelty, 0.9) * valid.sum():
            return True
        waited = abs(frame.stamp_ns - self._last_ns) > (
            0 if last_chance else patience * SECOND_LOOK_NS
        )
        return waited and (in_doubt or bool(grown(new, -1).any()))

    def note_keyframe(self, frame: Frame) -> None:
        self._last_ns = frame.stamp_ns
        points, depth_m = frame.points[frame.valid], frame.depth_m[frame.valid]
        rays = (points - frame.map_from_camera[:3, 3]) / depth_m[:, None]
        noise = rays * depth_tolerance_m(depth_m)[:, None] / 2
        keys, first = np.unique(
            _keys(np.concatenate([points, points - noise, points + noise])), return_index=True
        )
        for key, range_m in zip(keys.tolist(), depth_m[first % len(points)].tolist(), strict=True):
            self._nearest_m[key] = min(range_m, self._nearest_m.get(key, range_m))


def _keys(points: np.ndarray) -> np.ndarray:
    return cell_keys(np.floor(points / CELL_M))
