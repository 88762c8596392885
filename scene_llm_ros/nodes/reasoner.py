"""The `reasoner` node: it owns the language models and answers from its replica."""

import logging
from collections import deque
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import PointCloud2

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.poses import heading, pose_of
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.context import Context, Turn
from scene_llm_ros.language.dialogue.conversation import take_turn
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.reply.pending import is_denial
from scene_llm_ros.language.request import MAX_QUESTION_CHARACTERS, Request
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.navigation.approach import Pose
from scene_llm_ros.nodes import names, parameters
from scene_llm_ros.nodes.answer_outputs import AnswerOutputs
from scene_llm_ros.nodes.call_queue import Busy, CallQueue
from scene_llm_ros.nodes.conversations import UNKNOWN, Conversations
from scene_llm_ros.nodes.conversions import jpeg_message
from scene_llm_ros.nodes.diagnostics import Diagnostics, Health, Rate, memory_mb
from scene_llm_ros.nodes.looking import LOOKED, STILL_LOOKING, LookClient
from scene_llm_ros.nodes.messages import answer_message
from scene_llm_ros.nodes.occupancy import OccupancyInput
from scene_llm_ros.nodes.parameters import ReasonerNodeSettings
from scene_llm_ros.nodes.replication import Replication
from scene_llm_ros.nodes.running import ManagedNode, run
from scene_llm_ros.nodes.tf import listen_to_tf
from scene_llm_ros.runtime.choice import choose_backend
from scene_llm_ros.runtime.cores import keep_to_cores
from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.sensors.transforms import TransformError
from scene_llm_ros.settings import ApproachSettings, ModelSettings, ReasonerSettings
from scene_llm_ros.srv import Ask, Converse

SOUGHT = "The camera has yet to find this saved scene, so its positions may be in another frame."
NO_MAPPER = "The mapper is not running, so this may be out of date."
FAULT_S = 5.0  # for which an answer that failed is reported
TIMED = 20  # of the latest answers

log = logging.getLogger("scene_llm_ros.nodes.reasoner")


class ReasonerNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__(
            "reasoner", ReasonerNodeSettings, ReasonerSettings, ApproachSettings, ModelSettings
        )

    def load(self, undo: ExitStack) -> None:
        self._settings = parameters.read(self, ReasonerNodeSettings)
        models, robot = (
            parameters.read(self, ModelSettings),
            parameters.read(self, ApproachSettings),
        )
        keep_to_cores(models.threads)
        self._reasoner = Reasoner(parameters.read(self, ReasonerSettings), models, robot)
        undo.callback(delattr, self, "_reasoner")
        self._reasoner.warm_up()
        self._backend = choose_backend(models.backend).backend

    def connect(self, undo: ExitStack) -> None:
        self._replication = Replication(self, undo)
        self._looking = LookClient(self, undo, lambda: self._replication.snapshot)
        self._transforms = listen_to_tf(self, undo)
        topic = self._settings.occupancy_topic
        self._occupancy = OccupancyInput(self, undo, topic, self._transforms)
        self._outputs = AnswerOutputs(self, undo, lambda: self._replication.snapshot)
        self._questions = self._failures = 0
        self._rate, self._times_s = Rate(), deque[float](maxlen=TIMED)
        self._fault: tuple[str, float] = "", -FAULT_S
        self._queue = CallQueue(self, undo)
        self._conversations = Conversations()
        self._queue.serve(Converse, names.CONVERSE, self._converse)
        self._queue.serve(Ask, names.ASK, self._ask)
        Diagnostics(self, undo, "answering", self._health)
        log.info("Ready for questions on %s", self.resolve_service_name(names.ASK))

    async def _ask(self, request: Ask.Request, response: Ask.Response) -> Ask.Response:
        await self._serve(request, response, None)
        return response

    async def _converse(
        self, request: Converse.Request, response: Converse.Response
    ) -> Converse.Response:
        key, context = request.conversation, None if request.once else Context()
        if key and (request.once or (context := self._conversations.get(key)) is None):
            text = "Give either once or conversation." if request.once else UNKNOWN
            response.answer = answer_message(self._signed(Status.BAD_REQUEST, text, request))
            return response
        turn = await self._serve(request, response, context)
        if context is not None and (turn or key):  # a refused call pushes no conversation out
            response.conversation = self._conversations.keep(key, turn.context if turn else context)
        if turn and request.with_views:
            response.views = [jpeg_message(own.jpeg, own.stamp_ns) for own in turn.answer.views]
            response.view_ids = [own.id for own in turn.answer.views]
        return response

    async def _serve(self, request: Any, response: Any, context: Context | None) -> Turn | None:
        """Fills in what both services' replies have. None if the question was not answered."""
        self._questions += 1
        snapshot, turn = self._replication.snapshot, None
        try:
            asked, warnings = self._request(request, snapshot)
            snapshot, turn = await self._answer_after_looking(asked, context)
            answer = replace(turn.answer, warnings=(*turn.answer.warnings, *warnings))
        except Busy as error:  # the last real answer stays on the topics
            response.answer = answer_message(self._signed(Status.NOT_READY, str(error), request))
            return None
        except InputError as error:
            text = f"The viewpoint cannot be used: {error}"
            answer = self._signed(Status.BAD_REQUEST, text, request)
        except Exception as error:  # a fault of ours must not end the node
            log.exception("Answering failed")
            self._failures += 1
            self._fault = f"Answering failed: {one_line(error)}.", monotonic()
            answer = self._signed(Status.FAILED, self._fault[0], request)
        # Stamped now, and not with the last frame, so that a stamp ties masks to one answer.
        answer = replace(answer, stamp_ns=self.get_clock().now().nanoseconds)
        response.answer, masks = self._outputs.publish(answer, snapshot)
        response.masks = masks if request.with_masks else PointCloud2()
        return turn

    async def _answer_after_looking(
        self, request: Request, context: Context | None
    ) -> tuple[Snapshot, Turn]:
        """A denial waits for the mapper, and leaves the queue free meanwhile."""
        started, patience_s, looking = monotonic(), self._settings.look_s, self._looking
        snapshot, turn = await self._queue.do(partial(self._answer, request, context))
        if not (is_denial(turn.answer) and patience_s and looking.has_mapper):
            return snapshot, turn
        nouns = await self._queue.do(partial(self._reasoner.nouns_in, snapshot, turn.standalone))
        ticket = looking.request(nouns, patience_s)
        deadline = started + patience_s - turn.answer.elapsed_s  # the last answer takes that again
        # The grammar alone watches for it, since the token model would take the mapper's cores.
        probe, seen, latest = replace(request, reasoner="geometric"), snapshot, turn
        while (
            is_denial(latest.answer)
            and monotonic() < deadline
            and not looking.is_over(ticket, seen)
        ):
            await looking.news(ticket, seen, deadline)
            if self._replication.snapshot.revision != seen.revision:
                seen, latest = await self._queue.do(partial(self._answer, probe, context))
        if seen is not snapshot or looking.waiting_views(seen) != snapshot.waiting_views:
            snapshot, turn = await self._queue.do(partial(self._answer, request, context))
        answer = turn.answer
        if is_denial(answer) and looking.has_mapper and not looking.has_looked(ticket, snapshot):
            answer = replace(answer, status=Status.NOT_READY, answer=STILL_LOOKING)
            answer = replace(answer, short_answer="", objects=(), views=())
            turn = replace(turn, context=context or turn.context)  # so it can be said again
        explanation = f"{answer.explanation} {LOOKED}".strip()
        answer = replace(answer, explanation=explanation, elapsed_s=monotonic() - started)
        return snapshot, replace(turn, answer=answer)

    def _answer(self, request: Request, context: Context | None) -> tuple[Snapshot, Turn]:
        """On the worker thread, and of the scene as it is by then. `ask` has no context."""
        snapshot = self._replication.caught_up()
        snapshot = replace(
            snapshot,
            viewpoint=request.robot or snapshot.viewpoint,
            stamp_ns=self._looking.now_ns(snapshot),
            waiting_views=self._looking.waiting_views(snapshot),
        )
        if context is None:
            turn = Turn(self._reasoner.answer(snapshot, request), Context(), request.question)
        else:
            turn = take_turn(self._reasoner, snapshot, request, context)
        self._times_s.append(turn.answer.elapsed_s)
        return snapshot, turn

    def _signed(self, status: Status, text: str, request: Any) -> Answer:
        return Answer(
            status,
            text,
            question=request.question[:MAX_QUESTION_CHARACTERS],
            frame_id=self._replication.snapshot.frame_id,
            stamp_ns=self.get_clock().now().nanoseconds,
        )

    def _request(self, given: Any, snapshot: Snapshot) -> tuple[Request, list[str]]:
        frame_id, grid = snapshot.frame_id, None
        warnings = [NO_MAPPER] * (snapshot.started and not self._replication.has_mapper)
        warnings += [SOUGHT] * self._looking.is_sought(snapshot)
        try:
            grid = self._occupancy.grid(frame_id)
        except InputError as error:
            warnings.append(f"The occupancy grid is left out: {error}")
        viewpoint, robot = self._viewpoint(given.viewpoint, frame_id), self._robot(frame_id)
        asked = Request(given.question, given.situation, viewpoint, given.reasoner, robot, grid)
        return asked, warnings

    def _viewpoint(self, given: PoseStamped, map_frame: str) -> Pose | None:
        if not given.header.frame_id:
            return None
        map_from_frame = self._transforms.lookup(
            map_frame, given.header.frame_id, stamp_ns(given) or None
        )
        try:
            return heading(map_from_frame @ pose_of(given.pose.position, given.pose.orientation))
        except ValueError as error:
            raise InputError(f"{one_line(error)}.") from error

    def _robot(self, map_frame: str) -> Pose | None:
        for frame, forward_axis in (
            (self._settings.base_frame, 0),
            (self._replication.camera_frame, 2),
        ):
            with suppress(TransformError):
                return heading(self._transforms.lookup(map_frame, frame), forward_axis)
        return None

    def _health(self) -> Health:
        snapshot = self._replication.snapshot
        return Health(
            self._fault[0] * (monotonic() - self._fault[1] < FAULT_S),
            self._queue.warning
            or "The mapper is not running." * (not self._replication.has_mapper),
            {
                "backend": self._backend,
                "questions": self._questions,
                "questions_per_s": self._rate.of(self._questions),
                "slowest_recent_s": round(max(self._times_s.copy(), default=0.0), 3),
                "conversations": len(self._conversations),
                "waiting": self._queue.waiting,
                "refused": self._queue.refused,
                "failures": self._failures,
                "objects": len(snapshot.objects),
                "memory_mb": memory_mb(),
            },
        )


if __name__ == "__main__":
    run(ReasonerNode)
