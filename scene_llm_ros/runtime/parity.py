"""How far a network's outputs are from those of FP32, and the pictures to try it on."""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from scene_llm_ros.runtime.graph import Inputs, Network

# For unit vectors, a cosine of 0.9988. Engines that overflow are wrong by many times as much.
TOLERANCE = 0.05
INT8_TOLERANCE = 0.2  # a cosine of 0.98, which is above that of two views of one thing
SIMULATED_ROOM = Path(__file__).with_name("sample_room.jpg")


def sample_pictures() -> list[np.ndarray]:
    """RGB: a simulated room, and the photograph that Matplotlib has, unless it was left out."""
    import matplotlib

    photograph = Path(matplotlib.get_data_path()) / "sample_data/grace_hopper.jpg"
    paths = [SIMULATED_ROOM, photograph] if photograph.is_file() else [SIMULATED_ROOM]
    return [cv2.imread(str(path), cv2.IMREAD_COLOR_RGB) for path in paths]


def relative_error(found: np.ndarray, expected: np.ndarray) -> float:
    """The length of the difference over that of the truth, for the batch's worst member."""
    if found.shape != expected.shape or not np.isfinite(found).all():
        return math.inf
    found, expected = (a.reshape(len(a), -1).astype(np.float64) for a in (found, expected))
    lengths = np.maximum(np.linalg.norm(expected, axis=1), np.finfo(np.float32).tiny)
    return float((np.linalg.norm(found - expected, axis=1) / lengths).max())


class Reference:
    """What a trusted network makes of some inputs. The network itself is not kept."""

    def __init__(self, trusted: Network, samples: Sequence[Inputs]) -> None:
        self._cases = [(inputs, trusted(*inputs)) for inputs in samples]

    def error_of(self, network: Network) -> float:
        """The worst relative error of any output."""
        return max(
            relative_error(found, expected)
            for inputs, outputs in self._cases
            for found, expected in zip(network(*inputs), outputs, strict=True)
        )
