cmake_minimum_required(VERSION 3.21)
project(scene_llm_ros)

set(message_packages builtin_interfaces geometry_msgs sensor_msgs std_msgs)
foreach(package ament_cmake ament_cmake_python rosidl_default_generators ${message_packages})
  find_package(${package} REQUIRED)
endforeach()

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES ${message_packages})
include(dev/wheel_paths.cmake)

# rosidl has made the Python package, for msg and srv, and owns its __init__.py.
install(DIRECTORY ${PROJECT_NAME} DESTINATION ${PYTHON_INSTALL_DIR}
  PATTERN __pycache__ EXCLUDE
  REGEX "/${PROJECT_NAME}/__init__\\.py$" EXCLUDE)
install(DIRECTORY models DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME})
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(node mapper player reasoner)
  configure_file(scripts/node.in nodes/${node} @ONLY)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/nodes/${node} DESTINATION lib/${PROJECT_NAME})
endforeach()
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
