"""Reporting a component's health to the log and to `/diagnostics`."""

import logging
import mmap
import re
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from scene_llm_ros.nodes.conversions import header_message
from scene_llm_ros.nodes.wiring import WiredNode

CHECK_S = 0.25
PERIOD_S = 1.0
RATE_S = 5.0

log = logging.getLogger(__name__)


class Health(NamedTuple):
    error: str
    """What stops it from working."""
    warning: str
    values: Mapping[str, object]


class Rate:
    def __init__(self) -> None:
        self._counts: deque[tuple[float, int]] = deque(maxlen=round(RATE_S / CHECK_S))

    def of(self, count: int) -> float:
        """The count's recent rate of growth, per second."""
        self._counts.append((now_s := monotonic(), count))
        then_s, before = self._counts[0]
        return round(max(count - before, 0) / max(now_s - then_s, CHECK_S), 2)


def memory_mb() -> int:
    """This process's resident memory."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE // 10**6


class Diagnostics:
    """An error is logged when it begins and when it ends. Whoever raises a warning logs it."""

    def __init__(
        self, node: WiredNode, undo: ExitStack, part: str, check: Callable[[], Health]
    ) -> None:
        self._node, self._part, self._check = node, part, check
        self._publisher = node.publisher(undo, DiagnosticArray, "/diagnostics", 10)
        self._kind, self._published_at = "", -PERIOD_S
        node.every(undo, CHECK_S, self._report)

    def _report(self) -> None:
        health = self._check()
        kind = re.sub(r"\b\d[\d.e+]*", "", health.error)  # times and sizes vary within one fault
        changed, self._kind = kind != self._kind, kind
        if changed and health.error:
            log.warning("%s", health.error)
        elif changed:
            log.info("The %s works again", self._part)
        if changed or monotonic() - self._published_at >= PERIOD_S - CHECK_S / 2:
            self._published_at = monotonic()
            self._publish(health)

    def _publish(self, health: Health) -> None:
        level = DiagnosticStatus.WARN if health.warning else DiagnosticStatus.OK
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if health.error else level,
            name=f"{self._node.get_fully_qualified_name().lstrip('/')}: {self._part}",
            message=health.error or health.warning or "OK",
            hardware_id="none",
            values=[KeyValue(key=key, value=str(value)) for key, value in health.values.items()],
        )
        header = header_message("", self._node.get_clock().now().nanoseconds)
        self._publisher.publish(DiagnosticArray(header=header, status=[status]))
