"""A running robot's scene, as the command line talks to it."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from typing import Any

import rclpy
from geometry_msgs.msg import PoseStamped
from rclpy.exceptions import InvalidNamespaceException
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from rclpy.validate_namespace import validate_namespace
from std_srvs.srv import Trigger

from scene_llm_ros.errors import InputError
from scene_llm_ros.language.answer import Answer, ObjectView
from scene_llm_ros.language.request import Request
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.conversions import header_message, pose_message
from scene_llm_ros.nodes.messages import CORRECTIONS, answer_of
from scene_llm_ros.nodes.replication import Replication
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.srv import Ask, Converse

FINDING_S, REPLY_S = 10.0, 120.0
POLL_S = 0.02
BEGUN_AGAIN = "The robot no longer has what was said before, so this begins a new conversation."


class RobotClient:
    """It listens on a thread of its own, so its methods can be called from any other."""

    def __init__(self, undo: ExitStack, namespace: str) -> None:
        try:
            validate_namespace(namespace)
        except InvalidNamespaceException as error:
            raise InputError(f"{namespace!r} is not a ROS namespace.") from error
        rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
        undo.callback(rclpy.try_shutdown)
        self._node = WiredNode(f"scene_llm_{os.getpid()}", namespace=namespace)
        undo.callback(self._node.destroy_node)
        self._wiring, self._clients = undo.enter_context(ExitStack()), dict[str, Any]()
        executor, stopping = SingleThreadedExecutor(), threading.Event()
        executor.add_node(self._node)

        def spin() -> None:
            while not stopping.is_set():
                executor.spin_once(timeout_sec=0.1)

        (thread := threading.Thread(target=spin, daemon=True)).start()
        undo.callback(thread.join)
        undo.callback(stopping.set)

    def snapshot(self) -> Snapshot:
        """The first call waits for the whole scene. After it, the copy keeps itself up to date."""
        return self._replication.snapshot

    def warm_up(self) -> None:
        self._client(Ask, names.ASK)

    def ask(self, request: Request) -> Answer:
        return answer_of(self._call(Ask, names.ASK, *self._fields(request)).answer)

    def ask_with_views(self, request: Request) -> Answer:
        return self._converse("", request, once=True)[1]

    def conversation(self) -> Callable[[Request], Answer]:
        """A new one. If the robot lets it go, as after a long pause, another is begun."""
        key = ""

        def answer(request: Request) -> Answer:
            nonlocal key
            had = key
            key, reply = self._converse(had, request)
            if had and not key:
                key, reply = self._converse("", request)
                reply = replace(reply, warnings=(BEGUN_AGAIN, *reply.warnings))
            return reply

        return answer

    def correct(self, method: str, *values: object) -> str:
        """One of `Corrections`, or pause, or resume."""
        reply = self._call(CORRECTIONS.get(method, Trigger), f"scene/{method}", *values)
        if not reply.success:
            raise InputError(reply.message)
        return str(reply.message)

    def _converse(self, key: str, request: Request, once: bool = False) -> tuple[str, Answer]:
        reply = self._call(Converse, names.CONVERSE, key, *self._fields(request), True, once)
        views = tuple(
            ObjectView(int(shown), stamp_ns(view), bytes(view.data))
            for shown, view in zip(reply.view_ids, reply.views, strict=True)
        )
        return reply.conversation, replace(answer_of(reply.answer), views=views)

    def _fields(self, request: Request) -> tuple[object, ...]:
        """Those that both services have, in order."""
        viewpoint = PoseStamped()
        if request.viewpoint is not None:
            viewpoint.header = header_message(self.snapshot().frame_id, 0)
            viewpoint.pose = pose_message(request.viewpoint)
        return request.question, request.situation, request.reasoner, False, viewpoint

    @cached_property
    def _replication(self) -> Replication:
        own = Replication(self._node, self._wiring)
        _wait(lambda: own.has_mapper, FINDING_S, self._lacking(names.OBJECTS))
        _wait(lambda: own.snapshot.scene_id, REPLY_S, "The mapper does not send its scene.")
        return own

    def _client(self, kind: Any, name: str) -> Any:
        if name not in self._clients:
            self._clients[name] = self._node.create_client(kind, name)
        _wait(self._clients[name].service_is_ready, FINDING_S, self._lacking(name))
        return self._clients[name]

    def _call(self, kind: Any, name: str, *values: object) -> Any:
        # A terminal in another encoding gives text that no ROS string can hold.
        plain = (v.encode(errors="replace").decode() if isinstance(v, str) else v for v in values)
        fields = dict(zip(kind.Request.get_fields_and_field_types(), plain, strict=True))
        client = self._client(kind, name)
        future = client.call_async(kind.Request(**fields))
        lost = f"{self._node.resolve_service_name(name)} did not reply. Its node may have stopped."
        _wait(lambda: future.done() or not client.service_is_ready(), REPLY_S, lost)
        if not future.done():
            raise InputError(lost)
        return future.result()

    def _lacking(self, name: str) -> str:
        return (
            f"No node offers {self._node.resolve_service_name(name)}. Launch scene_llm_ros, and "
            "check ROS_DOMAIN_ID and the namespace, as in ros:/robot1."
        )


def _wait(condition: Callable[[], object], patience_s: float, otherwise: str) -> None:
    deadline = time.monotonic() + patience_s
    while not condition():
        if time.monotonic() > deadline:
            raise InputError(otherwise)
        time.sleep(POLL_S)
