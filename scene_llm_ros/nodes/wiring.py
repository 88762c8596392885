"""Making a node's endpoints so that they can be taken down again."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
CALLS = QoSProfile(depth=1000)  # the usual ten would lose most of a burst of calls, unanswered
STEADY = Clock(clock_type=ClockType.STEADY_TIME)


class WiredNode(Node):
    def publisher(self, undo: ExitStack, kind: Any, topic: str, qos: Any = LATCHED) -> Any:
        publisher = self.create_publisher(kind, topic, qos)
        undo.callback(self.destroy_publisher, publisher)
        return publisher

    def subscribe(self, undo: ExitStack, kind: Any, topic: str, callback: Any, qos: Any) -> None:
        undo.callback(
            self.destroy_subscription, self.create_subscription(kind, topic, callback, qos)
        )

    def serve(
        self, undo: ExitStack, kind: Any, name: str, callback: Any, group: Any = None
    ) -> None:
        service = self.create_service(kind, name, callback, qos_profile=CALLS, callback_group=group)
        undo.callback(self.destroy_service, service)

    def every(self, undo: ExitStack, period_s: float, callback: Callable[[], None]) -> None:
        """A timer on the steady clock, since simulated time may stand still or go back."""
        undo.callback(self.destroy_timer, self.create_timer(period_s, callback, clock=STEADY))
