"""Taking measurements, and summing them up."""

import re
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np


def spread(values: Sequence[float] | np.ndarray) -> dict[str, float | None]:
    if not len(values):
        return {"median": None, "p95": None}
    median, p95 = np.percentile(values, [50, 95]).round(3).tolist()
    return {"median": median, "p95": p95}


def median_by_third(values: Sequence[float] | np.ndarray) -> list[float | None]:
    """Shows whether a lag grows during a run."""
    return [spread(part)["median"] for part in np.array_split(values, 3)]


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - started)


def peak_memory_gb(pid: int | None = None) -> float:
    """The peak resident memory so far, of this process by default."""
    (kib,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid or 'self'}/status").read_text())
    return round(int(kib) * 1024 / 1e9, 2)
