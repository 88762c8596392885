"""A bag's frames, assembled as they would be live, but with none dropped."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.bags import realsense_sdk
from scene_llm_ros.inputs.bags.reader import Bag, opened
from scene_llm_ros.inputs.bags.topics import (
    IMAGES,
    find_topics,
    imu_topic,
    is_gazebo,
    named,
    tf_topics,
)
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.sensors.assembler import FrameAssembler
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.images import decode_color, stamp_ns
from scene_llm_ros.sensors.pose_source import needs_odometry
from scene_llm_ros.sensors.rig import Rig
from scene_llm_ros.sensors.transforms import TransformBuffer
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.settings import CameraSettings

BACKLOG = 150  # a recorder may write one topic seconds after another
TRIES = 100  # give up if this many frames fail to decode before any succeeds

log = logging.getLogger(__name__)


class BagRecording(Recording):
    def __init__(self, path: Path, settings: CameraSettings) -> None:
        self._path = path
        with opened(path) as bag:
            topics = self._topics = find_topics(bag, settings)
            self._tf = tf_topics(bag, topics.color)
            self._count = min(bag.counts[topics.color], bag.counts[topics.depth])
            camera_frame = settings.camera_frame or bag.first(topics.color).header.frame_id
            settings = realsense_sdk.with_its_settings(bag, topics.depth, settings)
            world = (
                settings.map_frame
                if settings.fixed_camera
                else self._world(bag, camera_frame, settings)
            )
            self.frame_id, self.has_poses = world or settings.map_frame, bool(world)
            self._imu = "" if world else imu_topic(bag, settings, topics.color)
        self._rig: Rig | None = None
        camera = "gazebo" if is_gazebo(topics) else settings.camera
        self._settings = replace(settings, map_frame=self.frame_id, camera=camera)
        log.info("Reading colour from %s and depth from %s", topics.color, topics.depth)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Frame]:
        topics, transforms, count = self._topics, TransformBuffer(), 0
        rig = self._rig = Rig(transforms, self._settings)
        rig.mount.is_tracked = not self.has_poses
        rig.color_topic, rig.depth_topic = topics.color, topics.depth
        assembler = FrameAssembler(rig, self._settings.max_offset_s, BACKLOG)
        with opened(self._path) as bag:
            # Calibration applies to the whole bag, wherever in it the messages were written.
            rig.color_info = bag.first(topics.color_info)
            rig.depth_info = bag.first(topics.depth_info) if topics.depth_info else None
            for _, message in bag.messages(filter(_is_static, self._tf)):
                transforms.add_message(message, static=True)
            realsense_sdk.add_extrinsics(bag, transforms)
            for topic, message in bag.messages([*topics, *self._tf, self._imu]):
                if stream := realsense_sdk.stream_of(topic):
                    message.header.frame_id = stream
                if topic in self._tf:
                    transforms.add_message(message, _is_static(topic))
                elif topic == self._imu:
                    rig.accelerometer.add(message)
                elif topic == topics.color:
                    assembler.add_color(message)
                elif topic == topics.depth:
                    assembler.add_depth(message)
                elif topic == topics.color_info:
                    rig.color_info = message
                else:
                    rig.depth_info = message
                for frame in assembler.in_order():
                    count += 1
                    yield frame
                if not count and assembler.refused >= TRIES:
                    break
        if not count:
            cause = assembler.problem or f"It is damaged: {bag.damage}."
            raise InputError(f"No frame of {self._path} can be used. {cause}")
        bag.warn_of_damage(count)
        if count < 0.9 * len(self) and not bag.damage:
            log.warning("Only %d of %d images made frames. %s", count, len(self), assembler.problem)

    def up_at(self, stamp_ns: int) -> np.ndarray | None:
        return self._rig.up(stamp_ns) if self._rig else None

    def _world(self, bag: Bag, camera_frame: str, settings: CameraSettings) -> str:
        """`map_frame` or, if that is the default and TF lacks it, the root of the camera's TF tree.
        Empty if the poses are left to odometry."""
        transforms, wanted = TransformBuffer(), settings.map_frame
        static = list(filter(_is_static, self._tf))
        for topics in (static, set(self._tf) - set(static)):
            for topic, message in bag.messages(topics):
                transforms.add_message(message, topic in static)
                if transforms.connects(wanted, camera_frame):
                    return wanted
        *below, root = transforms.ancestry(camera_frame)
        if needs_odometry(transforms, camera_frame, settings):
            return ""
        if wanted == CameraSettings.map_frame and set(below).intersection(transforms.moving):
            log.info("TF has no %r above the camera, so objects are kept in %r", wanted, root)
            return root
        lack = transforms.gap(wanted, camera_frame) if self._tf else "It has no TF."
        raise InputError(
            f"{self._path} has no poses from {wanted!r} to the camera's frame {camera_frame!r}. "
            f"{lack} Record /tf and /tf_static while SLAM runs, or set map_frame:=FRAME. If the "
            "camera never moves, set fixed_camera:=true. To track it by its own pictures, set "
            "odometry:=always."
        )


class BagVideo(Recording):
    """One topic's images, as plain video."""

    def __init__(self, path: Path, topic: str) -> None:
        self._path = path
        with opened(path) as bag:
            self._topic = named(bag, topic, *IMAGES)
            self._count = bag.counts[self._topic]

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[VideoFrame]:
        count, fault = 0, ""
        with opened(self._path) as bag:
            for _, message in bag.messages([self._topic]):
                try:
                    frame = VideoFrame(stamp_ns(message), decode_color(message))
                except InputError as error:
                    fault = str(error)
                else:
                    count += 1
                    yield frame
        if not count:
            raise InputError(f"No frame of {self._path} can be used. {fault or bag.damage}")
        bag.warn_of_damage(count)
        if fault:
            log.warning("Only %d of %d images made frames. %s", count, len(self), fault)


def _is_static(topic: str) -> bool:
    return topic.endswith("tf_static")
