"""The `reasoner` node: it owns the language models and answers `ask` from its replica."""

import logging
from contextlib import ExitStack, suppress
from dataclasses import replace

from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import PointCloud2
from visualization_msgs.msg import MarkerArray

import scene_llm_ros.msg as msg
from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.poses import heading, pose_of
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.request import Request
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names, parameters
from scene_llm_ros.nodes.conversions import cloud_message
from scene_llm_ros.nodes.markers import markers_message
from scene_llm_ros.nodes.messages import answer_message
from scene_llm_ros.nodes.parameters import ReasonerNodeSettings
from scene_llm_ros.nodes.replication import Replication
from scene_llm_ros.nodes.running import ManagedNode, run
from scene_llm_ros.nodes.tf import listen_to_tf
from scene_llm_ros.runtime.cores import keep_to_cores
from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.sensors.transforms import TransformError
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.srv import Ask

log = logging.getLogger("scene_llm_ros.nodes.reasoner")


class ReasonerNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("reasoner", ReasonerNodeSettings, ReasonerSettings, ModelSettings)

    def load(self, undo: ExitStack) -> None:
        self._settings = parameters.read(self, ReasonerNodeSettings)
        models = parameters.read(self, ModelSettings)
        keep_to_cores(models.threads)
        self._reasoner = Reasoner(parameters.read(self, ReasonerSettings), models)
        undo.callback(delattr, self, "_reasoner")
        self._reasoner.warm_up()

    def connect(self, undo: ExitStack) -> None:
        self._replication = Replication(self, undo)
        self._transforms = listen_to_tf(self, undo)
        self._answers = self.publisher(undo, msg.Answer, names.ANSWER)
        self._masks = self.publisher(undo, PointCloud2, "scene/answer/masks")
        self._markers = self.publisher(undo, MarkerArray, "scene/answer/markers")
        self.serve(undo, Ask, "ask", self._ask)
        log.info("Ready for questions on %s", self.resolve_service_name("ask"))

    def _ask(self, request: Ask.Request, response: Ask.Response) -> Ask.Response:
        snapshot = self._replication.replica.snapshot
        # Stamped now, and not with the last frame, so that a stamp ties masks to one answer.
        answer = replace(
            self._answer(request, snapshot), stamp_ns=self.get_clock().now().nanoseconds
        )
        response.answer = answer_message(answer)
        entries = [snapshot.entries[summary.id] for summary in answer.objects]
        masks = cloud_message(entries, response.answer.header)
        if request.with_masks:
            response.masks = masks
        self._answers.publish(response.answer)
        self._masks.publish(masks)
        self._markers.publish(markers_message(entries, response.answer.header, highlighted=True))
        return response

    def _answer(self, request: Ask.Request, snapshot: Snapshot) -> Answer:
        try:
            viewpoint = self._viewpoint(request.viewpoint, snapshot.frame_id)
            return self._reasoner.answer(
                replace(snapshot, viewpoint=self._robot(snapshot.frame_id) or snapshot.viewpoint),
                Request(request.question, request.situation, viewpoint, request.reasoner),
            )
        except InputError as error:
            answer = Answer(Status.BAD_REQUEST, f"The viewpoint cannot be used: {error}")
        except Exception as error:  # a fault of ours must not end the node
            log.exception("Answering failed")
            answer = Answer(Status.FAILED, f"Answering failed: {one_line(error)}.")
        return replace(answer, question=request.question, frame_id=snapshot.frame_id)

    def _viewpoint(
        self, given: PoseStamped, map_frame: str
    ) -> tuple[float, float, float, float] | None:
        if not given.header.frame_id:
            return None
        map_from_frame = self._transforms.lookup(
            map_frame, given.header.frame_id, stamp_ns(given) or None
        )
        try:
            return heading(map_from_frame @ pose_of(given.pose.position, given.pose.orientation))
        except ValueError as error:
            raise InputError(f"{one_line(error)}.") from error

    def _robot(self, map_frame: str) -> tuple[float, float, float, float] | None:
        for frame, forward_axis in (
            (self._settings.base_frame, 0),
            (self._replication.camera_frame, 2),
        ):
            with suppress(TransformError):
                return heading(self._transforms.lookup(map_frame, frame), forward_axis)
        return None


if __name__ == "__main__":
    run(ReasonerNode)
