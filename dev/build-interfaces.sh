#!/usr/bin/env bash
# build-interfaces.sh VENV PACKAGE...: builds with colcon against the ROS wheels, into VENV/ros, and
# lets VENV's Python import the generated messages with nothing to source.
set -euo pipefail
cd "$(dirname "$0")/.."
venv=$PWD/$1
export PATH=$venv/bin:$PATH AMENT_PREFIX_PATH=$venv CMAKE_PREFIX_PATH=$venv
unset PYTHONPATH MAKEFLAGS

colcon --log-base "$venv/ros-log" build --event-handlers console_direct- --merge-install \
  --paths "${@:2}" --build-base "$venv/ros-build" --install-base "$venv/ros" \
  --cmake-args -Wno-dev "-DPython3_EXECUTABLE=$venv/bin/python"

ln -sf "$venv"/ros/lib/*.so "$venv/lib/"
site=$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
# Named to be read after the editable install, so that the checkout's code comes first.
echo "$venv"/ros/lib/python*/site-packages > "$site/zz_ros_interfaces.pth"
