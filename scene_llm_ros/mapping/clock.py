"""The scene's time, when the camera's clock is set or is behind the scene's own.

What this run remembers moves with the clock, so that it stays as long ago as it was. What an
earlier run remembered stays at its time: a board with no battery sets its clock after every boot.
"""

import logging
import time
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from scene_llm_ros.memory.objects import SceneObject

BACK_NS = 1_000_000_000  # a smaller step back is a frame that came late
AHEAD_NS = 30_000_000_000
FASTEST = 10  # times real time, at which a bag or a simulator may run
SAID_S = 10.0  # for which a jump is a warning
RECENT_S = 5.0  # over which a frame's least delay is taken
DATED_NS = 10**18  # a later stamp is a date, and not a simulator's or a recording's own time

log = logging.getLogger(__name__)


class Shift(NamedTuple):
    """Of the times since `after_ns`. So 0, which means never, stays."""

    after_ns: int
    by_ns: int

    def of(self, stamp_ns: int) -> int:
        return stamp_ns + self.by_ns * (stamp_ns > self.after_ns)

    def applied_to(self, entry: SceneObject) -> SceneObject:
        return replace(
            entry,
            first_seen_ns=self.of(entry.first_seen_ns),
            last_seen_ns=self.of(entry.last_seen_ns),
            missing_since_ns=self.of(entry.missing_since_ns),
            moved_ns=self.of(entry.moved_ns),
            views=tuple(replace(view, stamp_ns=self.of(view.stamp_ns)) for view in entry.views),
        )


class SceneClock:
    def __init__(self) -> None:
        self._jumped: tuple[str, float] = "", -SAID_S
        self.jumps = 0
        self.begin_scene(0)

    def begin_scene(self, scene_ns: int) -> None:
        """`scene_ns` is the latest time that it holds."""
        self._loaded_ns, self._first_ns = scene_ns, 0
        self._last: tuple[int, float] | None = None
        self.lead_ns = 0
        """Of the scene's time over the camera's, while that is too early for the scene to go on."""

    def note_frame(self, stamp_ns: int, now_s: float, is_paced: bool) -> Shift | None:
        """`now_s` is by `steady_s`. A recording that `is_paced` may have any gap."""
        last, self._last = self._last, (stamp_ns, now_s)
        if last is None:
            self._begin_run(stamp_ns)
            return None
        passed_ns, step_ns = 0 if is_paced else round(1e9 * (now_s - last[1])), stamp_ns - last[0]
        ahead = step_ns > AHEAD_NS + FASTEST * passed_ns and not is_paced
        if not ahead and step_ns > -BACK_NS:
            return None
        jump_ns, way = step_ns - passed_ns, "ahead" if ahead else "back"
        text = f"The camera's clock jumped {way} by {abs(jump_ns) / 1e9:.1f} s. Mapping carries on."
        log.warning("%s", text)
        self._jumped, self.jumps, lead_ns = (text, now_s), self.jumps + 1, self.lead_ns
        self._begin_run(self._first_ns + jump_ns)
        return Shift(self._loaded_ns, jump_ns + self.lead_ns - lead_ns)

    def now_ns(self) -> int:
        """It runs on without frames. Any thread may read it."""
        if last := self._last:
            return last[0] + self.lead_ns + round(1e9 * (steady_s() - last[1]))
        return max(self._loaded_ns, time.time_ns() * (self._loaded_ns > DATED_NS))

    def warning(self) -> str:
        return self._jumped[0] * (steady_s() - self._jumped[1] < SAID_S)

    def _begin_run(self, first_ns: int) -> None:
        least_ns = self._loaded_ns + bool(self._loaded_ns or self.jumps)  # 0 would mean never
        self._first_ns, self.lead_ns = first_ns, max(least_ns - first_ns, 0)


class CaptureTimes:
    """When frames were taken, by this computer's clock, which need not be the camera's.

    The recent frame that came soonest after its stamp is taken to have waited in no queue.
    """

    def __init__(self) -> None:
        self._offsets_s: deque[tuple[float, float]] = deque()

    def of(self, stamp_ns: int, arrived_s: float) -> float:
        while self._offsets_s and arrived_s - self._offsets_s[0][0] > RECENT_S:
            self._offsets_s.popleft()
        offset_s = arrived_s - stamp_ns / 1e9
        self._offsets_s.append((arrived_s, offset_s))
        return arrived_s - (offset_s - min(own for _, own in self._offsets_s))


def steady_s() -> float:
    """Unlike `time.monotonic`, it runs on while the computer is suspended."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)
