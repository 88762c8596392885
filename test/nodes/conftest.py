import uuid

import pytest
import rclpy

from support.live import Camera
from support.ros import Robot


@pytest.fixture(scope="session")
def ros():
    rclpy.init()
    yield
    rclpy.shutdown()


@pytest.fixture
def robot(ros, tmp_path):
    robot = Robot(f"/robot_{uuid.uuid4().hex[:6]}", tmp_path)
    yield robot
    robot.close()


@pytest.fixture(scope="module")
def live(ros, tmp_path_factory):
    """Both nodes, for a whole file of tests, behind a camera that looks into the tote."""
    robot = Robot(f"/robot_{uuid.uuid4().hex[:6]}", tmp_path_factory.mktemp("live"))
    robot.fault = robot.folder / "fault"
    robot.start("mapper", robot.fault, scene="day", **Camera.TOPICS)
    robot.start("reasoner", robot.fault, look_s=50.0)  # however slow the computer
    robot.camera = Camera(robot.node)
    try:
        robot.book = robot.answered("the book").answer.objects[0]
        robot.patience_s = 120
        yield robot
    finally:
        robot.close()
