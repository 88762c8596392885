"""Telling a video's frames from photos, by whether each picture follows from the one before."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.images import resized
from scene_llm_ros.sensors.compressed import FORMATS

PAIRS = 9  # of neighbours, spread over the folder
SIZE_PX = (128, 96)
RETURN_PX = 1.5  # flow there and back again must end this near to where it began
FOLLOWED = 0.3  # of the pixels. A brisk walk at 2.5 frames a second has 0.5, and photos under 0.1
EXIF_DIRECTORY, EXPOSURE_TIME = 0x8769, 0x829A


def are_frames(paths: list[Path], read: Callable[[Path], np.ndarray]) -> bool:
    """They have one size, no camera took them singly, and optical flow follows most pairs."""
    shares = []
    for first in np.unique(np.linspace(0, len(paths) - 2, PAIRS).round().astype(int)):
        with suppress(InputError):  # it is reported when its turn comes
            one, other = map(read, paths[first : first + 2])
            if one.shape != other.shape or _has_exposure(paths[first]):
                return False
            shares.append(_followed_share(one, other))
    return not shares or bool(np.median(shares) >= FOLLOWED)


def _followed_share(one: np.ndarray, other: np.ndarray) -> float:
    greys = [cv2.cvtColor(resized(rgb, *SIZE_PX), cv2.COLOR_RGB2GRAY) for rgb in (one, other)]
    flow = cv2.DISOpticalFlow_create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    there, back = flow.calc(*greys, None), flow.calc(*greys[::-1], None)
    ends = there + np.indices(SIZE_PX[::-1], np.float32)[::-1].transpose(1, 2, 0)
    trip = there + cv2.remap(back, ends, None, cv2.INTER_LINEAR)
    return float((np.linalg.norm(trip, axis=2) < RETURN_PX).mean())


def _has_exposure(path: Path) -> bool:
    """A camera notes the exposure of each photo. A frame that is saved from a video has none."""
    with Image.open(path, formats=FORMATS) as image:
        return EXPOSURE_TIME in image.getexif().get_ifd(EXIF_DIRECTORY)
