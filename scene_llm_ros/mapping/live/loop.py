"""The thread that owns a live mapper. Only the newest frame waits, so tracking never lags."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from time import monotonic, sleep
from typing import Any, TypeVar

import numpy as np

from scene_llm_ros.errors import one_line
from scene_llm_ros.mapping.clock import CaptureTimes, SceneClock, steady_s
from scene_llm_ros.mapping.live.scene_choice import SceneChoice
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.sensors.video_frame import AnyFrame

Result = TypeVar("Result")

POLL_S = 0.02
QUIET_S = 2.0  # after this long with no frame and no work, deferred work is done
STOPPED_S = 10.0  # a busy computer can hold frames up for seconds, with the camera still running
FAULT_S = 5.0  # how long a failure to map a frame is reported

log = logging.getLogger(__name__)


class NoFrame(Exception):
    """The camera sent no frame in the time allowed."""


class MappingLoop:
    def __init__(
        self,
        mapper: Mapper,
        on_tracked: Callable[[AnyFrame, dict[int, np.ndarray]], None],
        on_idle: Callable[[int], None],
        choice: SceneChoice | None = None,
    ) -> None:
        """Both callbacks run on the mapping thread. `on_idle` gets the last finished
        frame's stamp."""
        self._mapper, self._on_tracked, self._on_idle = mapper, on_tracked, on_idle
        self.snapshot = mapper.snapshot()
        self.clock, self._clocked_id, self._choice = SceneClock(), "", choice
        self._follow_scene()
        self.frames = self.failures = 0
        self.more_to_come = False
        """True while a recording is played: a gap between frames is then a delay, and not
        the end."""
        self._slot: deque[tuple[AnyFrame, float]] = deque(maxlen=1)
        self._commands: deque[tuple[Callable[[Mapper], Any], Future[Any]]] = deque()
        self._frame_commands: deque[tuple[Callable[..., Any], Future[Any], float]] = deque()
        self._searches: deque[tuple[list[str], Callable[[], None], float]] = deque()
        self._searching: list[tuple[Callable[[], bool], Callable[[], None]]] = []
        self._capture_times, self._captured_at = CaptureTimes(), -QUIET_S
        """`_captured_at` is the capture time of the last frame that a search could use."""
        self._wake = threading.Event()
        self._running = True
        self._stamp_ns: int | None = None
        self._idle_pending = self._was_held = False
        self._busy_at, self._live_frame_at = monotonic(), -STOPPED_S
        self._fault: tuple[str, float] = "", -FAULT_S
        self._thread = threading.Thread(target=self._run, name="mapping", daemon=True)
        self._thread.start()

    @property
    def has_room(self) -> bool:
        return not self._slot

    @property
    def problem(self) -> str:
        return self._mapper.problem or self._fault[0] * (monotonic() - self._fault[1] < FAULT_S)

    def offer(self, frame: AnyFrame) -> None:
        """Replaces any frame that is still waiting."""
        self._slot.append((frame, self._capture_times.of(frame.stamp_ns, monotonic())))
        self._wake.set()

    def call(self, command: Callable[[Mapper], Result]) -> Result:
        """Run a command on the mapping thread, between frames, and wait for it."""
        return self._submit(command).result()

    def change_frame(self, new_from_old: np.ndarray | None) -> None:
        """The frames to come are in another map frame, by this move if it is known."""
        while not self.has_room:  # a frame with an old pose is still waiting
            sleep(POLL_S)
        self.call(lambda mapper: (self._choice or SceneChoice(mapper)).change_frame(new_from_old))

    def look_for(self, nouns: list[str], on_looked: Callable[[], None]) -> None:
        """Search the first frame that is captured from now on. `on_looked` is called once its
        objects are in `snapshot`."""
        self._searches.append((nouns, on_looked, monotonic()))
        self._wake.set()

    def _submit(self, command: Callable[[Mapper], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._commands.append((command, future))
        self._wake.set()
        return future

    def look(self, command: Callable[[AnyFrame, Mapper], Result], patience_s: float) -> Result:
        """Like `call`, with the first frame that is captured from now on. Raises `NoFrame`."""
        future: Future[Result] = Future()
        self._frame_commands.append((command, future, monotonic()))
        if not wait([future], patience_s).done and future.cancel():
            raise NoFrame
        return future.result()

    def stop(self) -> None:
        self._running = False
        self._thread.join()

    def _run(self) -> None:
        while self._running:
            self._wake.wait(POLL_S)
            self._wake.clear()
            while self._commands:
                self._execute(*self._commands.popleft())
            while self._frame_commands and self._frame_commands[0][1].cancelled():
                self._frame_commands.popleft()
            try:
                self._step()
                self._search()
            except Exception as error:  # one bad frame must not end the mapping
                if not self.problem:
                    log.exception("Mapping a frame failed")
                self._fault = f"Mapping a frame failed: {one_line(error)}.", monotonic()
                self.failures += 1

    def _search(self) -> None:
        has_frames = bool(self._slot) or monotonic() - self._live_frame_at < STOPPED_S
        is_live = has_frames and not self.more_to_come
        while self._searches and (not is_live or self._searches[0][2] <= self._captured_at):
            nouns, on_looked, _ = self._searches.popleft()
            self._searching.append((self._mapper.look_for(nouns, is_live), on_looked))
        self.snapshot = self._mapper.snapshot()
        for search in [search for search in self._searching if search[0]()]:
            self._searching.remove(search)
            search[1]()

    def _execute(self, command: Callable[[Mapper], Any], future: Future[Any]) -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            result = command(self._mapper)
            self._follow_scene()
        except Exception as error:  # raised again in the caller
            future.set_exception(error)
        else:
            future.set_result(result)

    def _follow_scene(self) -> None:
        self.snapshot = self._mapper.snapshot()
        if self.snapshot.scene_id != self._clocked_id:
            self._clocked_id = self.snapshot.scene_id
            self.clock.begin_scene(self.snapshot.stamp_ns)

    def _step(self) -> None:
        if self._slot:
            is_played = self.more_to_come  # read first: the player may leave during the frame
            try:
                self._take(*self._slot.pop())
            finally:  # set afterwards, or a slow frame would look like a stopped camera
                # No frame follows a recording's last, so no search may wait for one.
                self._live_frame_at = -STOPPED_S if is_played else monotonic()
        if self._idle_pending and self._stamp_ns is not None:
            self._busy_at = monotonic()
            if self._mapper.poll() and not self._mapper.is_held:
                # A player waits while mapping is paused.
                self._idle_pending = False
                self._on_idle(self._stamp_ns)
        elif not self.more_to_come and monotonic() - self._busy_at > QUIET_S:
            if self._mapper.finish(wait=False) and self._choice:
                self._choice.note_end()
        elif self.snapshot.waiting_views or self._searching:  # a question has queued a keyframe
            self._mapper.poll()

    def _take(self, frame: AnyFrame, captured_at: float) -> None:
        self._idle_pending = True
        while self._frame_commands and (
            self.more_to_come or self._frame_commands[0][2] <= captured_at
        ):
            command, future, _ = self._frame_commands.popleft()
            self._execute(partial(command, frame), future)
        # A player resends a frame that may have been lost.
        is_repeated = frame.stamp_ns == self._stamp_ns
        if not is_repeated or self._was_held != self._mapper.is_held:
            self._stamp_ns, self._was_held = frame.stamp_ns, self._mapper.is_held
            self.frames += not is_repeated
            masks = self._map(frame)
            self._on_tracked(frame, masks)
        if not self._mapper.is_turning:
            self._captured_at = captured_at

    def _map(self, frame: AnyFrame) -> dict[int, np.ndarray]:
        if self._choice:
            self._choice.note_frame(frame)
        self._follow_scene()
        if shift := self.clock.note_frame(frame.stamp_ns, steady_s(), self.more_to_come):
            self._mapper.set_clock(shift)
        return self._mapper.update(replace(frame, stamp_ns=frame.stamp_ns + self.clock.lead_ns))
