"""Ask for a thing, and read its 3D mask. Then look at it now, as for a grasp.

python3 examples/read_mask.py "the book"
"""

import sys
from typing import Any

import numpy as np
import rclpy
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from scene_llm_ros.srv import Ask, Observe
from sensor_msgs.msg import PointCloud2
from sensor_msgs_py.point_cloud2 import read_points


def call(node: Node, kind: Any, name: str, **fields: Any) -> Any:
    client = node.create_client(kind, name)
    client.wait_for_service()
    reply = client.call_async(kind.Request(**fields))
    rclpy.spin_until_future_complete(node, reply)
    return reply.result()


def describe(cloud: PointCloud2, object_id: int) -> str:
    points = read_points(cloud)
    own = points[points["object_id"] == object_id]
    middle = " ".join(f"{np.median(own[axis]):.3f}" for axis in "xyz")
    return f"{len(own)} points around {middle} in {cloud.header.frame_id}"


def main() -> None:
    rclpy.init()
    node, question = rclpy.create_node("read_mask"), " ".join(remove_ros_args(sys.argv)[1:])
    reply = call(node, Ask, "ask", question=question, with_masks=True)
    if not reply.masks.width:
        sys.exit(reply.answer.answer)
    found = reply.answer.objects[0]
    print(f"Remembered: {describe(reply.masks, found.id)}")
    seen = call(node, Observe, "scene/observe", id=found.id)
    print(f"Now: {describe(seen.points, seen.id) if seen.status == seen.VISIBLE else seen.message}")


if __name__ == "__main__":
    main()
