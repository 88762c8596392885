"""Ask for a thing, and send Nav2 to it.

python3 examples/ask_and_drive.py "the red mug"
"""

import sys

import rclpy
from geometry_msgs.msg import PoseStamped
from rclpy.duration import Duration
from rclpy.utilities import remove_ros_args
from scene_llm_ros.srv import Ask


def main() -> None:
    rclpy.init()
    node = rclpy.create_node("ask_and_drive")
    goals = node.create_publisher(PoseStamped, "goal_pose", 1)  # Nav2's bt_navigator listens here
    client = node.create_client(Ask, "ask")
    client.wait_for_service()
    reply = client.call_async(Ask.Request(question=" ".join(remove_ros_args(sys.argv)[1:])))
    rclpy.spin_until_future_complete(node, reply)
    answer = reply.result().answer
    print(answer.answer)
    if not (answer.objects and answer.objects[0].approach):
        sys.exit("There is nowhere to drive to.")
    print("Sending the goal, once Nav2 listens.", flush=True)
    while not goals.get_subscription_count():
        rclpy.spin_once(node, timeout_sec=0.1)
    goals.publish(answer.objects[0].approach[0])
    goals.wait_for_all_acked(Duration(seconds=5))


if __name__ == "__main__":
    main()
