"""A live camera over the tote, whose clock, pose and power a test can change."""

import time
from types import MappingProxyType

import numpy as np
from sensor_msgs.msg import CameraInfo, Image
from tf2_msgs.msg import TFMessage

from scene_llm_ros.nodes import conversions
from support import tote


class Camera:
    TOPICS = MappingProxyType(
        {"color_topic": "color", "depth_topic": "depth", "camera_info_topic": "info"}
    )

    def __init__(self, node, offset_m=(0, 0, 0)):
        self.is_on, self.clock_offset_ns, self.offset_m = True, 0, offset_m
        self.is_covered = False
        """It sees a bare grey floor."""
        self._frame, header = tote.frame(), conversions.header_message("eye", 0)
        self._tf = node.create_publisher(TFMessage, "tf", 10)
        messages = {
            "info": conversions.camera_info_message(self._frame.camera, header),
            "color": conversions.image_message(self._frame.rgb, "rgb8", header),
            "depth": conversions.image_message(self._frame.depth_m, "32FC1", header),
        }
        bare = np.full_like(self._frame.rgb, 128), np.ones_like(self._frame.depth_m)
        self._covered = {
            "rgb8": conversions.image_message(bare[0], "rgb8", header),
            "32FC1": conversions.image_message(bare[1], "32FC1", header),
        }
        self._streams = [
            (node.create_publisher(CameraInfo if topic == "info" else Image, topic, 2), message)
            for topic, message in messages.items()
        ]
        node.create_timer(0.25, self._publish)

    @property
    def now_ns(self):
        return time.time_ns() + self.clock_offset_ns

    def _publish(self):
        if not self.is_on:
            return
        stamp_ns, pose = self.now_ns, self._frame.map_from_camera.copy()
        pose[:3, 3] += self.offset_m
        link = conversions.link_message("map", "eye", pose, stamp_ns)
        self._tf.publish(TFMessage(transforms=[link]))
        for publisher, message in self._streams:
            if self.is_covered and isinstance(message, Image):
                message = self._covered[message.encoding]
            message.header = conversions.header_message("eye", stamp_ns)
            publisher.publish(message)
