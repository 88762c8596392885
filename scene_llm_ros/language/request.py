"""A question, with what is known about who asks it."""

import json
from dataclasses import dataclass

from scene_llm_ros.errors import InputError
from scene_llm_ros.memory.object_list import is_number
from scene_llm_ros.navigation.occupancy import OccupancyGrid

MAX_QUESTION_CHARACTERS = 2000


@dataclass(frozen=True)
class Request:
    question: str
    situation: str = ""
    """Where the asker is and what they are doing, in words."""
    viewpoint: tuple[float, float, float, float] | None = None
    """x, y, z and yaw in the map frame. None means the camera's last pose."""
    reasoner: str = "auto"
    robot: tuple[float, float, float, float] | None = None
    """Where approach poses must be reachable from. None means the viewpoint."""
    occupancy: OccupancyGrid | None = None
    """None means the floor that the camera has seen."""


def read_question_line(line: str, defaults: Request) -> tuple[Request, str | None]:
    """One line of a question file: its request, and the scene that it names."""
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f'The line is not JSON ({error}). Write {{"question": "..."}}.') from error
    if not isinstance(row, dict) or row.get("question") is None:
        raise InputError('The line has no "question".')
    for key in ("question", "situation", "scene"):
        if not isinstance(row.get(key), str | None):
            raise InputError(f'"{key}" must be text.')
    viewpoint = row.get("viewpoint")
    if viewpoint is not None:
        if (
            not isinstance(viewpoint, list)
            or len(viewpoint) != 4
            or not all(map(is_number, viewpoint))
        ):
            raise InputError('"viewpoint" must be four numbers: [x, y, z, yaw].')
        viewpoint = tuple(viewpoint)
    situation, viewpoint = (
        row.get("situation") or defaults.situation,
        viewpoint or defaults.viewpoint,
    )
    return Request(row["question"], situation, viewpoint, defaults.reasoner), row.get("scene")
