"""Subscribing to a camera and TF, and saying what is lacking when no frames come."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image

from scene_llm_ros.nodes.parameters import CameraSettings, MapperNodeSettings
from scene_llm_ros.nodes.running import ManagedNode
from scene_llm_ros.nodes.tf import listen_to_tf
from scene_llm_ros.sensors.assembler import FrameAssembler
from scene_llm_ros.sensors.frame import Frame

CHECK_S = 5.0

log = logging.getLogger(__name__)


class CameraInput:
    def __init__(
        self,
        node: ManagedNode,
        undo: ExitStack,
        camera: CameraSettings,
        settings: MapperNodeSettings,
        on_frame: Callable[[Frame], None],
    ) -> None:
        self._on_frame = on_frame
        transforms = listen_to_tf(node, undo, self._deliver)
        self.assembler = FrameAssembler(transforms, camera.map_frame, camera.odom_frame)
        policy = ReliabilityPolicy.RELIABLE if settings.reliable else ReliabilityPolicy.BEST_EFFORT
        self._topics: list[str] = []
        for kind, topic, add in (
            (Image, camera.color_topic, self.assembler.add_color),
            (Image, camera.depth_topic, self.assembler.add_depth),
            (CameraInfo, camera.camera_info_topic, self.assembler.add_info),
        ):
            take = partial(self._take, len(self._topics), add)
            node.subscribe(undo, kind, topic, take, QoSProfile(depth=2, reliability=policy))
            self._topics.append(node.resolve_topic_name(topic))
        self._heard: set[int] = set()
        self._frames = 0
        self._last_report = ""
        node.every(undo, CHECK_S, self._check)

    def _take(self, index: int, add: Callable[[Any], None], message: Any) -> None:
        self._heard.add(index)
        add(message)
        self._deliver()

    def _deliver(self) -> None:
        if frame := self.assembler.take():
            self._frames += 1
            self._on_frame(frame)

    def _check(self) -> None:
        report = ""
        if not self._frames:
            silent = [topic for index, topic in enumerate(self._topics) if index not in self._heard]
            report = (
                f"Nothing arrives on {', '.join(silent)}." if silent else self.assembler.problem
            )
            # TF's messages hold times, so only their start says whether the cause has changed.
            if report.partition(" spans ")[0] != self._last_report.partition(" spans ")[0]:
                log.warning(
                    "%s %s",
                    "Frames have stopped."
                    if self.assembler.camera_frame and silent
                    else "No frames.",
                    report,
                )
        self._heard, self._frames, self._last_report = set(), 0, report
