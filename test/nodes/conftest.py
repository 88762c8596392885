import uuid

import pytest
import rclpy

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
