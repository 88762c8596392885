"""One camera stream: finding its topic, subscribing with matching QoS, and diagnosing silence."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from time import monotonic
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, Imu

IMAGES = {"sensor_msgs/msg/Image": Image, "sensor_msgs/msg/CompressedImage": CompressedImage}
INFOS = {"sensor_msgs/msg/CameraInfo": CameraInfo}
IMUS = {"sensor_msgs/msg/Imu": Imu}
DEPTH = 4
SIMILAR = 5
FIRST_MESSAGE_S = 1.5
PLAYERS = ("player", "rosbag2_player")  # the nodes that play recordings
SHARED_MEMORY = Path("/dev/shm")


class Stream:
    """Subscribes to one topic at a time, since a driver does work for each topic with a
    subscriber."""

    def __init__(
        self,
        node: Any,
        kinds: dict[str, Any],
        setting: str,
        best_effort: bool,
        take: Callable[[Any], None],
    ) -> None:
        self._node, self._kinds, self._setting = node, kinds, setting
        self._best_effort, self._take = best_effort, take
        self._subscription: Any = None
        self._chosen: tuple[str, Any, Any, Any] | None = None
        self.topic = ""
        """The subscribed topic or, while none has a publisher, the first candidate."""
        self.heard_at = self._subscribed_at = -float("inf")
        self._is_played = False

    def follow(self, candidates: Sequence[str]) -> None:
        """Subscribe to the first of these that is published."""
        topics = [self._node.resolve_topic_name(topic) for topic in candidates]
        chosen = next(filter(None, map(self._offer, topics)), None)
        if chosen is not None:
            publishers = self._node.get_publishers_info_by_topic(chosen[0])
            self._is_played = all(own.node_name in PLAYERS for own in publishers)
        if chosen is None and self.topic not in topics:
            self.close()
            self.topic = topics[0]
        elif chosen is not None and chosen != self._chosen:
            self.close()
            self._chosen = self.topic, kind, reliability, durability = chosen
            qos = QoSProfile(depth=DEPTH, reliability=reliability, durability=durability)
            self._subscription = self._node.create_subscription(kind, self.topic, self._hear, qos)
            self._subscribed_at = monotonic()

    def close(self) -> None:
        if self._subscription is not None:
            self._node.destroy_subscription(self._subscription)
        self._subscription = self._chosen = None

    @property
    def is_new(self) -> bool:
        """It has only just been found, so its first message may be on the way."""
        return self.heard_at < self._subscribed_at > monotonic() - FIRST_MESSAGE_S

    @property
    def is_published(self) -> bool:
        return self._offer(self.topic) is not None

    @property
    def has_ended(self) -> bool:
        """It came from a recording, whose player has finished."""
        return self._is_played and self.heard_at > 0 and not self.is_published

    def silence(self, what: str) -> str:
        """Why nothing comes, and what to do."""
        if self.is_published:
            advice = (self.heard_at < 0 and _other_user()) or (
                "See that its publisher is running, and not paused. Large images may be lost on "
                "the way: start the driver with this package's config/fastdds.xml."
                if self._kinds is IMAGES
                else "See that the camera is calibrated."
            )
            return f"{self.topic} has a publisher, but no {what} arrives. {advice}"
        topics = (topic for topic, _ in self._node.get_topic_names_and_types())
        published = [t for t in topics if self._offer(t) and "/scene/" not in t]  # not our own
        similar = get_close_matches(self.topic, published, SIMILAR, 0)
        others = f"Similar topics: {', '.join(similar)}." if similar else "No topic has that type."
        return (
            f"Nothing publishes {what} on {self.topic}. {others} Start the camera's driver, or set "
            f"camera:=NAME or {self._setting}:=TOPIC."
        )

    def _offer(self, topic: str) -> tuple[str, Any, Any, Any] | None:
        """The topic, its type, and the strongest QoS that all its publishers offer."""
        publishers = self._node.get_publishers_info_by_topic(topic)
        if not (publishers := [own for own in publishers if own.topic_type in self._kinds]):
            return None
        profiles = [own.qos_profile for own in publishers]
        offered = all(own.reliability == ReliabilityPolicy.RELIABLE for own in profiles)
        reliable = offered and not self._best_effort
        kept = all(own.durability == DurabilityPolicy.TRANSIENT_LOCAL for own in profiles)
        return (
            topic,
            self._kinds[publishers[0].topic_type],
            ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
            # A calibration, or a map, may be sent only once.
            DurabilityPolicy.TRANSIENT_LOCAL
            if kept and self._kinds is not IMAGES
            else DurabilityPolicy.VOLATILE,
        )

    def _hear(self, message: Any) -> None:
        self.heard_at = monotonic()
        self._take(message)


def _other_user() -> str:
    """Fast DDS chooses shared memory on one computer, and only its owner may write to a port."""
    for segment in SHARED_MEMORY.glob("fastrtps_port*"):
        with suppress(FileNotFoundError):
            if (owner := segment.stat().st_uid) != os.geteuid():
                return (
                    f"User {owner} runs ROS here too, and shared memory does not pass between "
                    "users. Run the driver and the mapper as one user: in Docker, with --user."
                )
    return ""
