"""Where this process's time goes, for `scene-llm bench`."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

WAITING = "waiting"  # for stages on other threads, which count that time themselves


@dataclass
class Spent:
    calls: int = 0
    seconds: float = 0.0
    """Less those of the stages inside it."""


class _Inner(threading.local):
    seconds = 0.0


_spent, _inner, _lock = defaultdict[str, Spent](Spent), _Inner(), threading.Lock()


@contextmanager
def stage(name: str) -> Iterator[None]:
    """Also a decorator."""
    before_s, _inner.seconds, started = _inner.seconds, 0.0, time.perf_counter()
    try:
        yield
    finally:
        elapsed_s = time.perf_counter() - started
        with _lock:
            _spent[name].calls += 1
            _spent[name].seconds += elapsed_s - _inner.seconds
        _inner.seconds = before_s + elapsed_s


def lap() -> dict[str, Spent]:
    """Each stage's share since the last lap."""
    with _lock:
        spent = {name: own for name, own in _spent.items() if name != WAITING}
        _spent.clear()
    return spent
