"""Serving slow calls in turn, on a thread of their own, so that a node keeps listening."""

from collections import deque
from collections.abc import Callable
from concurrent import futures
from contextlib import ExitStack
from time import monotonic
from typing import Any, TypeVar

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.nodes.wiring import WiredNode

Result = TypeVar("Result")

MAX_WAITING = 100
PATIENCE_S = 10.0  # a call that has been queued for longer is refused
BUSY_S = 5.0  # how long a refusal is reported as a warning


class Busy(SceneLlmError):
    def __init__(self) -> None:
        super().__init__("Too many calls are waiting. Try again in a moment.")


class CallQueue:
    """Every call gets a reply, even if it only says that the node is busy."""

    def __init__(self, node: WiredNode, undo: ExitStack) -> None:
        self._node, self._undo, self._group = node, undo, ReentrantCallbackGroup()
        self._pool = futures.ThreadPoolExecutor(1, "call_queue")
        self._finished: deque[Future] = deque()
        self._guard = node.create_guard_condition(self._hand_over)
        undo.callback(node.destroy_guard_condition, self._guard)
        undo.callback(self._close)
        self._is_open, self._refused_at = True, -BUSY_S
        self.waiting = self.refused = 0

    def serve(self, kind: Any, name: str, coroutine: Callable[[Any, Any], Any]) -> None:
        self._node.serve(self._undo, kind, name, coroutine, self._group)

    async def do(self, work: Callable[[], Result]) -> Result:
        """Raises what `work` raises, or `Busy`."""
        try:
            if self.waiting >= MAX_WAITING:
                raise Busy
            return await self._in_turn(work)
        except Busy:
            self.refused, self._refused_at = self.refused + 1, monotonic()
            raise

    @property
    def warning(self) -> str:
        recent = monotonic() - self._refused_at < BUSY_S
        return "Calls come faster than they can be served, so some are refused." * recent

    async def _in_turn(self, work: Callable[[], Result]) -> Result:
        asked_at, turn = monotonic(), Future()

        def unless_late() -> Result:
            if monotonic() - asked_at > PATIENCE_S:
                raise Busy
            return work()

        def notify(_: object) -> None:
            if self._is_open:
                self._finished.append(turn)
                self._guard.trigger()

        job = self._pool.submit(unless_late)
        job.add_done_callback(notify)
        self.waiting += 1
        await turn
        self.waiting -= 1
        return job.result()

    def _hand_over(self) -> None:
        while self._finished:
            self._finished.popleft().set_result(None)

    def _close(self) -> None:
        self._is_open = False
        self._pool.shutdown(cancel_futures=True)
