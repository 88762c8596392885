"""Feeding a transform buffer from TF's topics."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rclpy.qos import DurabilityPolicy, QoSProfile
from tf2_msgs.msg import TFMessage

from scene_llm_ros.nodes.running import ManagedNode
from scene_llm_ros.sensors.transforms import TransformBuffer

DEPTH = 100  # as in tf2_ros


def listen_to_tf(
    node: ManagedNode, undo: ExitStack, on_change: Callable[[], None] = lambda: None
) -> TransformBuffer:
    buffer = TransformBuffer()

    def take(message: TFMessage, static: bool) -> None:
        buffer.add_message(message, static)
        on_change()

    latched = QoSProfile(depth=DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.subscribe(undo, TFMessage, "/tf", partial(take, static=False), DEPTH)
    node.subscribe(undo, TFMessage, "/tf_static", partial(take, static=True), latched)
    return buffer
