"""Between our types and standard ROS messages."""

import array
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from builtin_interfaces.msg import Time
from geometry_msgs.msg import Point, Pose, Quaternion, Transform, TransformStamped, Vector3
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, PointCloud2, PointField
from std_msgs.msg import Header

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import quaternion_of, yaw_quaternion
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.view.shapes import coordinate_type, gather_points

FIELD_TYPES = {"<f4": PointField.FLOAT32, "<f8": PointField.FLOAT64, "<u4": PointField.UINT32}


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


def pose_message(pose: Sequence[float]) -> Pose:
    """From x, y, z and yaw."""
    return Pose(
        position=xyzw(Point, pose[:3]), orientation=xyzw(Quaternion, yaw_quaternion(pose[3]))
    )


def link_message(parent: str, child: str, pose: np.ndarray, stamp_ns: int) -> TransformStamped:
    transform = Transform(
        translation=xyzw(Vector3, pose[:3, 3]), rotation=xyzw(Quaternion, quaternion_of(pose))
    )
    return TransformStamped(
        header=header_message(parent, stamp_ns), child_frame_id=child, transform=transform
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


def jpeg_message(jpeg: bytes, stamp_ns: int) -> CompressedImage:
    """It has no frame, since no calibration goes with a crop."""
    return CompressedImage(
        header=header_message("", stamp_ns), format="jpeg", data=byte_field(jpeg)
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
    return points_message(*gather_points(entries, limit), header)


def points_message(
    points: np.ndarray, colors: np.ndarray, ids: np.ndarray, header: Header
) -> PointCloud2:
    # By PCL's convention, which RViz follows, rgb is the bytes B, G, R, 0 declared as a float.
    rgb = (colors.astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)).view("<f4")
    layout = [(axis, coordinate_type(points)) for axis in "xyz"]
    layout += [("rgb", "<f4"), ("object_id", "<u4")]
    cloud = np.rec.fromarrays([*points.T, rgb, ids], dtype=layout)
    places: Any = cloud.dtype.fields or {}
    return PointCloud2(
        header=header,
        height=1,
        width=len(cloud),
        fields=[
            PointField(name=name, offset=places[name][1], datatype=FIELD_TYPES[kind], count=1)
            for name, kind in layout
        ],
        point_step=cloud.itemsize,
        row_step=cloud.nbytes,
        data=byte_field(cloud.tobytes()),
        is_dense=True,
    )
