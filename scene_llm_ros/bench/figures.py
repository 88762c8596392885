"""Summing up measurements."""

import resource
from collections.abc import Sequence

import numpy as np


def spread(values: Sequence[float] | np.ndarray) -> dict[str, float | None]:
    if not len(values):
        return {"median": None, "p95": None}
    median, p95 = np.percentile(values, [50, 95]).round(3).tolist()
    return {"median": median, "p95": p95}


def peak_memory_gb() -> float:
    """The peak resident memory of this process so far."""
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9, 2)
