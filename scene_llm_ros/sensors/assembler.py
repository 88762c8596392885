"""From a camera's separate messages to frames. It never waits, and its backlog is bounded."""

from collections import deque
from contextlib import suppress
from typing import Any

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.images import decode_color, decode_depth
from scene_llm_ros.sensors.pairing import MAX_OFFSET_NS, Pairer
from scene_llm_ros.sensors.transforms import TransformBuffer, TransformError
from scene_llm_ros.sensors.video_frame import AnyFrame, VideoFrame

AWAITING_POSE = 30  # pairs kept for TF that trails the images: a second's worth at 30 Hz


def stamp_ns(message: Any) -> int:
    return int(message.header.stamp.sec * 10**9 + message.header.stamp.nanosec)


class FrameAssembler:
    """Takes `sensor_msgs` messages, or anything with their fields."""

    def __init__(self, transforms: TransformBuffer, map_frame: str, odom_frame: str) -> None:
        self._transforms, self._map_frame, self._odom_frame = transforms, map_frame, odom_frame
        self._pairer = Pairer[Any]()
        self._pairs: deque[tuple[Any, Any]] = deque(maxlen=AWAITING_POSE)
        self._info: Any = None
        self._video: VideoFrame | None = None
        self.camera_frame = ""
        self.problem = f"Colour and depth stamps are never within {MAX_OFFSET_NS / 1e9} s."
        """Why no frame has come of the images so far."""

    def add_info(self, info: Any) -> None:
        self._info = info

    def add_color(self, image: Any) -> None:
        self._pairs.extend(filter(None, [self._pairer.add_color(stamp_ns(image), image)]))

    def add_depth(self, image: Any) -> None:
        self._pairs.extend(filter(None, [self._pairer.add_depth(stamp_ns(image), image)]))

    def add_video(self, image: Any) -> None:
        """A colour image that is a frame by itself."""
        try:
            self._video = VideoFrame(stamp_ns(image), decode_color(image))
            self.camera_frame = image.header.frame_id
        except InputError as error:
            self.problem = str(error)

    def take(self) -> AnyFrame | None:
        """The newest frame that is complete. Older ones are dropped."""
        video, self._video = self._video, None
        return video or self._take_posed()

    def _take_posed(self) -> Frame | None:
        for index in reversed(range(len(self._pairs) if self._info else 0)):
            try:
                frame = self._frame(*self._pairs[index])
            except TransformError as error:
                self.problem = str(error)
                continue
            except InputError as error:
                self.problem, frame = str(error), None
            for _ in range(index + 1):
                self._pairs.popleft()
            return frame
        return None

    def _frame(self, color: Any, depth: Any) -> Frame:
        stamp, info = stamp_ns(color), self._info
        map_from_camera = self._transforms.lookup(self._map_frame, color.header.frame_id, stamp)
        map_from_odom = None
        with suppress(TransformError):  # not every robot has an odom frame
            map_from_odom = self._transforms.lookup(self._map_frame, self._odom_frame, stamp)
        self.camera_frame = color.header.frame_id
        camera = Camera.from_matrix(info.width, info.height, info.k)
        return Frame(
            stamp, decode_color(color), decode_depth(depth), camera, map_from_camera, map_from_odom
        )
