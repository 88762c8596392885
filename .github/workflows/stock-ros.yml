# The tests on stock ROS 2, where launch, cv_bridge and sensor_msgs_py exist.
# This workflow has never run; see docs/start/status.md.
name: stock ROS
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    container: ros:${{ matrix.distro }}-ros-base
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy]
    defaults:
      run:
        shell: bash
        working-directory: src/scene_llm_ros
    steps:
      - uses: actions/checkout@v4
        with:
          path: src/scene_llm_ros
      - name: Install
        run: |
          source "/opt/ros/$ROS_DISTRO/setup.bash"
          apt-get update
          apt-get install -y "ros-$ROS_DISTRO-cv-bridge" "ros-$ROS_DISTRO-sensor-msgs-py" \
            "ros-$ROS_DISTRO-vision-msgs"
          scripts/system-libraries.sh
          python3 -m venv --system-site-packages .venv-robot
          .venv-robot/bin/pip install 'numpy==1.26.*'
          make setup-robot
          .venv-robot/bin/pip install -c .venv-robot/constraints.txt -e '.[test]' --config-settings editable_mode=compat
          cd ../.. && colcon build
      - name: Test
        env:
          PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1"  # ROS's own plugins expect the system's older pytest
        run: |
          source ../../install/setup.bash
          .venv-robot/bin/python -m pytest
