"""Keeping a process's ROS traffic, and its children's, on this computer."""

import os


def stay_on_loopback() -> None:
    """Call it before `rclpy.init`. It also takes a domain ID, so that no robot's nodes join in."""
    # A DDS profile could name other interfaces, and peers or a discovery server other hosts.
    for name in (
        "FASTRTPS_DEFAULT_PROFILES_FILE",
        "FASTDDS_DEFAULT_PROFILES_FILE",
        "CYCLONEDDS_URI",
        "ROS_DISCOVERY_SERVER",
        "ROS_STATIC_PEERS",
    ):
        os.environ.pop(name, None)
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":
        # Humble has only this variable, which later releases warn about.
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    os.environ["ROS_DOMAIN_ID"] = str(50 + os.getpid() % 50)
