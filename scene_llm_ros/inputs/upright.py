"""Turning a world whose z is not up."""

import logging
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.errors import SettingsError
from scene_llm_ros.geometry.poses import inverse
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.levelling import find_up

AUTO = "auto"
Z = np.array([0.0, 0.0, 1.0])
LEVEL_ENOUGH = math.cos(math.radians(2))  # an estimated floor normal is no more accurate than this
# How many frames are sampled to find the floor, and the largest step between them.
SAMPLES, MAX_STEP = 12, 20
CHECKED_FRAMES = 10

log = logging.getLogger(__name__)


def read_up(text: str) -> np.ndarray:
    """A unit vector, from an axis or three numbers."""
    word = text.strip().lower().removeprefix("+")
    if word.removeprefix("-") in ("x", "y", "z"):
        return np.eye(3)["xyz".index(word[-1])] * (-1 if word[0] == "-" else 1)
    try:
        up = np.array(word.strip("[]()").replace(",", " ").split(), float)
    except ValueError:
        up = np.zeros(3)
    if up.shape != (3,) or not 0 < np.linalg.norm(up) < np.inf:
        raise SettingsError(
            f"up is {text!r}; give an axis such as +y or -z, three numbers or auto."
        )
    return up / np.linalg.norm(up)


def map_from_world(up: np.ndarray) -> np.ndarray:
    """The smallest rotation that takes `up` to z. If `up` is -z, the rotation is about x."""
    axis, pose = np.cross(up, Z), np.eye(4)
    sine = np.linalg.norm(axis)
    axis = axis / sine if sine > 1e-9 else np.array([1.0, 0.0, 0.0])
    pose[:3, :3] = Rotation.from_rotvec(axis * math.atan2(sine, up[2])).as_matrix().round(15)
    return pose


class Upright(Recording):
    """Posed frames, in a map whose z is up."""

    def __init__(self, source: Recording, up: str) -> None:
        self._source, self._is_assumed, self.frame_id = source, not up, source.frame_id
        self._turn = map_from_world(self._found() if up.lower() == AUTO else read_up(up or "z"))

    def __len__(self) -> int:
        return len(self._source)

    def __iter__(self) -> Iterator[Frame]:
        turn, poses = self._turn, list[np.ndarray]()
        for frame in _posed(self._source):
            if self._is_assumed and len(poses) < CHECKED_FRAMES:
                poses.append(frame.map_from_camera)
                if len(poses) == min(CHECKED_FRAMES, len(self)):
                    _warn_if_askew(poses)
            odom = frame.map_from_odom
            yield replace(
                frame,
                map_from_camera=turn @ frame.map_from_camera,
                map_from_odom=None if odom is None else turn @ odom @ inverse(turn),
            )

    def _found(self) -> np.ndarray:
        step = int(np.clip(len(self) // SAMPLES, 1, MAX_STEP))
        up = find_up(islice(_posed(self._source), 0, SAMPLES * step, step))
        if (axis := np.rint(up)) @ up >= LEVEL_ENOUGH and np.abs(axis).sum() == 1:
            up = axis
        log.info("By the floor, up is (%.4f, %.4f, %.4f)", *up + 0.0)
        return up


def _posed(source: Recording) -> Iterable[Frame]:
    return (frame for frame in source if isinstance(frame, Frame))


def _warn_if_askew(poses: list[np.ndarray]) -> None:
    right, down, ahead = np.median([pose[2, :3] for pose in poses], axis=0)
    if abs(right) > 0.5 or down > 0.3 or ahead > 0.6:
        log.warning(
            "If the world's z is up, the camera is on its side, upside down or facing the ceiling. "
            "If it is not, say which way is up, as with up:=+y or up:=auto."
        )
