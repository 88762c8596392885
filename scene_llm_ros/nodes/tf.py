"""Feeding a transform buffer from TF's topics."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rclpy.qos import DurabilityPolicy, QoSProfile
from tf2_msgs.msg import TFMessage

from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.sensors.transforms import TransformBuffer

DEPTH = 100  # as in tf2_ros


def listen_to_tf(
    node: WiredNode, undo: ExitStack, on_change: Callable[[], None] = lambda: None
) -> TransformBuffer:
    """A transform on the namespace's own `tf` overrides `/tf`, where another robot may use the same
    frame names."""
    buffer, own_frames = TransformBuffer(), set[str]()

    def take(message: TFMessage, static: bool, is_own: bool) -> None:
        if is_own:
            own_frames.update(link.child_frame_id for link in message.transforms)
        elif own_frames:
            links = (link for link in message.transforms if link.child_frame_id not in own_frames)
            message = TFMessage(transforms=list(links))
        buffer.add_message(message, static)
        on_change()

    latched = QoSProfile(depth=DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    for prefix in ["/"] if node.get_namespace() == "/" else ["/", ""]:
        for topic, static, qos in (("tf", False, DEPTH), ("tf_static", True, latched)):
            callback = partial(take, static=static, is_own=not prefix)
            node.subscribe(undo, TFMessage, prefix + topic, callback, qos)
    return buffer
