"""Subscribing to a camera and TF, and diagnosing what is missing when no frames come."""

import logging
import math
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from time import monotonic
from typing import Any

import numpy as np
from tf2_msgs.msg import TFMessage

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.poses import inverse
from scene_llm_ros.mapping.live.loop import MappingLoop
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.conversions import link_message
from scene_llm_ros.nodes.odometry import LiveOdometry
from scene_llm_ros.nodes.streams import IMAGES, IMUS, INFOS, Stream
from scene_llm_ros.nodes.tf import Broadcaster, listen_to_tf
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.sensors import drivers
from scene_llm_ros.sensors.assembler import FrameAssembler
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.images import decode_color, stamp_ns
from scene_llm_ros.sensors.pose_source import needs_odometry
from scene_llm_ros.sensors.rig import Rig
from scene_llm_ros.sensors.video_frame import AnyFrame, VideoFrame
from scene_llm_ros.settings import CameraSettings

DISCOVERY_PERIOD_S = 0.25  # how often the published topics are checked
STARVED_S = 3.0
TF_PATIENCE_S = 3.0  # how long TF has to show itself, before the camera is tracked without it
SILENT_S = 2.0  # a stream that stopped with the frames has been silent for at least this long
UNSTAMPED_FRAMES = 20
UNSTAMPED = "Images are stamped with the time 0. Have the driver stamp them."

log = logging.getLogger(__name__)


