"""Running two networks side by side on a CPU, each on half of the cores.

One network gains only 1.3 to 1.8 times from a second core, so two on a core each finish sooner.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, TypeVar

from scene_llm_ros.stopwatch import WAITING, stage

Item = TypeVar("Item")
Result = TypeVar("Result")


class Lanes:
    def __init__(self, count: int = 1) -> None:
        self.count = count
        self._pool = ThreadPoolExecutor(count, "lane")

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        if self.count == 1:
            return list(map(work, items))
        with stage(WAITING):
            futures = [self._pool.submit(work, item) for item in items]
            wait(futures)  # so that none is still running when another's failure is raised
        return [future.result() for future in futures]

    def run(self, *jobs: Callable[[], Any]) -> list[Any]:
        """Give the longest first."""
        return self.map(lambda job: job(), jobs)
