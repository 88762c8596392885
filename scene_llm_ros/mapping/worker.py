"""Where the networks run: at once for a recording, and beside the mapper for a live camera."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any


class Worker:
    """Runs one job at a time. Its result is handed over on the thread that calls `collect`."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._pool = ThreadPoolExecutor(1, "perception")
        self._job: tuple[Future[Any], Callable[[Any], None]] | None = None

    def start(self, work: Callable[[], Any], on_done: Callable[[Any], None]) -> None:
        self._job = self._pool.submit(work), on_done

    def collect(self, block: bool = False) -> bool:
        """Hand over a finished job's result, or raise its exception. True if the worker is free."""
        if self._job is None:
            return True
        future, on_done = self._job
        if not wait([future], timeout=0 if self._live and not block else None).done:
            return False
        self._job = None
        on_done(future.result())
        return True

    def abandon(self) -> None:
        self._job = None