class CameraInput:
    """It decodes a frame only when the mapper has room for one."""

    def __init__(
        self,
        node: WiredNode,
        undo: ExitStack,
        settings: CameraSettings,
        best_effort: bool,
        loop: MappingLoop,
    ) -> None:
        self._node, self._settings, self._loop = node, settings, loop
        self._broadcaster, self._odometry = Broadcaster(node, undo), LiveOdometry(undo, loop)
        self._transforms = listen_to_tf(node, undo, self._deliver, self._broadcaster)
        self._rig = Rig(self._transforms, settings)
        self._assembler = FrameAssembler(self._rig, settings.max_offset_s)

        def stream(kinds: dict[str, Any], setting: str, take: Callable[[Any], None]) -> Stream:
            made = Stream(node, kinds, setting, best_effort, take)
            undo.callback(made.close)
            return made

        self._color = stream(IMAGES, "color_topic", self._take_color)
        self._depth = stream(IMAGES, "depth_topic", self._take_depth)
        self._color_info = stream(INFOS, "camera_info_topic", self._take_color_info)
        self._depth_info = stream(INFOS, "depth_info_topic", self._take_depth_info)
        self._video = stream(IMAGES, "video_topic", self._take_video)
        self._played = stream(IMAGES, "input", self._take_video)
        self._imu = stream(IMUS, "imu_topic", self._rig.accelerometer.add)
        self._color_frame, self._unplaced_at = "", math.inf
        """`_unplaced_at` is when colour first came that TF showed no sign of placing."""
        self._static = (
            node.publisher(undo, TFMessage, "/tf_static") if settings.fixed_camera else None
        )
        self._plain: Any = None
        self._stamp_ns: int | None = None
        self._fault, self._starved_by, self._unstamped = "", "", 0
        self._started_at = self._fed_at = monotonic()
        self._has_fed = False
        self.images = 0
        """How many colour images have arrived."""
        self.frame_id = ""
        """The frame ID of the latest colour image."""
        self._update_subscriptions()
        node.every(undo, DISCOVERY_PERIOD_S, self._update_subscriptions)

    @property
    def topics(self) -> dict[str, str]:
        if self._settings.video_topic:
            return {"video_topic": self._video.topic}
        return {"color_topic": self._color.topic, "depth_topic": self._depth.topic}

    @property
    def poses_from(self) -> str:
        mount = self._rig.mount
        return "odometry" if mount.is_tracked else "tf" if mount.fixed is None else "fixed"

    @property
    def frame_from_optical(self) -> np.ndarray:
        return self._rig.mount.frame_from_optical

    @property
    def problem(self) -> str:
        """Why no frames come, and what to do about it. Empty while they do."""
        if self._unstamped > UNSTAMPED_FRAMES:
            return UNSTAMPED
        if monotonic() - self._fed_at < STARVED_S:
            return self._odometry.problem if self._rig.mount.is_tracked else ""
        if not any(s.is_new for s in (self._color, self._depth, self._color_info, self._video)):
            self._starved_by = self._diagnose()
        return self._starved_by

    def _diagnose(self) -> str:
        latest = max(self._color, self._video, self._played, key=lambda stream: stream.heard_at)
        if latest is self._played:  # the player sends plain video with no depth or calibration
            return self._fault
        player = "player", self._node.get_namespace()
        is_opening = not self.images and player in self._node.get_node_names_and_namespaces()
        if (latest.has_ended and self._has_fed) or (is_opening and not self._color.is_published):
            return ""
        streams = {"colour": self._color, "depth": self._depth}
        streams = {"video": self._video} if self._settings.video_topic else streams
        silent = [s.silence(w) for w, s in streams.items() if monotonic() - s.heard_at > SILENT_S]
        if not silent and self._rig.color_info is None and not self._settings.video_topic:
            silent = [self._color_info.silence("CameraInfo")]
        is_patient = 0 <= monotonic() - self._unplaced_at < TF_PATIENCE_S + DISCOVERY_PERIOD_S
        return " ".join(silent) or self._fault or ("" if is_patient else self._assembler.problem)

    def _update_subscriptions(self) -> None:
        settings = self._settings
        self._played.follow([names.VIDEO])
        if settings.video_topic:
            self._video.follow(drivers.in_any_transport([settings.video_topic], "/compressed"))
        else:
            driver = drivers.chosen_by(settings)
            self._color.follow(drivers.in_any_transport(driver.color, "/compressed"))
            self._depth.follow(drivers.in_any_transport(driver.depth, *drivers.TRANSPORTS))
            rig, color, depth = self._rig, self._color.topic, self._depth.topic
            if (rig.color_topic, rig.depth_topic) != (color, depth):
                rig.color_info = rig.color_info if rig.color_topic == color else None
                rig.color_topic, rig.depth_topic, rig.depth_info = color, depth, None
            self._color_info.follow([settings.camera_info_topic or drivers.info_topic_of(color)])
            self._depth_info.follow([settings.depth_info_topic or drivers.info_topic_of(depth)])
            if driver.imu and self._unplaced_at < math.inf:
                self._imu.follow(driver.imu)
            else:
                self._imu.close()
        self._deliver()
        self._anchor()

    def _take_color(self, image: Any) -> None:
        self._note_stamp(image)
        self._color_frame = self._settings.camera_frame or image.header.frame_id
        self._assembler.add_color(image)
        self._deliver()

    def _take_depth(self, image: Any) -> None:
        self._assembler.add_depth(image)
        self._deliver()

    def _take_color_info(self, info: Any) -> None:
        self._rig.color_info = info
        self._deliver()

    def _take_depth_info(self, info: Any) -> None:
        self._rig.depth_info = info

    def _take_video(self, image: Any) -> None:
        self._note_stamp(image)
        self._plain = image
        self._deliver()

    def _note_stamp(self, image: Any) -> None:
        self.images += stamp_ns(image) != self._stamp_ns  # the player resends frames
        self._stamp_ns = stamp_ns(image)
        self._unstamped = 0 if stamp_ns(image) or self._loop.more_to_come else self._unstamped + 1

    def _deliver(self) -> None:
        odometry, is_tracked = self._odometry, self._choose_poses()
        if not (odometry.has_room and (is_tracked or self._loop.has_room)):
            self._fed_at = monotonic()
        elif frame := self._next_frame():
            self._fed_at, self._fault, self._starved_by = monotonic(), "", ""
            self._has_fed = True
            if isinstance(frame, Frame) and is_tracked:
                on_placed = partial(self._broadcast, *self._root())
                odometry.track(frame, self._rig.up(frame.stamp_ns), on_placed)
            elif isinstance(frame, Frame) and odometry.has_mapped:
                odometry.hand_over(frame)
            else:
                self._loop.offer(frame)

    def _choose_poses(self) -> bool:
        """Whether they are our own. They stop being so at the first sign of another node's."""
        mount, name, settings = self._rig.mount, self._color_frame, self._settings
        is_heard = self._color.heard_at > 0
        is_unplaced = is_heard and needs_odometry(self._transforms, name, settings)
        self._unplaced_at = min(self._unplaced_at, monotonic()) if is_unplaced else math.inf
        was_tracked, mount.is_tracked = (
            mount.is_tracked,
            monotonic() - self._unplaced_at >= TF_PATIENCE_S,
        )
        if mount.is_tracked and not was_tracked:
            log.warning(
                "%s So the camera is tracked by its own pictures, until TF does.",
                self._transforms.gap(settings.map_frame, name),
            )
        return mount.is_tracked

    def _root(self) -> tuple[str, np.ndarray]:
        """The top of the camera's TF tree, which no node has given a parent, and
        `root_from_camera`."""
        root = self._transforms.ancestry(self.frame_id)[-1]
        return root, self._transforms.lookup(root, self.frame_id) @ self.frame_from_optical

    def _broadcast(self, root: str, root_from_camera: np.ndarray, frame: Frame) -> None:
        """Runs on the odometry's thread, so TF may have changed since the frame came."""
        map_frame, transforms = self._settings.map_frame, self._transforms
        is_free = transforms.ancestry(root) == [root] and map_frame not in transforms.frames
        if root and is_free and self._rig.mount.is_tracked:
            pose = frame.map_from_camera @ inverse(root_from_camera)
            self._broadcaster.send(map_frame, root, pose, frame.stamp_ns)

    def _next_frame(self) -> AnyFrame | None:
        image, self._plain = self._plain, None
        if image is None:
            frame = self._assembler.newest()
            self.frame_id = self._rig.camera_frame if frame else self.frame_id
            return frame
        self.frame_id = image.header.frame_id
        try:
            return VideoFrame(stamp_ns(image), decode_color(image))
        except InputError as error:
            self._fault = str(error)
            return None

    def _anchor(self) -> None:
        """Attach a fixed camera's TF tree to the map, once the driver has had time to send it."""
        mount, name = self._rig.mount, self.frame_id
        if not (self._static and name) or mount.fixed is None:
            return
        if monotonic() - self._started_at > STARVED_S:
            root, root_from_camera = self._root()
            if root != self._settings.map_frame:
                pose = mount.fixed @ inverse(root_from_camera)
                link = link_message(self._settings.map_frame, root, pose, 0)
                self._static.publish(TFMessage(transforms=[link]))
            self._static = None
