"""Between our types and standard ROS messages."""

import array
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from builtin_interfaces.msg import Time
from geometry_msgs.msg import Quaternion, Transform, Vector3
from sensor_msgs.msg import CameraInfo, Image, PointCloud2, PointField
from std_msgs.msg import Header

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import pose_from, quaternion_of
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.view.shapes import gather_points

# By PCL's convention, which RViz follows, rgb is the bytes B, G, R, 0 declared as a float.
POINT = np.dtype([("x", "<f4"), ("y", "<f4"), ("z", "<f4"), ("rgb", "<u4"), ("object_id", "<u4")])


def byte_field(data: bytes) -> "array.array[int]":
    """rclpy checks any other sequence item by item."""
    return array.array("B", data)


def time_message(stamp_ns: int) -> Time:
    return Time(sec=stamp_ns // 10**9, nanosec=stamp_ns % 10**9)


def header_message(frame_id: str, stamp_ns: int) -> Header:
    return Header(frame_id=frame_id, stamp=time_message(stamp_ns))


def xyzw(kind: Any, values: Sequence[float] | np.ndarray) -> Any:
    """A Point, Vector3 or Quaternion."""
    return kind(**dict(zip("xyzw", map(float, values), strict=False)))


def to_pose(position: Any, rotation: Any) -> np.ndarray:
    return pose_from(
        (position.x, position.y, position.z), (rotation.x, rotation.y, rotation.z, rotation.w)
    )


def transform_message(pose: np.ndarray) -> Transform:
    return Transform(
        translation=xyzw(Vector3, pose[:3, 3]), rotation=xyzw(Quaternion, quaternion_of(pose))
    )


def image_message(pixels: np.ndarray, encoding: str, header: Header) -> Image:
    height, width = pixels.shape[:2]
    data = byte_field(pixels.tobytes())
    return Image(
        header=header,
        height=height,
        width=width,
        encoding=encoding,
        step=len(data) // height,
        data=data,
    )


def camera_info_message(camera: Camera, header: Header) -> CameraInfo:
    return CameraInfo(
        header=header,
        width=camera.width,
        height=camera.height,
        distortion_model="plumb_bob",
        d=[0.0] * 5,
        k=camera.matrix,
        r=np.eye(3).ravel().tolist(),
        p=np.pad(np.reshape(camera.matrix, (3, 3)), ((0, 0), (0, 1))).ravel().tolist(),
    )


def cloud_message(
    entries: Iterable[SceneObject], header: Header, limit: int | None = None
) -> PointCloud2:
    points, colors, ids = gather_points(entries, limit)
    cloud = np.zeros(len(points), POINT)
    cloud["x"], cloud["y"], cloud["z"] = points.T
    cloud["rgb"] = colors.astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)
    cloud["object_id"] = ids
    kinds = dict.fromkeys(("x", "y", "z", "rgb"), PointField.FLOAT32) | {
        "object_id": PointField.UINT32
    }
    return PointCloud2(
        header=header,
        height=1,
        width=len(cloud),
        fields=[
            PointField(name=name, offset=4 * index, datatype=kind, count=1)
            for index, (name, kind) in enumerate(kinds.items())
        ],
        point_step=POINT.itemsize,
        row_step=cloud.nbytes,
        data=byte_field(cloud.tobytes()),
        is_dense=True,
    )
