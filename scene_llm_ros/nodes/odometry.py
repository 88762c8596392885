"""Live poses of our own, for as long as TF gives none."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from time import monotonic

import numpy as np

from scene_llm_ros.errors import one_line
from scene_llm_ros.mapping.live.loop import MappingLoop
from scene_llm_ros.odometry.odometry import LOST, Odometry
from scene_llm_ros.sensors.frame import Frame

GLITCH_S = 1.0  # a shorter loss is not worth a report
AFRESH = "To start afresh from here, call scene/reset."

log = logging.getLogger(__name__)


class LiveOdometry:
    """It tracks on a thread of its own, so it sees the frames that the mapper has no time for."""

    def __init__(self, undo: ExitStack, loop: MappingLoop) -> None:
        self._loop, self._odometry = loop, Odometry()
        self._pool = undo.enter_context(ThreadPoolExecutor(1, "odometry"))
        self._job: Future[None] | None = None
        self._scene_id, self._fault, self._placed_at = "", "", monotonic()
        self.has_mapped = False
        """The scene is in our own frame."""

    @property
    def has_room(self) -> bool:
        return self._job is None or self._job.done()

    @property
    def problem(self) -> str:
        problem = self._fault or self._odometry.problem
        if monotonic() - self._placed_at < GLITCH_S:
            return ""
        return f"{LOST} {AFRESH}" if problem == LOST else problem

    def track(
        self, frame: Frame, up: np.ndarray | None, on_placed: Callable[[Frame], None]
    ) -> None:
        self._start(partial(self._track, frame, up, on_placed))

    def hand_over(self, frame: Frame) -> None:
        """Moves the scene into the map of TF, which has posed this frame."""
        self._start(partial(self._hand_over, frame))

    def _start(self, work: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                work()
            except Exception as error:  # one bad frame must not end the tracking
                if not self._fault:
                    log.exception("Tracking a frame failed")
                self._fault = f"Tracking a frame failed: {one_line(error)}."
            else:
                self._fault = ""

        self._job = self._pool.submit(guarded)

    def _track(
        self, frame: Frame, up: np.ndarray | None, on_placed: Callable[[Frame], None]
    ) -> None:
        scene = self._loop.snapshot
        is_reset = scene.scene_id != self._scene_id and not (scene.entries or scene.waiting_views)
        if is_reset and self._odometry.problem:
            self._odometry = Odometry()  # after a reset there is no map to find the way back to
        self._scene_id = scene.scene_id
        if placed := self._odometry.place(frame, up):
            self.has_mapped, self._placed_at = True, monotonic()
            self._loop.offer(placed)
            on_placed(placed)

    def _hand_over(self, frame: Frame) -> None:
        self.has_mapped, odometry, self._odometry = False, self._odometry, Odometry()
        own = odometry.place(frame)
        self._loop.change_frame(frame.map_from_camera @ own.camera_from_map if own else None)
        log.info("TF now gives the camera's pose, so the scene carries on in its map")
        self._loop.offer(frame)
