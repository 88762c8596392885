"""ROS 2 wiring and conversions. The only package that imports rclpy."""
