"""From camera messages to posed frames, without ROS."""
