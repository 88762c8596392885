"""The thread that owns a live mapper. It has one slot for a frame, so no queue can build."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic
from typing import Any, TypeVar

import numpy as np

from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.sensors.video_frame import AnyFrame

Result = TypeVar("Result")

POLL_S = 0.02
QUIET_S = 2.0  # with no frame and no work for this long, the work that was put off is done

log = logging.getLogger(__name__)


class MappingLoop:
    def __init__(
        self,
        mapper: Mapper,
        on_tracked: Callable[[AnyFrame, dict[int, np.ndarray]], None],
        on_idle: Callable[[int], None],
    ) -> None:
        """Both callbacks run on the mapping thread. `on_idle` gets the stamp that is dealt with."""
        self._mapper, self._on_tracked, self._on_idle = mapper, on_tracked, on_idle
        self.snapshot = mapper.snapshot()
        self.caution = ""
        self.more_to_come = False
        """While true, a gap between frames is a delay in their delivery, and not a visit's end."""
        self._slot: deque[AnyFrame] = deque(maxlen=1)
        self._commands: deque[tuple[Callable[[Mapper], Any], Future[Any]]] = deque()
        self._wake = threading.Event()
        self._running = True
        self._stamp_ns: int | None = None
        self._owes_idle = False
        self._busy_at = monotonic()
        self._thread = threading.Thread(target=self._run, name="mapping", daemon=True)
        self._thread.start()

    @property
    def has_room(self) -> bool:
        return not self._slot

    def offer(self, frame: AnyFrame) -> None:
        """Replaces any frame that is still waiting."""
        self._slot.append(frame)
        self._wake.set()

    def call(self, command: Callable[[Mapper], Result]) -> Result:
        """Run a command on the mapping thread, between frames, and wait for it."""
        future: Future[Result] = Future()
        self._commands.append((command, future))
        self._wake.set()
        return future.result()

    def stop(self) -> None:
        self._running = False
        self._thread.join()

    def _run(self) -> None:
        while self._running:
            self._wake.wait(POLL_S)
            self._wake.clear()
            while self._commands:
                self._obey(*self._commands.popleft())
            try:
                self._step()
            except Exception:  # one bad frame must not end the mapping
                log.exception("Mapping a frame failed")
            self.snapshot, self.caution = self._mapper.snapshot(), self._mapper.caution

    def _obey(self, command: Callable[[Mapper], Any], future: Future[Any]) -> None:
        try:
            result = command(self._mapper)
        except Exception as error:  # raised again in the caller
            future.set_exception(error)
        else:
            self.snapshot = self._mapper.snapshot()
            future.set_result(result)

    def _step(self) -> None:
        if self._slot:
            frame, self._owes_idle = self._slot.pop(), True
            if frame.stamp_ns != self._stamp_ns:  # the player repeats a frame that may be lost
                self._stamp_ns = frame.stamp_ns
                self._on_tracked(frame, self._mapper.update(frame))
        if self._owes_idle and self._stamp_ns is not None:
            self._busy_at = monotonic()
            if self._mapper.poll():
                self._owes_idle = False
                self._on_idle(self._stamp_ns)
        elif not self.more_to_come and monotonic() - self._busy_at > QUIET_S:
            self._mapper.finish(wait=False)
