"""Asking the mapper to search for what a question names, and following its progress."""

import json
import math
import uuid
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from time import monotonic
from typing import NamedTuple

from rclpy.task import Future
from std_msgs.msg import String

from scene_llm_ros.mapping.live.loop import MappingLoop
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.wiring import LATCHED, WiredNode

LOOKED = "The mapper was asked to look."
STILL_LOOKING = "I am still looking at what is in front of me. Ask again in a moment."
PERIOD_S = 0.05
TICKETS = 128  # more than there can be questions waiting


class Progress(NamedTuple):
    scene_id: str = ""
    revision: int = 0
    waiting_views: int = 0
    tickets: tuple[str, ...] = ()
    """The IDs of the latest requests for which the current view has been searched."""
    now_s: int = 0
    """The current time on the scene's clock."""
    is_sought: bool = False


class LookServer:
    """The mapper's end. While a question waits, each change of the scene is announced at once."""

    def __init__(
        self, node: WiredNode, undo: ExitStack, loop: MappingLoop, announce: Callable[[], None]
    ) -> None:
        self._loop, self._announce = loop, announce
        self._tickets: deque[str] = deque(maxlen=TICKETS)
        self._published, self._waits_until = Progress(), 0.0
        self._publisher = node.publisher(undo, String, names.PROGRESS)
        node.subscribe(undo, String, names.LOOK, self._on_request, TICKETS)
        node.every(undo, PERIOD_S, self._report)

    def _on_request(self, message: String) -> None:
        ticket, nouns, patience_s = json.loads(message.data)
        self._waits_until = max(self._waits_until, monotonic() + patience_s)
        self._loop.look_for(nouns, lambda: self._tickets.append(ticket))

    def _report(self) -> None:
        tickets, snapshot = tuple(self._tickets.copy()), self._loop.snapshot
        now_s = self._loop.clock.now_ns() // 10**9
        progress = Progress(
            snapshot.scene_id,
            snapshot.revision,
            snapshot.waiting_views,
            tickets,
            now_s,
            snapshot.is_sought,
        )
        if progress != self._published:
            if monotonic() < self._waits_until or not snapshot.waiting_views:
                self._announce()
            self._published = progress
            self._publisher.publish(String(data=json.dumps(progress)))


class LookClient:
    """The reasoner's end."""

    def __init__(self, node: WiredNode, undo: ExitStack, latest: Callable[[], Snapshot]) -> None:
        self._latest, self._progress = latest, Progress()
        self._revisions: dict[str, int] = {}
        self._waiting: dict[Future, Callable[[], bool]] = {}
        self._publisher = node.publisher(undo, String, names.LOOK, TICKETS)
        node.subscribe(undo, String, names.PROGRESS, self._on_progress, LATCHED)
        node.every(undo, PERIOD_S / 2, self._wake)

    @property
    def has_mapper(self) -> bool:
        return bool(self._publisher.get_subscription_count())

    def waiting_views(self, snapshot: Snapshot) -> int:
        return self._progress.waiting_views * (self._progress.scene_id == snapshot.scene_id)

    def is_sought(self, snapshot: Snapshot) -> bool:
        return self._progress.is_sought and self._progress.scene_id == snapshot.scene_id

    def now_ns(self, snapshot: Snapshot) -> int:
        """The scene's current time. A snapshot's own stamp is only that of its last change."""
        is_of_it = self._progress.scene_id == snapshot.scene_id and not snapshot.is_video
        return max(snapshot.stamp_ns, 10**9 * self._progress.now_s * is_of_it)

    def request(self, nouns: list[str], patience_s: float) -> str:
        ticket = uuid.uuid4().hex[:8]
        self._publisher.publish(String(data=json.dumps([ticket, nouns, patience_s])))
        return ticket

    def has_looked(self, ticket: str, answered: Snapshot) -> bool:
        """That snapshot has all that the mapper found in the present view."""
        return answered.revision >= self._revisions.get(ticket, math.inf)

    def is_over(self, ticket: str, answered: Snapshot) -> bool:
        """The mapper has looked at everything, and that snapshot has all that it found."""
        progress = self._progress
        is_whole = not progress.waiting_views and answered.revision >= progress.revision
        return ticket in progress.tickets and is_whole

    async def news(self, ticket: str, answered: Snapshot, deadline: float) -> None:
        """Waits until the scene changes, the search ends or the monotonic `deadline` passes."""

        def has_come() -> bool:
            changed = self._latest().revision != answered.revision
            return changed or self.is_over(ticket, answered) or monotonic() >= deadline

        self._waiting[turn := Future()] = has_come
        await turn

    def _on_progress(self, message: String) -> None:
        self._progress = told = Progress(*json.loads(message.data))
        self._revisions = {key: self._revisions.get(key, told.revision) for key in told.tickets}
        self._wake()

    def _wake(self) -> None:
        for turn in [turn for turn, has_come in self._waiting.items() if has_come()]:
            del self._waiting[turn]
            turn.set_result(None)
