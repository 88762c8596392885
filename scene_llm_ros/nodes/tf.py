"""Feeding a transform buffer from TF's topics, and sending links of our own."""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import numpy as np
from rclpy.qos import DurabilityPolicy, QoSProfile
from tf2_msgs.msg import TFMessage

from scene_llm_ros.nodes.conversions import link_message
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.sensors.transforms import TransformBuffer

DEPTH = 100  # as in tf2_ros
REMEMBERED = 2 * DEPTH  # more than can wait in a subscription


class Broadcaster:
    """Sends links on `/tf`, and knows them from another node's when they come back."""

    def __init__(self, node: WiredNode, undo: ExitStack) -> None:
        self._publisher = node.publisher(undo, TFMessage, "/tf", DEPTH)
        self._sent: deque[tuple[object, ...]] = deque(maxlen=REMEMBERED)

    def send(self, parent: str, child: str, pose: np.ndarray, at_ns: int) -> None:
        message = TFMessage(transforms=[link_message(parent, child, pose, at_ns)])
        self._sent.append(_mark(message))
        self._publisher.publish(message)

    def has_sent(self, message: TFMessage) -> bool:
        return len(message.transforms) == 1 and _mark(message) in tuple(self._sent)


def _mark(message: TFMessage) -> tuple[object, ...]:
    """It tells one link from another, and is far quicker to compare than the message."""
    (link,) = message.transforms
    return stamp_ns(link), link.child_frame_id, link.transform.translation.x


def listen_to_tf(
    node: WiredNode,
    undo: ExitStack,
    on_change: Callable[[], None] = lambda: None,
    ours: Broadcaster | None = None,
) -> TransformBuffer:
    """A transform on the namespace's own `tf` overrides `/tf`, where another robot may use the same
    frame names."""
    buffer, own_frames = TransformBuffer(), set[str]()

    def take(message: TFMessage, static: bool, is_own: bool) -> None:
        if ours and ours.has_sent(message):
            return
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
