"""Leaving the processor to the rest of the robot."""

import os
from contextlib import suppress
from pathlib import Path


def keep_to_cores(count: int) -> None:
    """Confine the process, with every library's threads, to its last `count` cores. 0 is all.

    The last, so that both nodes choose the same ones.
    """
    cores = sorted(os.sched_getaffinity(0))[-count:]
    for thread in Path("/proc/self/task").iterdir():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(int(thread.name), cores)


def give_way(niceness: int) -> None:
    """For this thread and those that it starts. One that is nicer already stays so."""
    os.nice(max(niceness - os.nice(0), 0))
