"""What the pointer found, as the few words from which the language model writes its reply."""

import numpy as np

from scene_llm_ros.geometry.pairs import Boxes
from scene_llm_ros.language.spatial.viewer import HOURS, Viewer

MAX_WRITTEN = 3  # IDs in a reply. Each takes a pass of the model, so the rest are only counted
NOTHING = "none"


def findings_text(count: int, color: str = "", side: str = "", room: str = "") -> str:
    """The colour, the side and the room are those of the first object."""
    return " ".join(filter(None, [str(count), color, side, room])) + ":"


def side_of(viewer: Viewer | None, box: Boxes) -> str:
    if viewer is None:
        return ""
    return list(HOURS)[int(np.argmin([viewer.degrees_off(box, hour) for hour in HOURS.values()]))]
