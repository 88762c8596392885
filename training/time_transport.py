"""How many of a camera's images Fast DDS loses between two processes, with and without our profile.

    python -m training.time_transport

The sender has 1280x720 colour and 848x480 depth at 30 Hz. Both ends stay on loopback.
"""

import json
import multiprocessing
import os
import time
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import rclpy
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Image

from scene_llm_ros.nodes.conversions import header_message, image_message
from scene_llm_ros.nodes.loopback import stay_on_loopback
from scene_llm_ros.nodes.streams import DEPTH

PROFILE = Path(__file__).parents[1] / "config/fastdds.xml"
STREAMS = {"rgb8": np.zeros((720, 1280, 3), "u1"), "16UC1": np.zeros((480, 848), "u2")}
FRAMES, PERIOD_S = 300, 1 / 30


def send(profile: str, reliability: ReliabilityPolicy) -> None:
    if profile:
        os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] = profile
    rclpy.init()
    node, qos = rclpy.create_node("sender"), QoSProfile(depth=DEPTH, reliability=reliability)
    streams = [
        (node.create_publisher(Image, f"as_{name}", qos), image_message(pixels, name, header))
        for (name, pixels), header in product(STREAMS.items(), [header_message("camera", 0)])
    ]
    while not all(publisher.get_subscription_count() for publisher, _ in streams):
        time.sleep(0.1)
    started = time.monotonic() + 1
    for number in range(FRAMES):
        time.sleep(max(started + number * PERIOD_S - time.monotonic(), 0))
        for publisher, image in streams:
            publisher.publish(image)
    time.sleep(1)
    rclpy.shutdown()


def count_received(profile: str, reliability: ReliabilityPolicy) -> int:
    node, received = rclpy.create_node("receiver"), list[Any]()
    for name in STREAMS:
        qos = QoSProfile(depth=DEPTH, reliability=reliability)
        node.create_subscription(Image, f"as_{name}", lambda i: received.append(i.encoding), qos)
    sender = multiprocessing.get_context("spawn").Process(target=send, args=(profile, reliability))
    sender.start()
    while sender.is_alive():
        rclpy.spin_once(node, timeout_sec=0.1)
    node.destroy_node()
    return len(received)


def main() -> None:
    stay_on_loopback()
    rclpy.init()
    reliabilities = ReliabilityPolicy.BEST_EFFORT, ReliabilityPolicy.RELIABLE
    for profile, reliability in product(("", str(PROFILE)), reliabilities):
        row = {"profile": bool(profile), "qos": reliability.name, "sent": FRAMES * len(STREAMS)}
        print(json.dumps(row | {"received": count_received(profile, reliability)}), flush=True)
    rclpy.shutdown()


if __name__ == "__main__":
    main()
