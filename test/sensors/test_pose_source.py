import numpy as np
import pytest

from scene_llm_ros.api import CameraSettings
from scene_llm_ros.sensors.pose_source import needs_odometry
from scene_llm_ros.sensors.transforms import TransformBuffer


@pytest.mark.parametrize(
    ("links", "settings", "is_ours"),
    [
        ("", {}, True),
        ("base=link link=eye base~wheel eye~tag", {}, True),
        ("map~link link=eye", {"odometry": "always"}, False),
        ("odom~link link=eye", {}, False),
        ("odom~link link=eye", {"odometry": "always"}, True),
        ("slam~link link=eye", {}, False),
        ("slam~base link=eye", {}, False),
        ("robot1/Map=link link=eye", {}, False),
        ("link=eye", {"map_frame": "site"}, False),
        ("link=eye", {"odometry": "never"}, False),
        ("link=eye", {"fixed_camera": True}, False),
    ],
)
def test_odometry_is_used_only_where_nothing_else_seems_to_place_the_camera(
    links, settings, is_ours
):
    transforms = TransformBuffer()
    for link in links.split():  # = is static, and ~ is not
        transforms.add(*link.replace("~", "=").split("="), 0, np.eye(4), static="=" in link)
    assert needs_odometry(transforms, "eye", CameraSettings(**settings)) == is_ours
