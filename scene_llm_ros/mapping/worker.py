"""Where the networks run: at once for a recording, and beside the mapper for a live camera."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic, sleep
from typing import Any, NamedTuple, TypeVar

from scene_llm_ros.errors import one_line

Result = TypeVar("Result")

# The back-off after one failure, and after several in a row.
FIRST_BACKOFF_S, LONGEST_BACKOFF_S = 0.5, 8.0

log = logging.getLogger(__name__)


class Job(NamedTuple):
    work: Callable[[], Any]
    """Runs on the worker's thread. The callbacks run on the mapper's."""
    on_done: Callable[[Any], None]
    on_failed: Callable[[], None] = lambda: None
    on_interrupted: Callable[[], None] = lambda: None


class _Running(NamedTuple):
    job: Job
    future: Future[Any]
    is_interrupted: bool = False


class Worker:
    """Runs one job at a time. Its result is handed over on the thread that calls `collect`."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._pool = ThreadPoolExecutor(1, "perception")
        self._running: _Running | None = None
        self._backoff_s, self._retry_at = 0.0, 0.0
        self.failures = 0
        self.problem = ""
        """Why the last job failed. Empty if it did not."""

    def start(self, job: Job) -> None:
        self._running = _Running(job, self._pool.submit(job.work))

    def interrupt(self, switch: Callable[[bool], None]) -> None:
        """Cut the job short. While `switch` is on, its networks fail."""
        if self._running and not self._running.future.done():
            self._running = self._running._replace(is_interrupted=True)
            switch(True)
            self._pool.submit(switch, False)

    def run(self, work: Callable[[], Result]) -> Result:
        """Run `work` after the current job, since a network serves one caller at a time."""
        return self._pool.submit(work).result()

    def collect(self, block: bool = False) -> bool:
        """Hand over a finished job's result. True if the worker is free.

        A job's exception is raised if it was waited for. Otherwise the worker backs off, and goes
        on.
        """
        waits = block or not self._live
        if (running := self._running) is None:
            if waits:
                sleep(max(self._retry_at - monotonic(), 0))
            return monotonic() >= self._retry_at
        if not wait([running.future], timeout=None if waits else 0).done:
            return False
        self._running = None
        if (error := running.future.exception()) is None:
            self._backoff_s, self.problem = 0.0, ""
            running.job.on_done(running.future.result())
            return True
        if running.is_interrupted:
            running.job.on_interrupted()
            return True
        running.job.on_failed()
        if waits:
            raise error
        self._note_failure(error)
        return False

    def drain(self) -> None:
        """Wait for the job that is under way, and hand it over."""
        if self._running is not None:
            wait([self._running.future])
            self.collect()

    def abandon(self) -> None:
        self._running = None

    def _note_failure(self, error: BaseException) -> None:
        if not self.problem:
            log.error("Inference failed", exc_info=error)
        self.failures += 1
        self.problem = f"Inference fails, and is being tried again: {one_line(error)}."
        self._backoff_s = min(max(2 * self._backoff_s, FIRST_BACKOFF_S), LONGEST_BACKOFF_S)
        self._retry_at = monotonic() + self._backoff_s
