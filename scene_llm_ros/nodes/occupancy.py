"""Listening for a navigation stack's map."""

from contextlib import ExitStack
from typing import Any

import numpy as np
from nav_msgs.msg import OccupancyGrid as GridMessage

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.poses import heading, pose_of
from scene_llm_ros.navigation.occupancy import OccupancyGrid
from scene_llm_ros.nodes.streams import Stream
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.sensors.transforms import TransformBuffer

GRIDS = {"nav_msgs/msg/OccupancyGrid": GridMessage}
DISCOVERY_PERIOD_S = 0.5


class OccupancyInput:
    def __init__(
        self, node: WiredNode, undo: ExitStack, topic: str, transforms: TransformBuffer
    ) -> None:
        self._transforms = transforms
        self._message: Any = None
        self._made: tuple[Any, OccupancyGrid] | None = None
        if topic:
            stream = Stream(node, GRIDS, "occupancy_topic", False, self._take)
            undo.callback(stream.close)
            stream.follow([topic])
            node.every(undo, DISCOVERY_PERIOD_S, lambda: stream.follow([topic]))

    def grid(self, frame_id: str) -> OccupancyGrid | None:
        """The latest grid in that frame, or None. Raises `InputError` if it cannot be used."""
        if (message := self._message) is None:
            return None
        info, origin = message.info, message.info.origin
        map_from_frame = self._transforms.lookup(frame_id, message.header.frame_id or frame_id)
        try:
            x, y, _, yaw = heading(map_from_frame @ pose_of(origin.position, origin.orientation))
            cells = np.frombuffer(message.data, np.int8).reshape(info.height, info.width)
        except ValueError as error:
            raise InputError(f"{one_line(error)}.") from error
        if not (self._made and self._made[0] is message and self._made[1].origin == (x, y, yaw)):
            self._made = message, OccupancyGrid(cells, info.resolution, (x, y, yaw))
        return self._made[1]

    def _take(self, message: Any) -> None:
        self._message = message
