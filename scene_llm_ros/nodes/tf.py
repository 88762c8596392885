"""Feeding a transform buffer from TF's topics."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rclpy.qos import DurabilityPolicy, QoSProfile
from tf2_msgs.msg import TFMessage

from scene_llm_ros.nodes.conversions import to_pose
from scene_llm_ros.nodes.running import ManagedNode
from scene_llm_ros.sensors.assembler import stamp_ns
from scene_llm_ros.sensors.transforms import TransformBuffer

DEPTH = 100  # as in tf2_ros

log = logging.getLogger(__name__)


def listen_to_tf(
    node: ManagedNode, undo: ExitStack, on_change: Callable[[], None] = lambda: None
) -> TransformBuffer:
    buffer = TransformBuffer()
    reported = set()

    def take(message: TFMessage, static: bool) -> None:
        for link in message.transforms:
            parent, child = link.header.frame_id, link.child_frame_id
            try:
                pose = to_pose(link.transform.translation, link.transform.rotation)
            except ValueError as error:
                if child not in reported:
                    log.warning("Ignoring TF from %r to %r: %s", parent, child, error)
                reported.add(child)
            else:
                buffer.add(parent, child, stamp_ns(link), pose, static)
        on_change()

    latched = QoSProfile(depth=DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.subscribe(undo, TFMessage, "/tf", partial(take, static=False), DEPTH)
    node.subscribe(undo, TFMessage, "/tf_static", partial(take, static=True), latched)
    return buffer
