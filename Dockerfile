# Stock ROS 2 with scene_llm_ros. This file has never been built; see docs/install.md.
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}-ros-base
SHELL ["/bin/bash", "-c"]

COPY . /ws/src/scene_llm_ros
WORKDIR /ws/src/scene_llm_ros
RUN source /opt/ros/${ROS_DISTRO}/setup.bash \
    && scripts/system-libraries.sh \
    && python3 -m venv --system-site-packages .venv-robot \
    && .venv-robot/bin/pip install --no-cache-dir 'numpy==1.26.*' \
    && PIP_NO_CACHE_DIR=1 make setup-robot \
    && cd /ws && colcon build \
    && rm -rf /var/lib/apt/lists/*

ENTRYPOINT ["/bin/bash", "-c", "source /ws/install/setup.bash && exec \"$@\"", "--"]
CMD ["ros2", "launch", "scene_llm_ros", "bringup.launch.py"]
