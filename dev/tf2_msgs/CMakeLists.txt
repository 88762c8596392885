# The ROS wheels lack tf2_msgs. This one message has the stock type hash, so it talks to real TF.
# A robot's colcon never finds it, since colcon does not look inside a package for others.
cmake_minimum_required(VERSION 3.21)
project(tf2_msgs)
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
rosidl_generate_interfaces(tf2_msgs msg/TFMessage.msg DEPENDENCIES geometry_msgs)
include(../wheel_paths.cmake)
ament_package()
