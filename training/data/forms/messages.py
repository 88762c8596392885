"""ROS messages, as `rosbags` holds them, and bags of them."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from scene_llm_ros.api import Camera
from scene_llm_ros.geometry.poses import quaternion_of

QUANTIZATION, MAX_DEPTH_M = 100.0, 10.0  # compressed_depth_image_transport's defaults

Record = tuple[str, int, Any]
"""A topic, the time of recording, and a message."""
Link = tuple[str, str, np.ndarray]


@dataclass
class Messages:
    is_ros1: bool = False

    def __post_init__(self) -> None:
        self.store = get_typestore(Stores.ROS1_NOETIC if self.is_ros1 else Stores.ROS2_JAZZY)
        if self.is_ros1:
            text = "geometry_msgs/TransformStamped[] transforms"
            self.store.register(get_types_from_msg(text, "tf2_msgs/msg/TFMessage"))

    def make(self, name: str, *fields: Any) -> Any:
        return self.store.types[name.replace("/", "/msg/")](*fields)

    def header(self, frame: str, stamp_ns: int) -> Any:
        stamp = self.make("builtin_interfaces/Time", *divmod(stamp_ns, 10**9))
        return self.make("std_msgs/Header", *[0] * self.is_ros1, stamp, frame)

    def image(self, header: Any, pixels: np.ndarray, encoding: str, padding: int = 0) -> Any:
        rows = np.frombuffer(pixels.tobytes(), np.uint8).reshape(len(pixels), -1)
        rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=99)
        fields = *pixels.shape[:2], encoding, 0, rows.shape[1], rows.ravel()
        return self.make("sensor_msgs/Image", header, *fields)

    def compressed(self, header: Any, form: str, data: bytes) -> Any:
        return self.make("sensor_msgs/CompressedImage", header, form, np.frombuffer(data, np.uint8))

    def jpeg(self, header: Any, rgb: np.ndarray) -> Any:
        data = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])[1]
        return self.compressed(header, "rgb8; jpeg compressed bgr8", data.tobytes())

    def compressed_depth(self, header: Any, depth: np.ndarray, codec: str = "png") -> Any:
        """`depth` is uint16 millimetres or float metres."""
        encoding, a, b = "16UC1", 0.0, 0.0
        if depth.dtype.kind == "f":
            encoding, a = "32FC1", QUANTIZATION * (QUANTIZATION + 1)
            b, read = 1 - a / MAX_DEPTH_M, (depth > 0) & (depth < MAX_DEPTH_M)
            depth = np.where(read, a / np.where(read, depth, 1) + b, 0).astype(np.uint16)
        data = cv2.imencode(".png", depth)[1].tobytes() if codec == "png" else _rvl(depth)
        form = f"{encoding}; compressedDepth {codec}"
        return self.compressed(header, form, struct.pack("<iff", 0, a, b) + data)

    def info(self, header: Any, camera: Camera, distortion: Sequence[float] = (0.0,) * 5) -> Any:
        k = np.array(camera.matrix)
        p = np.pad(k.reshape(3, 3), ((0, 0), (0, 1))).ravel()
        lens = "plumb_bob", np.array(distortion, float), k, np.eye(3).ravel(), p
        roi = self.make("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False)
        size = camera.height, camera.width
        return self.make("sensor_msgs/CameraInfo", header, *size, *lens, 0, 0, roi)

    def imu(self, header: Any, force: Sequence[float]) -> Any:
        turn, unknown = self.make("geometry_msgs/Quaternion", 0, 0, 0, 1), np.zeros(9)
        spin, felt = (self.make("geometry_msgs/Vector3", *own) for own in ((0, 0, 0), force))
        return self.make("sensor_msgs/Imu", header, turn, unknown, spin, unknown, felt, unknown)

    def tf(self, stamp_ns: int, *links: Link) -> Any:
        def stamped(parent: str, child: str, pose: np.ndarray) -> Any:
            shift = self.make("geometry_msgs/Vector3", *pose[:3, 3])
            turn = self.make("geometry_msgs/Quaternion", *quaternion_of(pose))
            transform = self.make("geometry_msgs/Transform", shift, turn)
            header = self.header(parent, stamp_ns)
            return self.make("geometry_msgs/TransformStamped", header, child, transform)

        return self.make("tf2_msgs/TFMessage", [stamped(*link) for link in links])

    def write(self, records: Iterable[Record], path: Path, storage: str = "mcap") -> Path:
        """A ROS 1 file, or a folder of `mcap` or `sqlite3`."""
        plugin = rosbag2.StoragePlugin[storage.upper()]
        writer: Any = (
            rosbag1.Writer(path)
            if self.is_ros1
            else rosbag2.Writer(path, version=8, storage_plugin=plugin)
        )
        serialize = self.store.serialize_ros1 if self.is_ros1 else self.store.serialize_cdr
        connections = {}
        with writer:
            for topic, time_ns, message in records:
                kind = message.__msgtype__
                if topic not in connections:
                    connections[topic] = writer.add_connection(topic, kind, typestore=self.store)
                writer.write(connections[topic], time_ns, serialize(message, kind))
        return path


def _rvl(depth: np.ndarray) -> bytes:
    pixels, numbers, last = depth.ravel().astype(int), [], 0
    edges = np.r_[0, np.flatnonzero(np.diff(np.r_[False, pixels > 0])), len(pixels), len(pixels)]
    for start, middle, end in zip(edges[:-2:2], edges[1:-1:2], edges[2::2], strict=False):
        numbers += [middle - start, end - middle]
        for value in pixels[middle:end].tolist():
            numbers.append(2 * (value - last) if value >= last else 2 * (last - value) - 1)
            last = value
    digits = []
    for number in numbers:
        while number > 7:
            digits.append(number & 7 | 8)
            number >>= 3
        digits.append(number)
    nibbles = np.pad(digits, (0, -len(digits) % 8)).reshape(-1, 8)
    words = (nibbles << np.arange(28, -1, -4)).sum(axis=1).astype("<u4")
    return struct.pack("<II", *depth.shape[::-1]) + words.tobytes()
