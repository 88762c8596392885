"""Subscribing to a camera and TF, and saying what is lacking when no frames come."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image

from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.parameters import CameraSettings, MapperNodeSettings
from scene_llm_ros.nodes.running import ManagedNode
from scene_llm_ros.nodes.tf import listen_to_tf
from scene_llm_ros.sensors.assembler import FrameAssembler
from scene_llm_ros.sensors.video_frame import AnyFrame

CHECK_S = 5.0

log = logging.getLogger(__name__)


class CameraInput:
    def __init__(
        self,
        node: ManagedNode,
        undo: ExitStack,
        camera: CameraSettings,
        settings: MapperNodeSettings,
        on_frame: Callable[[AnyFrame], None],
    ) -> None:
        self._on_frame = on_frame
        transforms = listen_to_tf(node, undo, self._deliver)
        self._assembler = FrameAssembler(transforms, camera.map_frame, camera.odom_frame)
        policy = ReliabilityPolicy.RELIABLE if settings.reliable else ReliabilityPolicy.BEST_EFFORT
        qos = QoSProfile(depth=2, reliability=policy)
        inputs: list[tuple[Any, str, Callable[[Any], None]]] = [
            (Image, camera.color_topic, self._assembler.add_color),
            (Image, camera.depth_topic, self._assembler.add_depth),
            (CameraInfo, camera.camera_info_topic, self._assembler.add_info),
        ]
        if camera.video_topic:
            inputs = [(Image, camera.video_topic, self._assembler.add_video)]
        self._topics = [node.resolve_topic_name(topic) for _, topic, _ in inputs]
        inputs.append((Image, names.VIDEO, self._assembler.add_video))
        for index, (kind, topic, add) in enumerate(inputs):
            node.subscribe(undo, kind, topic, partial(self._take, index, add), qos)
        self._heard: set[int] = set()
        self._played = False
        """The last message was of a video that the player plays, and that may simply end."""
        self._frames = 0
        self._last_report = ""
        node.every(undo, CHECK_S, self._check)

    @property
    def frame_id(self) -> str:
        """That of the latest colour image."""
        return self._assembler.camera_frame

    def _take(self, index: int, add: Callable[[Any], None], message: Any) -> None:
        self._heard.add(index)
        self._played = index == len(self._topics)
        add(message)
        self._deliver()

    def _deliver(self) -> None:
        if frame := self._assembler.take():
            self._frames += 1
            self._on_frame(frame)

    def _check(self) -> None:
        report = ""
        if not self._frames:
            silent = [topic for index, topic in enumerate(self._topics) if index not in self._heard]
            report = (
                f"Nothing arrives on {', '.join(silent)}." if silent else self._assembler.problem
            )
            report *= not self._played
            # TF's messages hold times, so only their start says whether the cause has changed.
            if report.partition(" spans ")[0] != self._last_report.partition(" spans ")[0]:
                log.warning(
                    "%s %s",
                    "Frames have stopped." if self.frame_id and silent else "No frames.",
                    report,
                )
        self._heard, self._frames, self._last_report = set(), 0, report
