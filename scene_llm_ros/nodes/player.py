"""The `player` node: it publishes a recording as camera topics and TF."""

import logging
import sys
from collections.abc import Iterator
from dataclasses import replace
from time import monotonic

import numpy as np
from builtin_interfaces.msg import Time
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from scene_llm_ros.errors import SettingsError
from scene_llm_ros.geometry.poses import inverse
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.nodes import conversions, names, parameters
from scene_llm_ros.nodes.parameters import PlayerSettings
from scene_llm_ros.nodes.running import run
from scene_llm_ros.nodes.wiring import STEADY
from scene_llm_ros.sensors import drivers
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.video_frame import AnyFrame
from scene_llm_ros.settings import CameraSettings, RecordingSettings
from scene_llm_ros.sim.demo_input import open_input

CAMERA_FRAME = "camera_color_optical_frame"
IGNORED_M = 0.001  # an ignored pixel is sent as this depth, which is below any min_depth_m
TICK_S = 0.01
REPEAT_S = 0.5  # a frame that the mapper has not finished by now may have been lost
PROGRESS_FRAMES = 25
LAP_GAP_NS = 200_000_000
FIXED = "The player reads its parameters once. Launch again."

log = logging.getLogger("scene_llm_ros.nodes.player")


class PlayerNode(Node):
    def __init__(self) -> None:
        super().__init__("player")
        parameters.declare(
            self, PlayerSettings, RecordingSettings, CameraSettings, fixed=lambda: FIXED
        )

    def start(self) -> None:
        self._settings = parameters.read(self, PlayerSettings)
        self._camera = parameters.read(self, CameraSettings)
        if not self._settings.input:
            raise SettingsError("Set the parameter input to a recording.")
        recording = open_input(
            self._settings.input, parameters.read(self, RecordingSettings), self._camera
        )
        self._frames = _laps(recording) if self._settings.loop else iter(recording)
        self._total, self._played = len(recording), 0
        self._frame: AnyFrame | None = next(self._frames)
        self._first_ns = self._frame.stamp_ns
        self._started_at: float | None = None
        self._sent_at = -np.inf
        if isinstance(self._frame, Frame):
            color, depth = (topics[0] for topics in drivers.chosen_by(self._camera)[:2])
            info = self._camera.camera_info_topic or drivers.info_topic_of(color)
            self._color = self.create_publisher(Image, color, 2)
            self._depth = self.create_publisher(Image, depth, 2)
            self._info = self.create_publisher(CameraInfo, info, 2)
            self._tf = self.create_publisher(TFMessage, "tf", 100)
            self._awaited = [self._color, self._depth, self._info]
        else:
            self._color = self.create_publisher(Image, names.VIDEO, 2)
            self._awaited = [self._color]
        if not self._settings.realtime:
            self.create_subscription(Time, names.IDLE, self._on_idle, 1)
        self.create_timer(TICK_S, self._tick, clock=STEADY)
        log.info("Waiting for the mapper, to play %d frames", self._total)

    def _tick(self) -> None:
        if self._frame is None:
            return
        if self._started_at is None:
            if not all(p.get_subscription_count() for p in self._awaited):
                return
            self._started_at = monotonic()
        early_s = (self._frame.stamp_ns - self._first_ns) / 1e9 - (monotonic() - self._started_at)
        if early_s > 0 and (self._settings.realtime or self._settings.loop):
            return
        if self._settings.realtime:
            self._publish(self._frame)
            self._advance()
        elif monotonic() - self._sent_at > REPEAT_S:
            self._started_at -= min(early_s, 0)  # time that was spent waiting is not made up
            self._publish(self._frame)

    def _on_idle(self, stamp: Time) -> None:
        if self._frame is not None and stamp == conversions.time_message(self._frame.stamp_ns):
            self._advance()

    def _advance(self) -> None:
        self._frame, self._sent_at = next(self._frames, None), -np.inf
        self._played += 1
        if self._frame is None:
            log.info("Finished playing %d frames", self._played)
            sys.exit(0)
        elif (
            self._played < self._total
            and self._played % max(PROGRESS_FRAMES, self._total // 20) == 0
        ):
            log.info("Frame %d of %d", self._played, self._total)

    def _publish(self, frame: AnyFrame) -> None:
        header = conversions.header_message(CAMERA_FRAME, frame.stamp_ns)
        if isinstance(frame, Frame):
            self._publish_geometry(frame, header)
        self._color.publish(conversions.image_message(frame.rgb, "rgb8", header))
        self._sent_at = monotonic()

    def _publish_geometry(self, frame: Frame, header: Header) -> None:
        map_frame, odom_frame = self._camera.map_frame, self._camera.odom_frame
        chain = [(map_frame, CAMERA_FRAME, frame.map_from_camera)]
        if (odom := frame.map_from_odom) is not None and odom_frame != map_frame:
            odom_from_camera = inverse(odom) @ frame.map_from_camera
            chain = [(map_frame, odom_frame, odom), (odom_frame, CAMERA_FRAME, odom_from_camera)]
        links = [conversions.link_message(*link, frame.stamp_ns) for link in chain]
        self._tf.publish(TFMessage(transforms=links))
        self._info.publish(conversions.camera_info_message(frame.camera, header))
        depth_m = np.where(
            False if frame.ignored is None else frame.ignored, IGNORED_M, frame.depth_m
        )
        self._depth.publish(conversions.image_message(depth_m.astype("<f4"), "32FC1", header))


def _laps(recording: Recording) -> Iterator[AnyFrame]:
    offset_ns = 0
    while True:
        stamps_ns = []
        for frame in recording:
            stamps_ns.append(frame.stamp_ns)
            yield replace(frame, stamp_ns=frame.stamp_ns + offset_ns)
        offset_ns += stamps_ns[-1] - stamps_ns[0] + LAP_GAP_NS


if __name__ == "__main__":
    run(PlayerNode)
