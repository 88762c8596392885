"""What the reasoner publishes about its last answer."""

from collections.abc import Callable
from contextlib import ExitStack

from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

import scene_llm_ros.msg as msg
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.conversions import cloud_message
from scene_llm_ros.nodes.markers import answer_markers
from scene_llm_ros.nodes.messages import answer_message
from scene_llm_ros.nodes.wiring import WiredNode

REVISE_S = 0.5


class AnswerOutputs:
    """The masks and the markers follow the scene, so nothing stays lit that is no longer there."""

    def __init__(self, node: WiredNode, undo: ExitStack, latest: Callable[[], Snapshot]) -> None:
        self._answers = node.publisher(undo, msg.Answer, names.ANSWER)
        self._masks = node.publisher(undo, PointCloud2, "scene/answer/masks")
        self._markers = node.publisher(undo, MarkerArray, "scene/answer/markers")
        self._answer, self._asked_of = Answer(Status.NOT_READY, ""), latest()
        self._header, self._shown = Header(frame_id=latest().frame_id), list[object]()
        self._show(latest())  # over whatever an earlier reasoner left lit
        node.every(undo, REVISE_S, lambda: self._revise(latest()))

    def publish(self, answer: Answer, snapshot: Snapshot) -> tuple[msg.Answer, PointCloud2]:
        message = answer_message(answer)
        self._answer, self._asked_of, self._header = answer, snapshot, message.header
        self._answers.publish(message)
        return message, self._show(snapshot)

    def _revise(self, snapshot: Snapshot) -> None:
        if self._outline(snapshot) != self._shown:
            self._show(snapshot)

    def _show(self, snapshot: Snapshot) -> PointCloud2:
        entries, self._shown = self._entries(snapshot), self._outline(snapshot)
        first = self._answer.objects[0] if entries else None
        poses = first.approach if first and first.id == entries[0].id else ()
        self._masks.publish(masks := cloud_message(entries, self._header))
        self._markers.publish(answer_markers(entries, poses, self._header))
        return masks

    def _entries(self, snapshot: Snapshot) -> list[SceneObject]:
        if snapshot.scene_id != self._asked_of.scene_id:
            return []
        now = ((own, snapshot.get(own.id)) for own in self._answer.objects)
        return list({e.id: e for own, e in now if e and e.state in (own.state, PRESENT)}.values())

    def _outline(self, snapshot: Snapshot) -> list[object]:
        return [(e.id, e.label, e.name, e.box) for e in self._entries(snapshot)]
