"""Objects as `vision_msgs`. Import this only where that package is installed."""

from collections.abc import Iterable

from geometry_msgs.msg import PoseWithCovariance, Vector3
from std_msgs.msg import Header
from vision_msgs.msg import (
    BoundingBox3D,
    Detection3D,
    Detection3DArray,
    ObjectHypothesis,
    ObjectHypothesisWithPose,
)

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.nodes.conversions import pose_message, xyzw


def detections_message(entries: Iterable[SceneObject], header: Header) -> Detection3DArray:
    solid = (entry for entry in entries if entry.has_geometry)
    return Detection3DArray(header=header, detections=[_detection(e, header) for e in solid])


def _detection(entry: SceneObject, header: Header) -> Detection3D:
    box = entry.oriented_box
    pose = pose_message((*box.center, box.yaw))
    result = ObjectHypothesisWithPose(
        hypothesis=ObjectHypothesis(class_id=entry.label, score=float(entry.score)),
        pose=PoseWithCovariance(pose=pose),
    )
    bbox = BoundingBox3D(center=pose, size=xyzw(Vector3, box.size))
    return Detection3D(header=header, id=str(entry.id), results=[result], bbox=bbox)
