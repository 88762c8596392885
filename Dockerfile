# Stock ROS 2 with scene_llm_ros. This file has never been built; see docs/start/status.md.
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}-ros-base
ARG EXTRA=
SHELL ["/bin/bash", "-c"]

COPY . /ws/src/scene_llm_ros
WORKDIR /ws/src/scene_llm_ros
RUN source /opt/ros/${ROS_DISTRO}/setup.bash \
    && scripts/system-libraries.sh \
    && python3 -m venv --system-site-packages .venv-robot \
    && .venv-robot/bin/pip install --no-cache-dir 'numpy==1.26.*' \
    && PIP_NO_CACHE_DIR=1 make setup-robot EXTRA=${EXTRA} \
    && cd /ws && colcon build \
    && rm -rf /var/lib/apt/lists/*

# One volume holds the models and the scenes, and any user may write to it.
RUN mkdir -p /root/.cache/ros && rm -rf /root/.ros && ln -s .cache/ros /root/.ros \
    && chmod -R a+rwX /root
ENV HOME=/root USER=robot
VOLUME /root/.cache
# `ros2 launch` passes this one on, so that the mapper saves.
STOPSIGNAL SIGINT

ENTRYPOINT ["/bin/bash", "-c", \
    "mkdir -p ~/.cache/ros && source /ws/install/setup.bash && exec \"$@\"", "--"]
CMD ["ros2", "launch", "scene_llm_ros", "bringup.launch.py"]
