"""Answers and scenes as this package's own messages."""

from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from std_msgs.msg import Header

import scene_llm_ros.msg as msg
from scene_llm_ros.geometry.poses import yaw_quaternion
from scene_llm_ros.language.answer import Answer, ObjectSummary
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes.conversions import header_message, time_message, xyzw


def object_message(summary: ObjectSummary) -> msg.SceneObject:
    plain = summary.to_dict()  # rounded as in JSON, which keeps a printed reply short
    box = plain["oriented_box"]
    return msg.SceneObject(
        **{name: plain[name] for name in msg.SceneObject.get_fields_and_field_types()}
        | {
            "center": xyzw(Point, plain["center"]),
            "size": xyzw(Vector3, plain["size"]),
            "last_seen": time_message(summary.last_seen_ns),
            "oriented_box": msg.OrientedBox(
                center=xyzw(Point, box["center"]), size=xyzw(Vector3, box["size"]), yaw=box["yaw"]
            ),
            "approach": [
                Pose(
                    position=xyzw(Point, position),
                    orientation=xyzw(Quaternion, yaw_quaternion(yaw)),
                )
                for *position, yaw in summary.approach
            ],
        }
    )


def answer_message(answer: Answer) -> msg.Answer:
    return msg.Answer(
        **answer.to_dict()
        | {
            "header": header_message(answer.frame_id, answer.stamp_ns),
            "objects": [object_message(summary) for summary in answer.objects],
        }
    )


def index_message(snapshot: Snapshot, header: Header, camera_frame: str) -> msg.SceneObjectArray:
    return msg.SceneObjectArray(
        header=header,
        scene_id=snapshot.scene_id,
        revision=snapshot.revision,
        camera_frame=camera_frame,
        objects=[object_message(ObjectSummary.of(entry)) for entry in snapshot.objects],
        landmarks=[object_message(ObjectSummary.of(entry)) for entry in snapshot.landmarks],
    )
