"""Answers and scenes as this package's own messages, and back."""

from typing import Any

from geometry_msgs.msg import Point, PoseStamped, Vector3
from std_msgs.msg import Header

import scene_llm_ros.msg as msg
from scene_llm_ros.geometry.boxes import OrientedBox, Vector
from scene_llm_ros.geometry.poses import heading, pose_of
from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes.conversions import header_message, pose_message, time_message, xyzw
from scene_llm_ros.srv import ForgetObject, NameObject, NameRoom, TeachClass

CORRECTIONS = {
    "name_object": NameObject,
    "name_room": NameRoom,
    "teach": TeachClass,
    "forget": ForgetObject,
}
"""Each is a service in `scene/`, and the method of `Corrections` that takes its fields in order."""
SAME = (
    "id",
    "label",
    "score",
    "color",
    "name",
    "room",
    "storey",
    "state",
    "has_geometry",
    "revision",
)
TIMES = {"last_seen": "last_seen_ns", "missing_since": "missing_since_ns", "moved_at": "moved_ns"}
SAME_IN_ANSWER = ("answer", "short_answer", "explanation", "reasoner", "question", "revision")


def object_message(summary: ObjectSummary, frame_id: str) -> msg.SceneObject:
    plain = summary.to_dict()  # rounded as in JSON, which keeps a printed reply short
    # Unstamped, so that a goal does not expire.
    box, unstamped = plain["oriented_box"], header_message(frame_id, 0)
    return msg.SceneObject(
        **{name: plain[name] for name in SAME},
        **{name: time_message(getattr(summary, own)) for name, own in TIMES.items()},
        center=xyzw(Point, plain["center"]),
        size=xyzw(Vector3, plain["size"]),
        moved_from=[xyzw(Point, plain["moved_from"])] if summary.moved_from else [],
        seen=[msg.TimeSpan(first=time_message(a), last=time_message(b)) for a, b in summary.spans],
        oriented_box=msg.OrientedBox(
            center=xyzw(Point, box["center"]), size=xyzw(Vector3, box["size"]), yaw=box["yaw"]
        ),
        approach=[PoseStamped(header=unstamped, pose=pose_message(p)) for p in plain["approach"]],
    )


def answer_message(answer: Answer) -> msg.Answer:
    return msg.Answer(
        **answer.to_dict()
        | {
            "header": header_message(answer.frame_id, answer.stamp_ns),
            "objects": [object_message(summary, answer.frame_id) for summary in answer.objects],
        }
    )


def answer_of(message: msg.Answer) -> Answer:
    return Answer(
        Status(message.status),
        **{name: getattr(message, name) for name in SAME_IN_ANSWER},
        objects=tuple(map(_summary_of, message.objects)),
        warnings=tuple(message.warnings),
        frame_id=message.header.frame_id,
        stamp_ns=_ns(message.header.stamp),
        elapsed_s=message.elapsed_s,
    )


def _summary_of(message: msg.SceneObject) -> ObjectSummary:
    box, poses = message.oriented_box, (goal.pose for goal in message.approach)
    plain: dict[str, Any] = {name: getattr(message, name) for name in SAME}
    plain.update({own: _ns(getattr(message, name)) for name, own in TIMES.items()})
    return ObjectSummary(
        **plain,
        center=_xyz(message.center),
        size=_xyz(message.size),
        moved_from=next(map(_xyz, message.moved_from), None),
        spans=tuple((_ns(span.first), _ns(span.last)) for span in message.seen),
        oriented_box=OrientedBox(_xyz(box.center), _xyz(box.size), box.yaw),
        approach=tuple(heading(pose_of(pose.position, pose.orientation)) for pose in poses),
    )


def _xyz(point: Any) -> Vector:
    return point.x, point.y, point.z


def _ns(time: Any) -> int:
    return int(time.sec * 10**9 + time.nanosec)


def index_message(snapshot: Snapshot, header: Header, camera_frame: str) -> msg.SceneObjectArray:
    return msg.SceneObjectArray(
        header=header,
        scene_id=snapshot.scene_id,
        revision=snapshot.revision,
        camera_frame=camera_frame,
        objects=[
            object_message(ObjectSummary.of(entry), header.frame_id) for entry in snapshot.objects
        ],
        landmarks=[
            object_message(ObjectSummary.of(entry), header.frame_id)
            for entry in (*snapshot.landmarks, *snapshot.parts)
        ],
    )
